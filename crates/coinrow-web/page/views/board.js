// The coins that are left, and those that each player has taken.

import { byId, control, element, smallCoin } from "../dom.js";
import { engineSide, state } from "../state.js";
import { WORDS } from "../words.js";

/** @import { Board, Hand, Player, Row, Spot, View } from "../view.js" */

/** Up to this many coins shrink to fit one line. */
const COINS_IN_A_LINE = 12;

/** @param {View} view */
export function drawBoard({ board, toMove, identity }) {
  const felt = byId("rows");
  // The felt never shrinks during a game, so that the buttons under it stay put.
  const held = felt.dataset.identity === identity ? felt.offsetHeight : 0;
  felt.dataset.identity = identity;
  felt.style.setProperty("--held", `${held}px`);
  felt.style.setProperty("--across", String(Math.max(5, Math.min(board.width, COINS_IN_A_LINE))));
  felt.classList.toggle("wraps", board.width > COINS_IN_A_LINE);
  const rows = board.rows.map((row) => drawRow(row, board));
  if (rows.length === 0) rows.push(element("p", { class: "aside" }, WORDS.noCoins));
  if (board.hiddenRows > 0) rows.push(element("p", { class: "aside" }, WORDS.moreRows(board.hiddenRows)));
  felt.replaceChildren(...rows);

  byId("hands").replaceChildren(drawHand("first", board.hands[0], toMove), drawHand("second", board.hands[1], toMove));
  byId("click-takes").hidden = board.clickTakes.length < 2;
  const option = (/** @type {number} */ take) => new Option(String(take), String(take), false, take === board.clickTake);
  control("click-take").replaceChildren(...board.clickTakes.map(option));
}

/**
 * Marks the coins that a click on this one would take.
 * @param {EventTarget | null} target
 */
export function previewTake(target) {
  for (const coin of byId("rows").querySelectorAll(".marked")) coin.classList.remove("marked");
  if (!(target instanceof HTMLElement && target.dataset.take)) return;
  const coins = [...(target.parentElement?.children ?? [])];
  const [place, step] = [coins.indexOf(target), "backwards" in target.dataset ? -1 : 1];
  for (let taken = 0; taken < Math.min(Number(target.dataset.take), coins.length); taken++) {
    coins[(place + step * taken) % coins.length]?.classList.add("marked");
  }
}

/**
 * @param {Row} row
 * @param {Board} board
 */
function drawRow({ pieces, coins }, { rows, hiddenRows, isCircle }) {
  const captions = pieces.map(({ number, count }) => {
    const shape = isCircle ? WORDS.inCircle(WORDS.coinsLeft(count)) : WORDS.coinsLeft(count);
    return rows.length + hiddenRows > 1 || pieces.length > 1 || number > 1 ? WORDS.inRow(number, shape) : shape;
  });
  const caption = element("p", { class: "aside" }, captions.join(" · ") || WORDS.noCoins);
  return element("div", {}, element("div", { class: "row" }, ...coins.map(drawCoin)), caption);
}

/** @param {Spot} coin */
function drawCoin(coin) {
  if (coin.kind === "gap") return element("span", { class: "aside" }, WORDS.moreCoins(coin.hidden));
  if (coin.kind === "hole") return element("span", { class: "hole" });
  if (!coin.reach) return smallCoin(coin.value);
  const { notation, label, take, backwards } = coin.reach;
  // Where a move may start at any coin, all would show the same number.
  const face = coin.value || (state.work.position.anywhere ? "" : `−${take}`);
  const attributes = {
    class: "coin",
    style: `--digits: ${face.length}`,
    title: WORDS.take(label),
    "aria-label": WORDS.take(label),
    "data-move": notation,
    "data-take": String(take),
    "data-backwards": backwards && "",
  };
  return element("button", attributes, face);
}

/**
 * @param {Player} player
 * @param {Hand} hand
 * @param {Player | null} toMove
 */
function drawHand(player, { coins, total }, toMove) {
  const owner = player === engineSide() ? WORDS.enginesHand : WORDS.yourHand;
  const name = engineSide() ? owner(WORDS.player[player]) : WORDS.hand[player];
  const heading = element("p", {}, element("b", {}, name), element("span", { class: "total" }, total));
  const taken = element("div", { class: "row" }, ...coins.map((value) => smallCoin(value)));
  return element("div", { class: player === toMove ? "hand to-move" : "hand" }, heading, taken);
}
