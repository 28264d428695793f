// The progress of a check, and its reports.

import { byId, element, say } from "../../page/dom.js";
import { checked, requestKey, session } from "./session.js";
import { CHECK_WORDS } from "./words.js";

/** @import { Part } from "../protocol.js" */

let drawnParts = "";

export function isStale() {
  return checked().reported !== requestKey();
}

export function drawReports() {
  const { running, surveyed } = session;
  const parts = running && isStale() ? [] : checked().parts.filter((part) => part.html || part.error);
  byId("outcome").setAttribute("aria-busy", String(running !== undefined || surveyed !== requestKey()));
  byId("progress").hidden = !running;
  say("activity", running && `${running.isStarting ? CHECK_WORDS.starting : running.activity}…`);
  say("runs", running !== undefined && running.runs > 0 && CHECK_WORDS.runs(running.runs));
  byId("check-intro").hidden = running !== undefined || parts.length > 0 || !byId("elsewhere").hidden;
  byId("stale").hidden = parts.length === 0 || !isStale();
  byId("reports").classList.toggle("is-stale", isStale());
  const drawn = JSON.stringify([parts, isStale()]);
  if (drawn !== drawnParts) byId("reports").replaceChildren(...parts.map(drawPart));
  drawnParts = drawn;
}

/** @param {Part} part */
function drawPart(part) {
  const { heading, error, html, verdict, cause, mended, play } = part;
  const report = element("div", { class: "coinrow" });
  report.innerHTML = html;
  for (const title of report.querySelectorAll("h1, h2")) title.setAttribute("aria-level", title.matches("h1") ? "2" : "3");
  for (const box of report.querySelectorAll("pre, .wide")) box.setAttribute("tabindex", "0");
  const index = String(checked().parts.indexOf(part));
  const buttons = element(
    "div",
    { class: "toolbar" },
    mended !== null && !isStale() && element("button", { class: "main", "data-patch": index }, CHECK_WORDS.applyPatch),
    play && element("button", { "data-play": index }, CHECK_WORDS.playRow),
  );
  // They go with the patch that they act on, which a long table may follow.
  const patch = report.querySelector(".diff");
  if (patch) patch.after(buttons);
  else if (play) report.append(buttons);
  const refusal = error && element("p", { class: "message", role: "alert" }, html ? CHECK_WORDS.notExplained(error) : CHECK_WORDS.notChecked(error));
  return element("article", { class: "card", "data-verdict": verdict, "data-cause": cause }, heading && element("p", { class: "aside" }, heading), html && report, refusal);
}
