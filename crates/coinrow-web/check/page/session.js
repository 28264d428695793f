// What Check mode knows, and each way that it changes. Its fields are in the page's position, and so in the link.

import { edit } from "../../page/editing.js";
import { BLANK } from "../../page/link.js";
import { continuesRun, newSeed, save, state } from "../../page/state.js";
import { isReplaced } from "../../page/text.js";
import { askJudge, endJudge, hearNews } from "./judge.js";
import { CHECK_WORDS } from "./words.js";

/** @import { Changes } from "../../page/state.js" */
/** @import { Listed, Part, Request, Survey } from "../protocol.js" */
/**
 * What Back and a reload bring back. `reported` and `asked` are the requests that the reports and the answers are for.
 * @typedef {{ parts: Part[], reported: string, answers: string[], asked: string }} Checked
 */

const SURVEY_PAUSE_MS = 200;
const MAX_FILE_BYTES = 4 << 20;

export const session = {
  /** @type {Listed[]} */
  problems: [],
  /** @type {Survey | undefined} */
  survey: undefined,
  /** The request that it is of. */
  surveyed: "",
  /** @type {{ key: string, activity: string, isStarting: boolean, runs: number } | undefined} */
  running: undefined,
  error: "",
};

let onChange = () => {};
let surveyTimer = 0;
let awaited = "";

/** @param {() => void} listener */
export function watchSession(listener) {
  onChange = listener;
}

/** @returns {Request} */
function request() {
  const { code, language, problem, function: name, beyond } = state.work.position;
  return { code, language, problem, function: name, beyond };
}

export function requestKey() {
  return JSON.stringify(request());
}

export function checked() {
  return /** @type {Checked} */ (state.work.checked ??= { parts: [], reported: "", answers: [], asked: "" });
}

/** Catches up with the position, however that has changed. No code is run. */
export function follow() {
  const key = requestKey();
  const isChecking = state.work.position.mode === "check";
  if (session.running && (session.running.key !== key || !isChecking)) cancel();
  if (!isChecking || key === awaited) return;
  awaited = key;
  session.error = "";
  clearTimeout(surveyTimer);
  surveyTimer = setTimeout(() => takeSurvey().catch(showError), state.typingIn ? SURVEY_PAUSE_MS : 0);
}

async function takeSurvey() {
  const key = requestKey();
  if (session.problems.length === 0) session.problems = await askJudge("problems");
  /** @type {Survey} */
  const survey = await askJudge("survey", JSON.parse(key));
  if (key !== requestKey()) return undefined;
  Object.assign(session, { survey, surveyed: key });
  onChange();
  if (survey.language?.[1] === "py") await askJudge("warmPython");
  return survey;
}

/** @param {Error} error */
function showError({ message }) {
  Object.assign(session, { error: message, running: undefined, surveyed: requestKey() });
  onChange();
}

/**
 * @param {Changes} changes
 * @param {string} [typingIn] a run of keys in one field is one step for Back
 */
export function change(changes, typingIn = "") {
  const isNewEntry = !continuesRun(typingIn);
  state.typingIn = typingIn;
  state.work.position = { ...state.work.position, ...changes };
  save(isNewEntry);
  onChange();
}

/**
 * The language, the function and the reports belong to the code.
 * @param {string} code
 * @param {Changes} [more]
 */
export function changeCode(code, more) {
  const old = state.work.position.code;
  const isNew = more !== undefined || (old.length > 1 && isReplaced(old, code));
  if (isNew) state.work.checked = undefined;
  change({ code, ...(isNew && { language: "", function: "" }), ...more }, isNew ? "" : "code");
}

/** @param {File} file */
export async function openFile(file) {
  try {
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer());
    const [code, language] = await askJudge("decode", { name: file.name, bytes });
    changeCode(code, { language });
  } catch (error) {
    showError(new Error(`${file.name}: ${/** @type {Error} */ (error).message}`));
  }
}

/** @returns {Promise<boolean>} whether it has come to a report */
export async function runCheck() {
  if (session.running) return false;
  const key = requestKey();
  const running = (session.running = { key, activity: "", isStarting: false, runs: 0 });
  session.error = "";
  onChange();
  try {
    if (request().code.trim() === "") throw new Error(CHECK_WORDS.noCode);
    const survey = await takeSurvey();
    if (session.running !== running) return false;
    const parts = survey?.problem && survey.runsHere ? await askJudge("check", request()) : undefined;
    session.running = undefined;
    if (parts) keep(parts, key);
    onChange();
    return parts !== undefined;
  } catch (error) {
    showError(/** @type {Error} */ (error));
    return false;
  }
}

hearNews(({ parts, runs = 0, ...rest }) => {
  if (!session.running) return;
  Object.assign(session.running, rest, { runs: session.running.runs + runs });
  if (parts) Object.assign(checked(), { parts, reported: session.running.key });
  onChange();
});

/**
 * @param {Part[]} parts
 * @param {string} key
 */
function keep(parts, key) {
  Object.assign(checked(), { parts, reported: key });
  // What is typed next is a new step, so that Back comes to this report.
  state.typingIn = "";
  save(false);
}

function cancel() {
  endJudge();
  session.running = undefined;
  awaited = "";
}

export function stopCheck() {
  if (!session.running) return;
  const { key } = session.running;
  cancel();
  const parts = checked().reported === key ? checked().parts : [];
  const last = parts.at(-1) ?? { heading: null, html: "", verdict: null, cause: null, lines: [], mended: null, play: null };
  keep([...parts.slice(0, -1), { ...last, error: CHECK_WORDS.stopped }], key);
  onChange();
}

/** @param {Part} part */
export function applyPatch({ mended }) {
  if (mended === null) return Promise.resolve(false);
  change({ code: mended });
  return runCheck();
}

/** @param {Part} part */
export function playRow({ play }) {
  if (!play) return;
  const { layout, column, pick, against, side } = BLANK;
  edit({ layout, column, pick, against, side, ...play, mode: "play", seed: newSeed() });
}

/** The answers to the quiz on show. */
export function answers() {
  const asked = JSON.stringify([session.survey?.problem, request().code]);
  if (checked().asked !== asked) Object.assign(checked(), { asked, answers: [] });
  return checked().answers;
}

/**
 * @param {number} index
 * @param {string} answer
 */
export function giveAnswer(index, answer) {
  answers()[index] = answer;
  checked().reported = "";
  save(false);
  onChange();
}

export async function explainAnswers() {
  const [key, given] = [requestKey(), Array.from(answers(), (answer) => answer ?? "")];
  session.error = "";
  try {
    if (given.every((answer) => answer.trim() === "")) throw new Error(CHECK_WORDS.noAnswers);
    keep(await askJudge("explain", { ...request(), answers: given }), key);
    onChange();
    return true;
  } catch (error) {
    showError(/** @type {Error} */ (error));
    return false;
  }
}
