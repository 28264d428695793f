// The judge's worker. It answers the page, and never runs users' code itself.

import start, { check, decode, explain, problems, speak, survey } from "bindings:coinrow_web_check.js";
import PACKED from "packed:bindings:coinrow_web_check_bg.wasm";

import { unpack } from "../../js/unpack.js";
import { warmPython } from "./host.js";

const judgeLoaded = unpack(PACKED).then((bytes) => start({ module_or_path: bytes }));

/** @type {Record<string, (given: any) => string | Promise<string> | void>} */
const METHODS = {
  warmPython,
  problems,
  decode: ({ name, bytes }) => decode(name, bytes),
  survey: (request) => survey(JSON.stringify(request)),
  check: (request) => check(JSON.stringify(request)),
  explain: (request) => explain(JSON.stringify(request)),
};

self.onmessage = async ({ data: { id, method, given, language } }) => {
  try {
    await judgeLoaded;
    speak(language);
    self.postMessage({ id, result: JSON.parse((await METHODS[method](given)) ?? "null") });
  } catch (error) {
    self.postMessage({ id, error: error instanceof Error ? error.message : String(error) });
  }
};
