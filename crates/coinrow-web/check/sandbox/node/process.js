// One run's files, its work that is still to come, and how it ends.

import { ANSWERS, isStackOverflow, MAX_OUTPUT, MAX_OUTPUT_MEBIBYTES } from "../serve.js";

/** @import { Ending } from "../../protocol.js" */

export const STDOUT = "/dev/stdout";
export const STDERR = "/dev/stderr";
export const STDIN = "/dev/stdin";

const { setTimeout, clearTimeout, MessageChannel } = self;
/** Unwinds code that has ended. */
const ENDED = Symbol("the run has ended");

export class Process {
  /** @type {Ending | undefined} */
  ending;
  /** @type {Set<number>} */
  timers = new Set();
  /** @type {(() => void)[]} */
  immediates = [];
  #wake = () => {};

  /**
   * @param {Map<string, string>} files
   * @param {string} source the name of the user's file
   * @param {(answer: string) => void} onAnswer
   */
  constructor(files, source, onAnswer) {
    this.files = files;
    this.source = source;
    this.onAnswer = onAnswer;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  append(name, text) {
    if (this.ending) throw ENDED;
    const whole = (this.files.get(name) ?? "") + text;
    if (whole.length >= MAX_OUTPUT) this.end({ kind: "flooded", mebibytes: MAX_OUTPUT_MEBIBYTES });
    this.files.set(name, whole);
    if (name === ANSWERS) this.onAnswer(text);
  }

  /**
   * @param {Ending} ending
   * @returns {never}
   */
  end(ending) {
    this.ending ??= ending;
    throw ENDED;
  }

  /** @param {unknown} error that nothing has caught */
  fail(error) {
    this.#wake();
    if (this.ending) return;
    const account = error instanceof Error ? `${error.name}: ${error.message}` : `uncaught ${String(error)}`;
    const stack = error instanceof Error ? (error.stack ?? "") : "";
    if (isStackOverflow(error)) this.ending = { kind: "outOfStack" };
    else if (/out of memory|allocation (failed|size overflow)|maximum size exceeded/i.test(account)) this.ending = { kind: "outOfMemory" };
    else this.ending = { kind: "threw", account, line: parseInt(stack.split(`${this.source}:`)[1]) || 0 };
  }

  /** @param {() => unknown} work */
  attempt(work) {
    try {
      if (!this.ending) work();
    } catch (error) {
      this.fail(error);
    }
  }

  /**
   * @param {() => void} work
   * @param {number} delay
   */
  after(work, delay) {
    const timer = setTimeout(() => {
      this.cancel(timer);
      this.attempt(work);
    }, delay);
    this.timers.add(timer);
    return timer;
  }

  /** @param {number} timer */
  cancel(timer) {
    clearTimeout(timer);
    this.timers.delete(timer);
    this.#wake();
  }

  /** Until it ends, or has nothing left to do. */
  async settle() {
    for (;;) {
      // A promise that nobody handles is told of a task later.
      await nextTask();
      await nextTask();
      if (this.ending || this.immediates.length + this.timers.size === 0) break;
      const work = this.immediates.shift();
      if (work) this.attempt(work);
      else await new Promise((wake) => (this.#wake = () => wake(null)));
    }
    this.timers.forEach(clearTimeout);
  }
}

const channel = new MessageChannel();

function nextTask() {
  return new Promise((arrive) => {
    channel.port1.onmessage = arrive;
    channel.port2.postMessage(null);
  });
}
