// Makes one script of a module and all that it imports.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

export const HOME = fileURLToPath(new URL("..", import.meta.url));
/** Every file that has gone into a script. @type {Set<string>} */
export const embedded = new Set();

/** Without their comments. */
function locales() {
  const folder = join(HOME, "../coinrow-locale/locales");
  const names = readdirSync(folder).filter((name) => name.endsWith(".ftl")).sort().reverse();
  return Object.fromEntries(names.map((name) => [name.replace(".ftl", ""), readFileSync(join(folder, name), "utf8").replace(/^(#.*)?\n/gm, "")]));
}

/**
 * `js/generated.d.ts` describes the imports that this supplies.
 * @param {string} bindings the folder that they are in
 * @returns {import("esbuild").Plugin}
 */
function supplier(bindings) {
  /** @type {(name: string, importer: string) => string} */
  const find = (name, importer) => (name.startsWith("bindings:") ? join(bindings, name.split(":")[1]) : createRequire(importer).resolve(name));
  return {
    name: "supplier",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^bindings:/ }, ({ path, importer }) => ({ path: find(path, importer) }));
      onResolve({ filter: /^coinrow-host$/ }, () => ({ path: join(HOME, "check/judge/host.js") }));
      onResolve({ filter: /^coinrow-locales$/ }, ({ path }) => ({ path, namespace: "locales" }));
      onLoad({ filter: /./, namespace: "locales" }, () => ({ contents: JSON.stringify(locales()), loader: "json" }));
      onResolve({ filter: /^(packed|text):/ }, ({ path, importer }) => {
        const [namespace, ...name] = path.split(":");
        return { namespace, path: find(name.join(":"), importer) };
      });
      onLoad({ filter: /./, namespace: "packed" }, ({ path }) => ({ contents: gzipSync(readFileSync(path)), loader: "base64" }));
      onLoad({ filter: /./, namespace: "text" }, ({ path }) => ({ contents: readFileSync(path), loader: "text" }));
    },
  };
}

/**
 * @param {string} entry
 * @param {string} bindings
 * @param {"iife" | "esm"} [format]
 */
export async function script(entry, bindings, format = "iife") {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    absWorkingDir: HOME,
    plugins: [supplier(bindings)],
    // Pyodide imports these only under Node.js.
    external: ["node:*", "ws"],
    define: format === "iife" ? { "import.meta.url": '"coinrow:/"' } : {},
    format,
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile?.inputs ?? {})) embedded.add(resolve(HOME, input.replace(/^(packed|text):/, "")));
  assert.ok(outputFiles);
  return outputFiles[0].text;
}
