// Writes to the browser's history, no faster than every browser allows.

/** Safari throws after 100 writes in 30 seconds. This many go at once, and then one each second. */
const BURST = 50;
const WINDOW_MS = 30_000;
const SLOW_PAUSE_MS = 1000;
/** Browsers refuse much longer addresses. */
export const MAX_LINK_LENGTH = 60_000;

/** @type {{ link: string, saved: object, isNewEntry: boolean } | undefined} */
let unwritten;
/** @type {number[]} */
let writeTimes = [];
let addressTimer = 0;

/**
 * @param {string} link
 * @param {object} saved what Back and a reload hand back, which may be more than a link can hold
 * @param {boolean} isNewEntry
 */
export function saveAddress(link, saved, isNewEntry) {
  unwritten = { link, saved: structuredClone(saved), isNewEntry: isNewEntry || Boolean(unwritten?.isNewEntry) };
  const now = performance.now();
  writeTimes = writeTimes.filter((time) => now - time < WINDOW_MS);
  if (writeTimes.length < BURST) flushAddress();
  else addressTimer ||= setTimeout(flushAddress, SLOW_PAUSE_MS);
}

export function flushAddress() {
  const entry = unwritten;
  dropUnwritten();
  if (!entry) return;
  writeTimes.push(performance.now());
  const method = entry.isNewEntry ? "pushState" : "replaceState";
  try {
    history[method](entry.saved, "", entry.link.length <= MAX_LINK_LENGTH ? entry.link : "#");
  } catch {
    // The text is more than the browser will store. The address must not name another game.
    history[method](null, "", "#");
  }
}

export function dropUnwritten() {
  clearTimeout(addressTimer);
  addressTimer = 0;
  unwritten = undefined;
}
