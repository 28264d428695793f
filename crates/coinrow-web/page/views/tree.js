// The game tree of a small position.

import { byId, control, element, say } from "../dom.js";
import { state } from "../state.js";
import { WORDS } from "../words.js";

/** @import { TreeNode, View } from "../view.js" */

/** @param {View} view */
export function drawTree({ analysis, toMove, board }) {
  const tree = analysis?.tree;
  byId("tree-card").hidden = !analysis || !toMove || state.work.position.against !== "";
  byId("tree-body").hidden = !tree;
  byId("tree").replaceChildren(...(tree ? [drawNode(tree.root, repeatedIn(tree.root))] : []));
  if (!tree) return say("tree-summary", WORDS.treeTooLarge);
  const { visited, distinct, canUnfold } = tree;
  const count = visited.toLocaleString("en");
  say("tree-summary", visited > distinct ? WORDS.treeWithRepeats(count, distinct) : WORDS.treeWithoutRepeats(count));
  say("tree-values", board.hasValues ? WORDS.treeMargins : WORDS.treeWins);
  byId("unfolding").hidden = !canUnfold;
  control("unfold").checked = state.unfoldsRepeats;
}

/**
 * The numbers of the positions that come again.
 * @param {TreeNode} node
 * @returns {number[]}
 */
function repeatedIn({ number, isRepeat, children }) {
  return [...(isRepeat ? [number] : []), ...children.flatMap(repeatedIn)];
}

/**
 * @param {TreeNode} node
 * @param {number[]} repeated
 * @returns {HTMLElement}
 */
function drawNode({ notation, coins, value, number, isRepeat, isOnBestLine, children }, repeated) {
  const name = repeated.includes(number) && (isRepeat ? WORDS.repeats(number) : `#${number}`);
  const worth = element("small", {}, `${value}${isOnBestLine ? " ★" : ""}`, name && ` · ${name}`);
  const box = element("span", { class: isRepeat ? "node repeat" : "node" }, element("b", {}, coins), worth);
  const below = children.length > 0 && element("ul", {}, ...children.map((child) => drawNode(child, repeated)));
  return element("li", { class: isOnBestLine && "best" }, notation && element("span", { class: "edge" }, notation), box, below);
}
