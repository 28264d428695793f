// What the bundler puts before core.js.

declare const WASM_BASE64: string;

declare const wasm_bindgen: {
  (options: { module_or_path: Uint8Array }): Promise<unknown>;
  call(method: string, request: string): string;
};
