// The page's side of the judge's worker, and the sandboxes that it asks for.

import { byId } from "../../page/dom.js";
import { LANGUAGE } from "../../page/language.js";
import { CHECK_WORDS } from "./words.js";

/** @import { News } from "../protocol.js" */

/** A worker from a `data:` address has no origin, and so none of the page's storage. It talks only to the judge. */
const LOADER = `data:text/javascript,${encodeURIComponent("onmessage = ({ data, ports }) => { self.judge = ports[0]; (0, eval)(data); }")}`;

/** @type {Worker | undefined} */
let worker;
/** By the judge's number for each. @type {Map<number, Worker>} */
const sandboxes = new Map();
/** By the id of each request. @type {Map<number, { resolve: (result: any) => void, reject: (error: Error) => void }>} */
const unanswered = new Map();
let requests = 0;
/** @type {(news: News) => void} */
let onNews = () => {};

/** @param {(news: News) => void} listener */
export function hearNews(listener) {
  onNews = listener;
}

/**
 * @param {"warmPython" | "problems" | "decode" | "survey" | "check" | "explain"} method
 * @param {unknown} [given]
 * @returns {Promise<any>} which is never settled if the judge is ended first
 */
export function askJudge(method, given) {
  // The judge waits for each run through promise integration.
  if (!("Suspending" in WebAssembly)) return Promise.reject(new Error(CHECK_WORDS.oldBrowser));
  const judge = worker ?? startJudge();
  return new Promise((resolve, reject) => {
    unanswered.set(++requests, { resolve, reject });
    judge.postMessage({ id: requests, method, given, language: LANGUAGE });
  });
}

/** With its sandboxes, whatever they are doing. */
export function endJudge() {
  if (worker) worker.onmessage = null;
  for (const each of [worker, ...sandboxes.values()]) each?.terminate();
  sandboxes.clear();
  worker = undefined;
  unanswered.clear();
}

function startJudge() {
  const address = URL.createObjectURL(new Blob([byId("judge").textContent], { type: "text/javascript" }));
  const judge = (worker = new Worker(address));
  judge.onmessage = ({ data: { id, result, error, news, open, sandbox }, ports }) => {
    URL.revokeObjectURL(address);
    if (news) return onNews(news);
    if (sandbox) return open ? openSandbox(sandbox, open, ports[0]) : closeSandbox(sandbox);
    const request = unanswered.get(id);
    unanswered.delete(id);
    if (error === undefined) request?.resolve(result);
    else request?.reject(new Error(error));
  };
  judge.onerror = giveUp;
  return judge;
}

function giveUp() {
  for (const { reject } of unanswered.values()) reject(new Error(CHECK_WORDS.judgeFailed));
  endJudge();
}

/**
 * @param {number} number
 * @param {string} kind
 * @param {MessagePort} port
 */
function openSandbox(number, kind, port) {
  const sandbox = new Worker(LOADER);
  sandbox.onerror = giveUp;
  sandbox.postMessage(byId(`${kind}-sandbox`).textContent, [port]);
  sandboxes.set(number, sandbox);
}

/** @param {number} number */
function closeSandbox(number) {
  sandboxes.get(number)?.terminate();
  sandboxes.delete(number);
}
