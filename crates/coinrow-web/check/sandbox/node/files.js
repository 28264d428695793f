// The module `fs`, on files in memory.

import { Buffer } from "buffer/index.js";

import { partial } from "./lacking.js";
import { STDERR, STDIN, STDOUT } from "./process.js";
import { readable, textOf, writable } from "./streams.js";

/** @import { Process } from "./process.js" */

/** @param {Process} process */
export function fileSystem(process) {
  /** By descriptor. @type {{ name: string, unread?: Buffer }[]} */
  const open = [STDIN, STDOUT, STDERR].map((name) => ({ name }));
  const nameOf = (/** @type {string | number} */ file) => (typeof file === "number" ? open[file].name : file.replace(/^\.\//, ""));
  /** @param {string | number} file */
  const read = (file) => {
    const text = process.files.get(nameOf(file));
    if (text === undefined) throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
    return text;
  };
  /** @type {(file: string | number, data: unknown) => number} */
  const write = (file, data) => {
    process.append(nameOf(file), textOf(data));
    return textOf(data).length;
  };
  /** @param {string | number} file */
  const truncate = (file) => typeof file === "string" && !file.startsWith("/dev/") && process.files.set(nameOf(file), "");

  return partial("fs", {
    /** @type {(file: string | number, options?: string | { encoding?: string }) => string | Buffer} */
    readFileSync: (file, options) => (typeof options === "string" || options?.encoding ? read(file) : Buffer.from(read(file))),
    /** @type {(file: string | number, data: unknown) => void} */
    writeFileSync(file, data) {
      truncate(file);
      write(file, data);
    },
    appendFileSync: write,
    /** @type {(fd: number, data: unknown, start?: number, length?: number) => number} */
    writeSync: (fd, data, start = 0, length = Infinity) => write(fd, data instanceof Uint8Array ? data.subarray(start, start + length) : data),
    existsSync: (/** @type {string} */ file) => process.files.has(nameOf(file)),
    /** @type {(file: string, flags?: string) => number} */
    openSync(file, flags = "r") {
      if (flags.startsWith("r")) read(file);
      if (flags.startsWith("w")) truncate(file);
      return open.push({ name: nameOf(file) }) - 1;
    },
    closeSync() {},
    /** @type {(fd: number, buffer: Uint8Array, start?: number, length?: number) => number} */
    readSync(fd, buffer, start = 0, length = buffer.length - start) {
      const unread = open[fd].unread ?? Buffer.from(read(fd));
      const count = Math.min(length, unread.length);
      buffer.set(unread.subarray(0, count), start);
      open[fd].unread = unread.slice(count);
      return count;
    },
    createReadStream: (/** @type {string} */ file) => readable(process, read(file)),
    createWriteStream(/** @type {string} */ file) {
      truncate(file);
      return writable(process, nameOf(file), open.push({ name: nameOf(file) }) - 1);
    },
  });
}
