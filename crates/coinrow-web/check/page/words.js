// Every sentence that Check mode's scripts show. The fixed text is in check.html.

import { tell } from "../../page/language.js";

export const CHECK_WORDS = {
  oldBrowser: tell("checking needs a newer browser: Chrome or Edge 137, Firefox 153 or Safari 27. Solve and Play work here"),
  judgeFailed: tell("the checker could not run; reload the page, or use the coinrow command"),
  stopped: tell("you pressed Stop"),
  noCode: tell("there is no code to check; paste a solution first"),
  noAnswers: tell("no answer is given; give at least one"),
  recognise: tell("Recognise it from the code"),
  recognised: (/** @type {string} */ what) => tell("{what} (recognised)", { what }),
  anyCode: tell("any code for this game"),
  pickProblem: tell("This code does not show which problem it is for. Pick it under Problem."),
  pickFitting: tell("This code fits several problems. Which is yours?"),
  looksLikeOther: tell("This code looks like it is for another problem than the one picked."),
  starting: tell("starting Python"),
  runs: (/** @type {number} */ count) => tell("{count} runs", { count }),
  cannotRun: (/** @type {string} */ language) => tell("This page cannot run {language}", { language }),
  thisCode: tell("this code"),
  saveAs: (/** @type {string} */ file) => tell("The coinrow command can. Save your code as {file}, and run:", { file }),
  pickForCommand: tell("The coinrow command can. Pick the problem to see what to run, and for some questions that need no compiler."),
  notGiven: tell("not given"),
  applyPatch: tell("Apply the patch and check again"),
  playRow: tell("Play this row against the engine"),
  notChecked: (/** @type {string} */ why) => tell("Not checked: {why}.", { why }),
  notExplained: (/** @type {string} */ why) => tell("Not explained: {why}.", { why }),
  linkTooLong: tell("This code is too long for a link."),
  facts: { rules: tell("Rules"), functions: tell("Function"), input: tell("Input"), answer: tell("Answer"), draw: tell("Draw"), limits: tell("Limits") },
};
