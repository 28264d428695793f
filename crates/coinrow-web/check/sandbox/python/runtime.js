// Pyodide, loaded from memory, as a machine whose memory can be saved and put back. That does for `fork`: each run
// starts fresh, and a run that is cut off, even by the browser's own stack, leaves nothing broken.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import LOCK from "text:pyodide/pyodide-lock.json";
import LIBRARY from "packed:pyodide/python_stdlib.zip";
import WASM from "packed:pyodide/pyodide.asm.wasm";

import { unpack } from "../../../js/unpack.js";

/** @typedef {{ start: number, bytes: Uint8Array }[]} Snapshot */

const SIGINT = 2;

export class Runtime {
  /** @param {() => boolean} mustStop is asked again and again while Python runs */
  static async start(mustStop) {
    const answer = async (/** @type {URL} */ address) =>
      new Response(await unpack(String(address).endsWith(".wasm") ? WASM : LIBRARY), { headers: { "Content-Type": "application/wasm" } });
    Object.assign(self, { fetch: answer });
    const pyodide = await loadPyodide({
      indexURL: "coinrow://python/",
      createPyodideModule,
      lockFileContents: { info: JSON.parse(LOCK).info, packages: {} },
      env: { PYTHONHASHSEED: "0" },
      jsglobals: {},
    });
    const signals = {
      get 0() {
        return mustStop() ? SIGINT : 0;
      },
      set 0(_cleared) {},
    };
    pyodide.setInterruptBuffer(/** @type {any} */ (signals));
    return new Runtime(/** @type {any} */ (pyodide)._module);
  }

  /** @param {any} module Emscripten's */
  constructor(module) {
    this.module = module;
    this.files = module.FS;
    this.stackTop = module.stackSave();
  }

  /**
   * Whatever cuts it off is thrown, and then only `restore` makes Python whole again.
   * @param {string} statements
   * @returns {boolean} whether they ended with no exception
   */
  run(statements) {
    const text = this.module.stringToNewUTF8(statements);
    const status = this.module._PyRun_SimpleString(text);
    this.module._free(text);
    return status === 0;
  }

  /**
   * All that is in use: what lies below the stack, and the heap above it.
   * @returns {Snapshot}
   */
  save() {
    const { module } = this;
    const ranges = [[0, module._emscripten_stack_get_end()], [module._emscripten_stack_get_base(), module._sbrk(0)]];
    return ranges.map(([start, end]) => ({ start, bytes: module.HEAPU8.slice(start, end) }));
  }

  /** @param {Snapshot} snapshot */
  restore(snapshot) {
    for (const { start, bytes } of snapshot) this.module.HEAPU8.set(bytes, start);
    this.module.stackRestore(this.stackTop);
  }

  /** @param {unknown} error */
  exitStatusOf(error) {
    return error instanceof this.module.ExitStatus ? Number(/** @type {any} */ (error).status) : undefined;
  }
}
