// The folder that Python runs in, and its standard streams. All of it is in memory.

import { ANSWERS } from "../serve.js";

const FOLDER = "/work";
export const PRINTED = "coinrow.stdout";
export const ERRORS = "coinrow.stderr";

export class Folder {
  #decoder = new TextDecoder();

  /**
   * @param {any} files Emscripten's file system
   * @param {(answer: string) => void} onAnswer is told of each that a function gives
   */
  constructor(files, onAnswer) {
    this.files = files;
    this.answers = files.makedev(80, 0);
    /** @type {(stream: unknown, memory: Int8Array, start: number, length: number) => number} */
    const write = (_stream, memory, start, length) => {
      onAnswer(this.#decoder.decode(memory.subarray(start, start + length)));
      return length;
    };
    files.registerDevice(this.answers, { write });
    files.mkdirTree(FOLDER);
    files.chdir(FOLDER);
  }

  /**
   * Closes all that was open, and leaves only these files.
   * @param {Record<string, string>} texts
   * @param {string} input which of them is standard input
   * @param {boolean} hasAnswers
   */
  renew(texts, input, hasAnswers) {
    const { files } = this;
    for (const stream of files.streams) if (stream) files.close(stream);
    files.chdir(FOLDER);
    this.#empty(FOLDER);
    for (const [name, text] of Object.entries(texts)) files.writeFile(name, text);
    if (hasAnswers) files.mkdev(ANSWERS, this.answers);
    for (const [device, name, mode] of [["stdin", input, "r"], ["stdout", PRINTED, "a"], ["stderr", ERRORS, "a"]]) {
      files.open(name, mode);
      files.unlink(`/dev/${device}`);
      files.symlink(`${FOLDER}/${name}`, `/dev/${device}`);
    }
  }

  /** @param {string} folder */
  #empty(folder) {
    for (const name of this.files.readdir(folder).filter((/** @type {string} */ each) => each !== "." && each !== "..")) {
      const path = `${folder}/${name}`;
      if (this.files.isDir(this.files.lstat(path).mode)) {
        this.#empty(path);
        this.files.rmdir(path);
      } else {
        this.files.unlink(path);
      }
    }
  }

  /** @param {string} name */
  size(name) {
    return this.files.analyzePath(`${FOLDER}/${name}`).object?.usedBytes ?? 0;
  }

  /**
   * @param {string} name
   * @returns {string}
   */
  read(name) {
    return this.size(name) > 0 ? this.#decoder.decode(this.files.readFile(`${FOLDER}/${name}`)) : "";
  }
}
