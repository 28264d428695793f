// The one way into the WebAssembly, for the API and for the page's worker.

import start, { call } from "bindings:coinrow_web.js";
import PACKED from "packed:bindings:coinrow_web_bg.wasm";

import { unpack } from "./unpack.js";

export const loaded = unpack(PACKED).then((bytes) => start({ module_or_path: bytes }));

/**
 * @param {"solve" | "opponent" | "review" | "position" | "table" | "period" | "view"} method
 * @param {object} question the fields of `Question` in src/question.rs
 * @returns {any}
 */
export function ask(method, question) {
  return JSON.parse(call(method, JSON.stringify(question)));
}
