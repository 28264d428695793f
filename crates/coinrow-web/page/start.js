// Draws the state whenever it changes.

import { flushAddress } from "./address.js";
import { listen } from "./controls.js";
import { byId } from "./dom.js";
import { LANGUAGE, LANGUAGES, translatePage } from "./language.js";
import { followAddress, state, watch } from "./state.js";
import { drawBoard } from "./views/board.js";
import { drawGame } from "./views/game.js";
import { drawHeadline } from "./views/headline.js";
import { drawMoves } from "./views/moves.js";
import { dropPaperCopies, fitToPaper } from "./views/print.js";
import { drawGames, drawSetup, fitCoinsBox } from "./views/setup.js";
import { drawTable } from "./views/table.js";
import { drawTree } from "./views/tree.js";

/** @import { View } from "./view.js" */

/** @type {View | undefined} */
let drawnView;

function draw() {
  const { view, refusal, isWorking } = state;
  const isSameGame = view !== undefined && view.identity === drawnView?.identity;
  const focused = document.activeElement;
  const anchor = isSameGame && byId("position").contains(focused) ? byId("controls") : focused?.closest("#options :is(input, select)");
  const placeBefore = anchor?.getBoundingClientRect().top ?? 0;
  byId("playing").hidden = state.work.position.mode === "check";
  byId("results").setAttribute("aria-busy", String(isWorking));
  // An answer for other coins must not stay on show.
  byId("answer").hidden = !view;
  byId("no-answer").hidden = !refusal;
  drawSetup();
  if (view !== drawnView) {
    drawnView = view;
    drawGames();
    for (const drawView of [drawHeadline, drawBoard, drawMoves, drawGame, drawTable, drawTree]) {
      if (view) drawView(view);
    }
  }
  // What changes above the controls must not move them from under a finger.
  if (anchor && !refusal) scrollBy(0, anchor.getBoundingClientRect().top - placeBefore);
}

/** @param {() => void} [drawMore] for a page that has more modes */
export function start(drawMore = () => {}) {
  translatePage();
  byId("lang").replaceChildren(...LANGUAGES.map(({ tag, name }) => new Option(name, tag, false, tag === LANGUAGE)));
  watch(() => {
    draw();
    drawMore();
  });
  listen();
  addEventListener("popstate", followAddress);
  addEventListener("beforeunload", flushAddress);
  addEventListener("blur", flushAddress);
  addEventListener("resize", fitCoinsBox);
  addEventListener("beforeprint", fitToPaper);
  addEventListener("afterprint", dropPaperCopies);
  byId("options").toggleAttribute("open", matchMedia("(width >= 54rem)").matches);
  followAddress();
}
