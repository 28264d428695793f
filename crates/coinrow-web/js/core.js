// The one way into the WebAssembly, for the API and for the page's worker.

export const loaded = wasm_bindgen({
  module_or_path: Uint8Array.from(atob(WASM_BASE64), (character) => character.charCodeAt(0)),
});

/**
 * @param {"solve" | "opponent" | "review" | "position" | "table" | "period" | "view"} method
 * @param {object} question the fields of `Question` in src/question.rs
 * @returns {any}
 */
export function ask(method, question) {
  return JSON.parse(wasm_bindgen.call(method, JSON.stringify(question)));
}
