// Does the judge's tasks, in sandboxes that it starts and ends.

import { asScript } from "./scripts.js";
import { Sandbox } from "./sandbox.js";

/** @import { Inspect, Inspected, News, Ran, Runs } from "../protocol.js" */

/** Python stops itself in time, unless it is stuck inside one call. */
const PYTHON_GRACE_SECONDS = 2;
const NEWS_PAUSE_MS = 100;

/** It takes seconds to start, and makes each run fresh itself. @type {Sandbox | undefined} */
let python;
/** One that no code has run in. @type {Sandbox | undefined} */
let spareNode;
let unreportedRuns = 0;
let lastNews = 0;

export function warmPython() {
  if (!python || python.isEnded) python = new Sandbox("python");
}

/** @param {string} news */
export function announce(news) {
  self.postMessage({ news: JSON.parse(news) });
}

/** @param {string} asked */
export async function perform(asked) {
  /** @type {Inspect | Runs} */
  const task = JSON.parse(asked);
  try {
    return JSON.stringify({ result: await (task.kind === "inspect" ? inspect(task) : run(task)) }, wellFormed);
  } catch (error) {
    return JSON.stringify({ failure: error instanceof Error ? error.message : String(error) }, wellFormed);
  }
}

/**
 * Code may print half of a character, which is no text to the judge.
 * @param {string} _name
 * @param {any} value
 */
function wellFormed(_name, value) {
  return typeof value === "string" ? /** @type {any} */ (value).toWellFormed() : value;
}

/**
 * @param {Inspect} task
 * @returns {Promise<Inspected | undefined>}
 */
async function inspect(task) {
  if (task.project.isPython) return (await startedPython()).inspect(task);
  const { rejected } = asScript(task.project);
  return rejected ? { rejected } : { findings: "" };
}

/** @param {Runs} task */
async function run(task) {
  /** @type {Ran[]} */
  const runs = [];
  for (const inputs of task.isQuick ? [task.inputs] : task.inputs.map((input) => [input])) {
    if (inputs.length === 0) continue;
    const part = { ...task, inputs };
    runs.push(...(await (task.project.isPython ? (await startedPython()).run(part, PYTHON_GRACE_SECONDS, countRun) : runScript(part))));
  }
  return runs;
}

async function startedPython() {
  warmPython();
  const sandbox = /** @type {Sandbox} */ (python);
  if (!sandbox.isReady) {
    tell({ isStarting: true });
    await sandbox.ready;
    tell({ isStarting: false });
  }
  return sandbox;
}

/**
 * Only a new worker is a fresh start for JavaScript.
 * @param {Runs} task
 */
async function runScript(task) {
  const sandbox = spareNode ?? new Sandbox("node");
  spareNode = new Sandbox("node");
  try {
    return await sandbox.run({ ...task, project: { ...task.project, text: asScript(task.project).text } }, 0, countRun);
  } finally {
    sandbox.end();
  }
}

function countRun() {
  unreportedRuns++;
  if (performance.now() - lastNews < NEWS_PAUSE_MS) return;
  tell({ runs: unreportedRuns });
  [unreportedRuns, lastNews] = [0, performance.now()];
}

/** @param {News} news */
function tell(news) {
  self.postMessage({ news });
}
