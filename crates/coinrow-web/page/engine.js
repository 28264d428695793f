// The page's side of the worker.

import { LANGUAGE } from "./language.js";
import { WORDS } from "./words.js";

/** @import { Reply } from "./view.js" */

const workerSource = document.getElementById("worker")?.textContent ?? "";
const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** @type {Worker | undefined} */
let worker;
let isWorking = false;

/**
 * Only the latest request is answered: it stops any earlier one that is still running.
 * @param {object} request
 * @param {(reply: Reply) => void} receive
 */
export function requestView(request, receive) {
  cancelView();
  worker ??= new Worker(workerUrl);
  isWorking = true;
  worker.onmessage = ({ data }) => {
    isWorking = false;
    receive(data.reply ?? refusing(data.error));
  };
  worker.onerror = () => {
    cancelView();
    receive(refusing(WORDS.engineFailed));
  };
  worker.postMessage({ ...request, language: LANGUAGE });
}

export function cancelView() {
  if (!isWorking || !worker) return;
  worker.onmessage = null;
  worker.terminate();
  worker = undefined;
  isWorking = false;
}

/**
 * An error that does not come from the library.
 * @param {string} message
 * @returns {Reply}
 */
export function refusing(message) {
  return { game: null, refusal: { message, field: "coins", remedies: [], place: null } };
}
