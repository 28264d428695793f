// Files of sample solutions, in which each starts with a line `=== HEADER`.

import { readFileSync } from "node:fs";

export function samplesIn(path) {
  const entries = `\n${readFileSync(path, "utf8")}`.split("\n=== ").slice(1);
  return entries.map((entry) => ({ header: entry.split("\n", 1)[0], code: `${entry.slice(entry.indexOf("\n") + 1).trimEnd()}\n` }));
}
