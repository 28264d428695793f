// The globals and the modules of Node.js that solutions use.

import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events";
import { format } from "node-inspect-extracted";

import { ANSWERS } from "../serve.js";
import { fileSystem } from "./files.js";
import { lack, partial } from "./lacking.js";
import { STDERR, STDIN, STDOUT } from "./process.js";
import { createInterface, readable, writable } from "./streams.js";

/** @import { Process } from "./process.js" */

/** @param {Process} run */
function processObject(run) {
  const stdin = readable(run, run.files.get(STDIN) ?? "");
  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: writable(run, STDOUT, 1),
    stderr: writable(run, STDERR, 2),
    env: { OUTPUT_PATH: ANSWERS },
    argv: ["node", run.source],
    platform: "linux",
    exitCode: 0,
    openStdin: () => stdin,
    /** @type {(work: (...given: unknown[]) => void, ...given: unknown[]) => void} */
    nextTick: (work, ...given) => queueMicrotask(() => run.attempt(() => work(...given))),
    /** @type {(status?: number) => never} */
    exit(status = process.exitCode) {
      if (!isExiting) {
        isExiting = true;
        process.emit("exit", status);
      }
      return run.end(status ? { kind: "exited", status } : { kind: "done" });
    },
  });
  let isExiting = false;
  return partial("process", process);
}

/** @param {Process} run */
export function imitateNode(run) {
  const process = processObject(run);
  const printer = (/** @type {string} */ name) => (/** @type {unknown[]} */ ...values) => run.append(name, `${format(...values)}\n`);
  const [log, error] = [STDOUT, STDERR].map(printer);
  /** @type {(name: string) => unknown} */
  const require = (name) => {
    const known = modules.get(name.replace(/^node:/, ""));
    if (!known) throw lack(`module '${name}'`);
    return known;
  };
  /** @type {Map<string, object>} */
  const modules = new Map(
    Object.entries({
      fs: fileSystem(run),
      process,
      readline: partial("readline", { createInterface }),
      buffer: partial("buffer", { Buffer }),
      os: partial("os", { EOL: "\n" }),
      util: partial("util", { format }),
      module: partial("module", { createRequire: () => require }),
    }),
  );
  /** @typedef {(work: (...given: unknown[]) => void, ...given: any[]) => unknown} Scheduler */
  const globals = {
    global: self,
    process,
    Buffer,
    console: partial("console", { log, info: log, debug: log, error, warn: error, table: log }),
    __filename: run.source,
    __dirname: ".",
    /** @type {Scheduler} */
    setTimeout: (work, delay = 0, ...given) => run.after(() => work(...given), delay),
    clearTimeout: (/** @type {number} */ timer) => run.cancel(timer),
    /** @type {Scheduler} */
    setImmediate: (work, ...given) => run.immediates.push(() => work(...given)),
    setInterval() {
      throw lack("setInterval");
    },
  };
  return { globals, require, process };
}
