// The form round the editor: the problem, the language, and what stands in the way of a check.

import { byId, control, element, enable, say } from "../../page/dom.js";
import { state } from "../../page/state.js";
import { WORDS } from "../../page/words.js";
import { session } from "./session.js";
import { CHECK_WORDS } from "./words.js";

/** @import { Listed, Survey } from "../protocol.js" */

/** @type {Survey | undefined} */
let drawnSurvey;

export function drawForm() {
  const { survey, error, running } = session;
  const { position } = state.work;
  const hasCode = position.code.trim() !== "";
  if (survey && survey !== drawnSurvey) drawSurvey(survey, hasCode);
  drawnSurvey = survey;
  for (const name of /** @type {const} */ (["problem", "language", "function"])) {
    if (control(name).value !== position[name]) control(name).value = position[name];
  }
  control("beyond").checked = position.beyond;
  if (position.beyond || position.function) byId("check-options").setAttribute("open", "");
  const message = error || survey?.error;
  say("check-error", message && WORDS.error(message));
  enable("run", !running);
  byId("example").hidden = hasCode;
  byId("copy-code-link").hidden = !hasCode;
}

/** @param {Listed} problem */
function nameOf({ id, title }) {
  return WORDS.labelled(id, title === id ? CHECK_WORDS.anyCode : title);
}

/**
 * @param {Survey} survey
 * @param {boolean} hasCode
 */
function drawSurvey(survey, hasCode) {
  const { problems } = session;
  const { problem: picked, language } = state.work.position;
  const own = problems.find(({ id }) => id === survey.problem);
  const usual = new Option(own && !picked ? CHECK_WORDS.recognised(nameOf(own)) : CHECK_WORDS.recognise, "");
  // A link may name it by its title.
  const linked = picked && !problems.some(({ id }) => id === picked) ? [new Option(picked, picked)] : [];
  byId("problem").replaceChildren(usual, ...linked, ...problems.map((problem) => new Option(nameOf(problem), problem.id)));
  byId("guessed-language").textContent = survey.language && !language ? CHECK_WORDS.recognised(survey.language[0]) : CHECK_WORDS.recognise;

  const fitting = problems.filter(({ id }) => survey.fitting.includes(id));
  const isOther = own && fitting.length > 0 && !fitting.includes(own);
  const question = fitting.length > 0 ? CHECK_WORDS.pickFitting : CHECK_WORDS.pickProblem;
  byId("which").hidden = !hasCode || survey.error !== null || (survey.problem !== null && !isOther);
  say("which-text", isOther ? CHECK_WORDS.looksLikeOther : question);
  const offer = (/** @type {Listed} */ problem) =>
    element("button", { type: "button", "data-problem": problem.id }, element("b", {}, nameOf(problem)), element("small", {}, problem.rules));
  byId("fitting").replaceChildren(...fitting.map(offer));

  byId("about-problem").hidden = !own;
  const facts = Object.entries(CHECK_WORDS.facts).map(([name, label]) => [label, String(own?.[/** @type {keyof Listed} */ (name)] ?? "")]);
  byId("problem-facts").replaceChildren(...facts.filter(([, text]) => text).flatMap(([label, text]) => [element("dt", {}, label), element("dd", {}, text)]));
}
