// Streams and `readline`, as far as solutions use them: the input comes whole, and then ends.

import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events";

import { partial } from "./lacking.js";

/** @import { Process } from "./process.js" */

/** @param {unknown} data */
export function textOf(data) {
  return data instanceof Uint8Array ? Buffer.from(data).toString() : String(data);
}

/**
 * The values of an event, up to another.
 * @param {EventEmitter} emitter
 * @param {string} each
 * @param {string} last
 */
function iterate(emitter, each, last) {
  /** @type {unknown[]} */
  const values = [];
  let [isOver, taken, wake] = [false, 0, () => {}];
  emitter.on(each, (value) => (values.push(value), wake())).on(last, () => ((isOver = true), wake()));
  return (async function* () {
    while (taken < values.length || !isOver) {
      if (taken < values.length) yield values[taken++];
      else await new Promise((arrive) => (wake = () => arrive(null)));
    }
  })();
}

/**
 * @param {Process} process
 * @param {string} text
 */
export function readable(process, text) {
  let [isText, isRead, isFlowing] = [false, false, false];
  const take = () => (isRead ? null : ((isRead = true), isText ? text : Buffer.from(text)));
  const stream = Object.assign(new EventEmitter(), {
    fd: 0,
    isTTY: undefined,
    read: take,
    setEncoding: () => ((isText = true), stream),
    resume: () => stream,
    pause: () => stream,
    destroy: () => stream,
    [Symbol.asyncIterator]: () => iterate(stream, "data", "end"),
  });
  // Nothing is read until something listens.
  stream.on("newListener", (name) => {
    if (isFlowing || !["data", "readable"].includes(name)) return;
    isFlowing = true;
    const deliver = () => stream.emit("readable") || stream.emit("data", take());
    process.immediates.push(deliver, () => stream.emit("end"), () => stream.emit("close"));
  });
  return partial("stream", stream);
}

/**
 * @param {Process} process
 * @param {string} name the file's
 * @param {number} fd
 */
export function writable(process, name, fd) {
  /** @type {(data?: unknown, ...rest: unknown[]) => boolean} */
  const write = (data, ...rest) => {
    const callback = [data, ...rest].find((each) => typeof each === "function");
    if (data !== undefined && data !== callback) process.append(name, textOf(data));
    if (callback) process.immediates.push(() => callback());
    return true;
  };
  return partial("stream", Object.assign(new EventEmitter(), { fd, isTTY: undefined, write, end: write, close: write }));
}

/** @type {(options: any, output?: any) => object} */
export function createInterface(options, output) {
  const input = options instanceof EventEmitter ? options : options.input;
  if (input !== options) output = options.output;
  /** @type {((line: string) => void) | undefined} */
  let asker;
  let [isClosed, unfinished, prompt] = [false, "", input === options ? "> " : (options.prompt ?? "> ")];
  const lines = Object.assign(new EventEmitter(), {
    close() {
      if (isClosed) return;
      isClosed = true;
      lines.emit("close");
    },
    /** @type {(question: string, answer: (line: string) => void) => void} */
    question(question, answer) {
      output?.write(question);
      asker = answer;
    },
    prompt: () => void output?.write(prompt),
    setPrompt: (/** @type {string} */ text) => void (prompt = text),
    pause: () => lines,
    resume: () => lines,
    [Symbol.asyncIterator]: () => iterate(lines, "line", "close"),
  });
  const deliver = (/** @type {string} */ line) => {
    const answer = asker;
    asker = undefined;
    if (answer) answer(line);
    else lines.emit("line", line);
  };
  input.on("data", (/** @type {unknown} */ data) => {
    const whole = (unfinished + textOf(data)).split("\n");
    unfinished = whole.pop() ?? "";
    whole.forEach(deliver);
  });
  input.on("end", () => {
    if (unfinished) deliver(unfinished);
    lines.close();
  });
  return partial("readline.Interface", lines);
}
