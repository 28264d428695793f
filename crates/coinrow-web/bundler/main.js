// Packs the WebAssembly and the sources into files that need nothing else. The argument is the target directory.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { licenses } from "./licenses.js";
import { embedded, HOME, script } from "./scripts.js";

const target = resolve(process.argv[2]);
const bindings = join(target, "glue");
const source = (/** @type {string} */ name) => readFileSync(join(HOME, name), "utf8");

/**
 * @param {string} attributes
 * @param {string} entry
 */
async function scriptElement(attributes, entry) {
  const text = await script(entry, bindings);
  // Either would change where HTML takes the element to end.
  assert.ok(!/<\/script/i.test(text) && !(text.includes("<!--") && /<script/i.test(text)), `${entry} cannot stand in a script element`);
  return `<script ${attributes}>\n${text}</script>`;
}

/** @type {(id: string, entry: string) => Promise<string>} */
const worker = (id, entry) => scriptElement(`type="text/plain" id="${id}"`, entry);

/** @param {Record<string, string>} parts for the gaps in the page */
function page(parts) {
  return source("page/index.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? "");
}

/**
 * @param {string} name
 * @param {string} text
 * @param {number} [megabytes] its limit
 */
function write(name, text, megabytes = Infinity) {
  const size = Buffer.byteLength(text);
  assert.ok(size < megabytes * 1e6, `${name} is ${size} bytes, past its limit of ${megabytes} MB`);
  writeFileSync(join(target, name), text);
  console.log(`${join(process.argv[2], name)}: ${Math.round(size / 1000)} kB`);
}

const engine = await worker("worker", "page/worker.js");
const small = page({
  policy: "script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:",
  style: source("page/style.css"),
  scripts: [engine, await scriptElement('type="module"', "page/main.js")].join("\n"),
});
const checkScripts = [
  engine,
  await worker("judge", "check/judge/worker.js"),
  await worker("python-sandbox", "check/sandbox/python/worker.js"),
  await worker("node-sandbox", "check/sandbox/node/worker.js"),
  await scriptElement('type="module"', "check/page/main.js"),
];
const api = await script("js/api.js", bindings, "esm");
const notices = licenses(embedded, JSON.parse(readFileSync(join(bindings, "crates.json"), "utf8")));
const withCheck = page({
  // The sandboxes inherit this, so it is what keeps users' code from the network.
  policy: "script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob: data:",
  style: ["page/style.css", "../coinrow-judge/src/report.css", "check/page/style.css"].map(source).join(""),
  modes: source("check/page/mode.html"),
  check: source("check/page/check.html"),
  footer: source("check/page/footer.html").replace("{{licenses}}", () => notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;")),
  scripts: checkScripts.join("\n"),
});

write("coinrow.html", small, 2);
write("coinrow-check.html", withCheck, 15);
write("coinrow.js", api);
write("coinrow.d.ts", source("js/coinrow.d.ts"));
write("coinrow-licenses.txt", notices);
