// Draws the state whenever it changes.

import { flushAddress } from "./address.js";
import { listen } from "./controls.js";
import { byId } from "./dom.js";
import { followAddress, state, watch } from "./state.js";
import { drawBoard } from "./views/board.js";
import { drawGame } from "./views/game.js";
import { drawHeadline } from "./views/headline.js";
import { drawMoves } from "./views/moves.js";
import { drawGames, drawSetup, fitCoinsBox } from "./views/setup.js";
import { drawTable } from "./views/table.js";
import { drawTree } from "./views/tree.js";

/** @import { View } from "./view.js" */

/** @type {View | undefined} */
let drawnView;

function draw() {
  const { view, refusal, isWorking } = state;
  const isSameGame = view !== undefined && view.identity === drawnView?.identity;
  const placeBefore = byId("controls").getBoundingClientRect().top;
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
  // What changes above the buttons must not move them from under a finger.
  if (isSameGame && byId("position").contains(document.activeElement)) {
    scrollBy(0, byId("controls").getBoundingClientRect().top - placeBefore);
  }
}

function measureForPrint() {
  for (const id of ["heat-map", "tree"]) byId(id).style.setProperty("--width", String(byId(id).offsetWidth || 1));
}

watch(draw);
listen();
addEventListener("popstate", followAddress);
addEventListener("beforeunload", flushAddress);
addEventListener("blur", flushAddress);
addEventListener("resize", fitCoinsBox);
addEventListener("beforeprint", measureForPrint);
byId("options").toggleAttribute("open", matchMedia("(width >= 54rem)").matches);
followAddress();
