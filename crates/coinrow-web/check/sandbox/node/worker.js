// The sandbox for JavaScript. It serves one task, and is then ended.

import HARNESS from "text:../../../../coinrow-code/src/languages/node/harness.cjs";
import RECORDER from "text:../../../../coinrow-code/src/languages/node/recorder.cjs";

import { EDIT, lastLines, LOG, serve, signal } from "../serve.js";
import { imitateNode } from "./globals.js";
import { Process, STDERR, STDIN, STDOUT } from "./process.js";

/** @import { Given, Runs } from "../../protocol.js" */

const [loadHarness, loadRecorder] = [HARNESS, RECORDER].map((text) => new Function("require", "module", text));
const ownGlobals = new Set(Object.keys(self));
/** @type {Function | undefined} */
let loadCode;
/** @type {Process | undefined} */
let current;

self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  current?.fail(event.reason);
});
self.addEventListener("error", (event) => {
  event.preventDefault();
  current?.fail(event.error);
});

/**
 * @param {Runs} task
 * @param {Given} given
 */
async function run({ project }, { text, edit }) {
  const files = new Map([[project.inputFile, text], [STDIN, project.isFunction ? "" : text]]);
  if (edit) files.set(EDIT, edit);
  const own = (current = new Process(files, project.source, (answer) => project.isFunction && !edit && signal({ answer })));
  const { globals, require, process } = imitateNode(own);
  for (const name of Object.keys(self)) if (!ownGlobals.has(name)) Reflect.deleteProperty(self, name);
  Object.assign(self, globals);
  loadCode ??= (0, eval)(project.text);

  const module = { exports: {} };
  if (project.isRecorded) loadRecorder(require, {});
  if (project.isFunction) loadHarness(require, {});
  // A module is an asynchronous function.
  own.attempt(() => Promise.resolve(loadCode?.(require, Object.assign(require, { main: module }), module, module.exports)).catch((error) => own.fail(error)));
  await own.settle();
  own.attempt(() => process.emit("beforeExit"));
  own.attempt(() => process.exit());

  const ending = own.ending ?? { kind: "done" };
  const read = (/** @type {string} */ name) => (ending.kind === "flooded" ? "" : (files.get(name) ?? ""));
  const output = [...project.outputFiles, ...(project.isFunction ? [] : [STDOUT])].map(read).find(Boolean) ?? "";
  return { ending, output, errors: ending.kind === "done" ? lastLines(read(STDERR)) : "", log: read(LOG) };
}

serve(run);
