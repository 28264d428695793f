// What both sandboxes do: take tasks from the judge's worker, and say how each run went.

import { goesOnAfter } from "./batch.js";

/** @import { Given, Inspected, Project, Ran, Runs, Signal } from "../protocol.js" */

export const MAX_OUTPUT_MEBIBYTES = 16;
export const MAX_OUTPUT = MAX_OUTPUT_MEBIBYTES << 20;
export const ANSWERS = "coinrow.answers";
export const EDIT = "coinrow.edit";
export const LOG = "coinrow.trace";
const ERROR_LINES_KEPT = 12;

/** The loader has put it there. @type {MessagePort} */
const judge = Reflect.get(self, "judge");
/** The code may replace the global. */
const now = performance.now.bind(performance);
// The code is left no way to the page, nor one to start what might outlive it. Pyodide refuses to load beside the last.
for (const name of ["judge", "postMessage", "onmessage", "Worker", "importScripts"]) Reflect.set(self, name, undefined);

/** @param {Signal} message */
export function signal(message) {
  judge.postMessage(message);
}

/**
 * Chromium, Safari and Firefox each say it their own way.
 * @param {unknown} error
 */
export function isStackOverflow(error) {
  return error instanceof Error && /^(Maximum call stack size exceeded|too much recursion)/.test(error.message);
}

/** @param {string} errors */
export function lastLines(errors) {
  return errors.trimEnd().split("\n").slice(-ERROR_LINES_KEPT).join("\n");
}

/**
 * @param {(task: Runs, given: Given) => Omit<Ran, "seconds"> | Promise<Omit<Ran, "seconds">>} run
 * @param {(project: Project) => Inspected} [inspect]
 */
export function serve(run, inspect) {
  judge.onmessage = async ({ data: task }) => {
    try {
      if (task.kind === "inspect") return signal({ inspected: inspect?.(task.project) });
      for (const given of task.inputs) {
        const started = now();
        const ran = { ...(await run(task, given)), seconds: (now() - started) / 1000 };
        signal({ ran });
        if (!goesOnAfter(ran, given)) break;
      }
    } catch (error) {
      signal({ failure: String(error) });
    }
  };
  signal({ isReady: true });
}
