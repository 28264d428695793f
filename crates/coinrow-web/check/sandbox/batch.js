// Where a batch of runs ends, for both ends of the line.

/** @import { Given, Ran } from "../protocol.js" */

/**
 * Many edits crash or never end. Any other run that fails is the last of its batch.
 * @param {Ran} ran
 * @param {Given} given
 */
export function goesOnAfter({ ending }, { edit }) {
  return edit !== null || ending.kind === "done" || (ending.kind === "exited" && ending.status === 0);
}
