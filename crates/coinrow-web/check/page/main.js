// The page with Check mode, and what each of that mode's controls does.

import EXAMPLE from "text:./example.txt";

import { MAX_LINK_LENGTH } from "../../page/address.js";
import { copyLink } from "../../page/clipboard.js";
import { byId, control, say } from "../../page/dom.js";
import { writeLink } from "../../page/link.js";
import { start } from "../../page/start.js";
import { state } from "../../page/state.js";
import { Editor } from "./editor.js";
import { drawElsewhere } from "./elsewhere.js";
import { drawForm } from "./form.js";
import { drawReports, isStale } from "./reports.js";
import { applyPatch, change, changeCode, checked, explainAnswers, follow, giveAnswer, openFile, playRow, runCheck, session, stopCheck, watchSession } from "./session.js";
import { CHECK_WORDS } from "./words.js";

/** By the button's id. @type {Record<string, () => unknown>} */
const ACTIONS = {
  "open-file": () => byId("file").click(),
  "stop-check": () => {
    stopCheck();
    byId("run").focus();
  },
  example: () => {
    changeCode(EXAMPLE, { problem: "" });
    byId("run").focus();
  },
  "copy-code-link": () => (writeLink(state.work.position).length > MAX_LINK_LENGTH ? say("code-copied", CHECK_WORDS.linkTooLong) : copyLink("code-copied")),
};

const editor = new Editor(byId("editor"), { onEdit: changeCode, onRun: () => showing(runCheck()) });
let copiedCode = "";

function draw() {
  const { mode, code } = state.work.position;
  byId("checking").hidden = mode !== "check";
  follow();
  if (mode !== "check") return;
  editor.show(code, session.survey?.language?.[1] ?? "", isStale() ? [] : checked().parts.flatMap((part) => part.lines));
  if (code !== copiedCode) say("code-copied", "");
  copiedCode = code;
  drawForm();
  drawElsewhere();
  drawReports();
}

/**
 * Brings the work into sight, and then what came of it: a report, or what stands in the way of one.
 * @param {Promise<boolean>} hasReport
 */
async function showing(hasReport) {
  byId("progress").scrollIntoView({ block: "nearest" });
  const focused = document.activeElement;
  if (!(await hasReport)) return [byId("check-error"), byId("which"), byId("elsewhere-heading")].find((each) => each.checkVisibility())?.scrollIntoView({ block: "nearest" });
  const { top } = byId("reports").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("reports").scrollIntoView({ block: "start" });
  // Whoever has gone on to something else keeps the focus there.
  if (!editor.view.hasFocus && [focused, document.body].includes(document.activeElement)) byId("reports").focus({ preventScroll: true });
}

/** @param {HTMLElement} button */
function press({ id, dataset: { problem, patch, play } }) {
  if (problem) {
    change({ problem });
    byId("run").focus();
  } else if (patch) {
    showing(applyPatch(checked().parts[Number(patch)]));
  } else if (play) {
    playRow(checked().parts[Number(play)]);
    state.waiting.push(() => {
      byId("rows").focus({ preventScroll: true });
      byId("position").scrollIntoView({ block: "nearest" });
    });
  } else {
    ACTIONS[id]?.();
  }
}

/** @param {HTMLInputElement} field */
function changeField({ id, name, type, value, checked: isOn, dataset, files }) {
  if (id === "file" && files?.[0]) openFile(files[0]).then(() => (control("file").value = ""));
  else if (dataset.question) giveAnswer(Number(dataset.question), value);
  else if (name) change({ [name]: type === "checkbox" ? isOn : value }, name === "function" ? name : "");
}

const part = byId("checking");
// The other modes listen on the whole document.
for (const name of ["click", "input"]) part.addEventListener(name, (event) => event.stopPropagation());
part.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (button) press(button);
});
part.addEventListener("input", ({ target }) => target instanceof Element && target.matches("input, select") && changeField(/** @type {HTMLInputElement} */ (target)));
byId("code-card").addEventListener("submit", () => showing(runCheck()));
byId("quiz").addEventListener("submit", () => showing(explainAnswers()));
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  document.addEventListener(name, (event) => {
    if (part.hidden || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (name === "drop" && event.dataTransfer.files[0]) openFile(event.dataTransfer.files[0]);
  });
}
watchSession(draw);
start(draw);
