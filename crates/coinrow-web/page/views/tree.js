// The game tree of a small position.

import { byId, control, element, say } from "../dom.js";
import { state } from "../state.js";

/** @import { TreeNode, View } from "../view.js" */

/** @param {View} view */
export function drawTree({ analysis, toMove, board }) {
  const tree = analysis?.tree;
  byId("tree-card").hidden = !analysis || !toMove || state.work.position.against !== "";
  byId("tree-body").hidden = !tree;
  byId("tree").replaceChildren(...(tree ? [drawNode(tree.root, repeatedIn(tree.root))] : []));
  if (!tree) return say("tree-summary", "This tree is too large to draw. Use fewer coins, or make some moves first.");
  const { visited, distinct, canUnfold } = tree;
  const saving = visited > distinct ? `but only ${distinct} differ. A memo works each out once, and looks it up after that` : "and they all differ";
  say("tree-summary", `Trying every move from here visits ${visited.toLocaleString("en")} positions, ${saving}.`);
  say("tree-values", board.hasValues ? "the margin that the player to move gains from there on" : "whether the player to move wins");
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
  const name = repeated.includes(number) && `${isRepeat ? "repeats " : ""}#${number}`;
  const worth = element("small", {}, `${value}${isOnBestLine ? " ★" : ""}`, name && ` · ${name}`);
  const box = element("span", { class: isRepeat ? "node repeat" : "node" }, element("b", {}, coins), worth);
  const below = children.length > 0 && element("ul", {}, ...children.map((child) => drawNode(child, repeated)));
  return element("li", { class: isOnBestLine && "best" }, notation && element("span", { class: "edge" }, notation), box, below);
}
