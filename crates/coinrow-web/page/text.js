// The coins as text: when it is a new one, and where a place in it is.

/**
 * Whether less than half of the old text is left at its two ends.
 * @param {string} old
 * @param {string} now
 */
export function isReplaced(old, now) {
  const most = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === now[start]) start++;
  while (start + end < most && old.at(-1 - end) === now.at(-1 - end)) end++;
  return 2 * (start + end) < old.length;
}

/**
 * The start and the end of the word at a line and a column, which count characters from 1.
 * @param {string} text
 * @param {[number, number]} place
 * @returns {[number, number]}
 */
export function wordAt(text, [line, column]) {
  const lines = text.split("\n");
  const start = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n").length;
  return [start, start + (text.slice(start).match(/^.[^\s,;|)\]}]*/u)?.[0].length ?? 0)];
}
