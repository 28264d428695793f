// Where the build and the command are. Run `crates/coinrow-web/build` and `cargo build` first.

import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

export const command = resolve(target, "debug/coinrow");
export const built = (name) => pathToFileURL(resolve(target, name)).href;
