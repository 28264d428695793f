// The one way into the WebAssembly, for the API and for the page's worker.

export const loaded = wasm_bindgen({
  module_or_path: Uint8Array.from(atob(WASM_BASE64), (character) => character.charCodeAt(0)),
});

/**
 * @param {"solve" | "opponent" | "review" | "view"} method
 * @param {object} request the fields of `Request` in src/request.rs
 * @returns {any}
 */
export function ask(method, request) {
  return JSON.parse(wasm_bindgen.call(method, JSON.stringify(request)));
}
