// The sandbox for Python.

import CALLS from "text:../../../../coinrow-code/src/languages/python/coinrow_calls.py";
import HARNESS from "text:../../../../coinrow-code/src/languages/python/coinrow_harness.py";
import RECORDER from "text:../../../../coinrow-code/src/languages/python/coinrow_recorder.py";
import BROWSER from "text:./coinrow_browser.py";

import { EDIT, isStackOverflow, lastLines, LOG, MAX_OUTPUT, MAX_OUTPUT_MEBIBYTES, serve, signal } from "../serve.js";
import { ERRORS, Folder, PRINTED } from "./folder.js";
import { Runtime } from "./runtime.js";

/** @import { Ending, Given, Inspected, Project, Runs } from "../../protocol.js" */
/** @import { Snapshot } from "./runtime.js" */

const MODULES = { coinrow_calls: CALLS, coinrow_harness: HARNESS, coinrow_recorder: RECORDER, coinrow_browser: BROWSER };
const MODULES_FOLDER = "/coinrow";
const CRASH = "coinrow.crash";
/** Python asks whether to stop far more often than the clock needs reading. */
const ASKED_PER_LOOK = 64;

/** @type {Runtime} */
let runtime;
/** @type {Folder} */
let folder;
/** With the harness loaded, and no code. @type {Snapshot} */
let blank;
/** With one project compiled. @type {{ key: string, snapshot: Snapshot } | undefined} */
let prepared;
/** Whether the memory holds that project, and nothing but a function's earlier runs has touched it. */
let isWarm = false;
/** @type {{ task: Runs, given: Given, deadline: number, answers: string, stopped?: Ending } | undefined} */
let running;
let timesAsked = 0;

function mustStop() {
  if (!running || ++timesAsked % ASKED_PER_LOOK !== 0) return false;
  if (performance.now() > running.deadline) running.stopped = { kind: "outOfTime" };
  if (isFlooded(running.task.project)) running.stopped = { kind: "flooded", mebibytes: MAX_OUTPUT_MEBIBYTES };
  return running.stopped !== undefined;
}

/** @param {Project} project */
function isFlooded({ outputFiles }) {
  return [...outputFiles, PRINTED, ERRORS].some((name) => folder.size(name) >= MAX_OUTPUT);
}

/** @param {string} answer */
function takeAnswer(answer) {
  if (!running) return;
  running.answers += answer;
  running.deadline = performance.now() + running.given.seconds * 1000;
  if (!running.given.edit) signal({ answer });
}

/** @param {Project} project */
function startBlank({ source, text }) {
  isWarm = false;
  runtime.restore(blank);
  folder.renew({ [source]: text }, source, false);
}

/**
 * @param {Project} project
 * @returns {Inspected}
 */
function inspect(project) {
  startBlank(project);
  const ending = attempt("coinrow_browser.inspect()");
  const said = folder.read(ERRORS).trimEnd();
  if (ending.kind === "done") return { findings: said };
  if (ending.kind !== "exited") throw new Error(ending.kind);
  return { rejected: { complaint: said, line: Number(said.match(/", line (\d+)/)?.[1] ?? 0) } };
}

/** @param {Project} project */
function snapshotOf(project) {
  const key = project.arguments + project.text;
  if (prepared?.key !== key) {
    startBlank(project);
    if (!runtime.run(`coinrow_browser.prepare(${JSON.stringify(project.arguments)})`)) throw new Error(lastLines(folder.read(ERRORS)));
    prepared = { key, snapshot: runtime.save() };
  }
  return prepared.snapshot;
}

/**
 * @param {Runs} task
 * @param {Given} given
 */
function run(task, given) {
  const { project, isQuick } = task;
  const snapshot = snapshotOf(project);
  if (!isQuick || !isWarm) runtime.restore(snapshot);
  folder.renew({ [project.inputFile]: given.text, [project.source]: project.text, ...(given.edit && { [EDIT]: given.edit }) }, project.inputFile, project.isFunction);
  const own = (running = { task, given, deadline: performance.now() + given.seconds * 1000, answers: "", stopped: undefined });
  const attempted = attempt("coinrow_browser.run()");
  running = undefined;
  // The harness loads a function afresh, which is quicker than putting the memory back.
  isWarm = project.isFunction && attempted.kind === "done";
  /** @type {Ending} */
  const ending = isFlooded(project) ? { kind: "flooded", mebibytes: MAX_OUTPUT_MEBIBYTES } : (own.stopped ?? crash() ?? attempted);
  if (ending.kind === "flooded") return { ending, output: "", errors: "", log: "" };
  const output = project.isFunction ? own.answers : ([...project.outputFiles, PRINTED].map((name) => folder.read(name)).find(Boolean) ?? "");
  return { ending, output, errors: ending.kind === "done" ? lastLines(folder.read(ERRORS)) : "", log: folder.read(LOG) };
}

/**
 * @param {string} statement
 * @returns {Ending}
 */
function attempt(statement) {
  try {
    if (!runtime.run(statement)) throw new Error(lastLines(folder.read(ERRORS)));
    return { kind: "done" };
  } catch (error) {
    const status = runtime.exitStatusOf(error);
    if (status !== undefined) return { kind: "exited", status };
    if (isStackOverflow(error)) return { kind: "outOfStack" };
    throw error;
  }
}

/** @returns {Ending | undefined} */
function crash() {
  const [, line, account] = folder.read(CRASH).match(/^(\d+) (.*)/s) ?? [];
  if (account === undefined) return undefined;
  if (account.startsWith("MemoryError")) return { kind: "outOfMemory" };
  // Python's own guard on the stack of C, which is small here.
  if (account.startsWith("RecursionError: Stack overflow")) return { kind: "outOfStack" };
  return { kind: "threw", line: Number(line), account };
}

async function start() {
  runtime = await Runtime.start(mustStop);
  runtime.files.mkdirTree(MODULES_FOLDER);
  for (const [name, text] of Object.entries(MODULES)) runtime.files.writeFile(`${MODULES_FOLDER}/${name}.py`, text);
  folder = new Folder(runtime.files, takeAnswer);
  folder.renew({ input: "" }, "input", false);
  if (!runtime.run(`import sys; sys.path.insert(0, "${MODULES_FOLDER}"); import coinrow_browser; coinrow_browser.start()`)) {
    throw new Error(lastLines(folder.read(ERRORS)));
  }
  blank = runtime.save();
  serve(run, inspect);
}

start().catch((error) => signal({ failure: String(error) }));
