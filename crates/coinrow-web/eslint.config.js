import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly", WASM_BASE64: "readonly" } } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
