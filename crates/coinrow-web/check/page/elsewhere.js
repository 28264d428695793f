// For code that the page cannot run: the command, and the quiz.

import { byId, element, say } from "../../page/dom.js";
import { answers, session } from "./session.js";
import { CHECK_WORDS } from "./words.js";

/** @import { Survey } from "../protocol.js" */

let drawnInputs = "";

export function drawElsewhere() {
  const { survey } = session;
  byId("elsewhere").hidden = !survey || survey.runsHere;
  if (!survey || survey.runsHere) return;
  say("elsewhere-heading", CHECK_WORDS.cannotRun(survey.language?.[0] ?? CHECK_WORDS.thisCode));
  say("save-as", survey.command ? CHECK_WORDS.saveAs(survey.file) : CHECK_WORDS.pickForCommand);
  say("command", survey.command);
  byId("quiz").hidden = survey.inputs.length === 0;
  const inputs = JSON.stringify([survey.inputs, survey.choices]);
  if (inputs !== drawnInputs) byId("questions").replaceChildren(...survey.inputs.map((input, index) => drawQuestion(survey, input, index)));
  drawnInputs = inputs;
  for (const [index, field] of byId("questions").querySelectorAll("input, select").entries()) {
    const own = /** @type {HTMLInputElement} */ (field);
    if (own.value !== (answers()[index] ?? "")) own.value = answers()[index] ?? "";
  }
}

/**
 * @param {Survey} survey
 * @param {string} input
 * @param {number} index
 */
function drawQuestion({ choices }, input, index) {
  const attributes = { "data-question": String(index) };
  const field =
    choices.length > 0
      ? element("select", attributes, new Option(CHECK_WORDS.notGiven, ""), ...choices.map((choice) => new Option(choice)))
      : element("input", { ...attributes, spellcheck: "false", autocapitalize: "off" });
  return element("li", {}, element("label", {}, element("code", {}, input.trimEnd()), field));
}
