// The page's side of the worker.

/** @import { Answer } from "./view.js" */

const workerSource = document.getElementById("worker")?.textContent ?? "";
const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** @type {Worker | undefined} */
let worker;
let isWorking = false;

/**
 * Only the latest request is answered: it stops any earlier one that is still running.
 * @param {object} request
 * @param {(answer: Answer) => void} receive
 */
export function requestView(request, receive) {
  cancelView();
  worker ??= new Worker(workerUrl);
  isWorking = true;
  worker.onmessage = ({ data }) => {
    isWorking = false;
    receive(data);
  };
  worker.onerror = () => {
    cancelView();
    receive({ error: "the engine could not run; use a current browser with WebAssembly turned on" });
  };
  worker.postMessage(request);
}

export function cancelView() {
  if (!isWorking || !worker) return;
  worker.onmessage = null;
  worker.terminate();
  worker = undefined;
  isWorking = false;
}
