// Going from one game to another.

import { edit, isSample, restoreLine } from "./editing.js";
import { BLANK } from "./link.js";
import { fieldsOf, READING_FIELDS, refresh, RULE_FIELDS, SAMPLES, state } from "./state.js";
import { WORDS } from "./words.js";

/** @import { Position } from "./link.js" */
/** @import { Reply } from "./view.js" */

/** @type {(keyof Position)[]} */
const TEXT_FIELDS = ["coins", ...READING_FIELDS];

/**
 * Text and takes that were typed go along where they fit. Otherwise each game has its own rules; those with values
 * share one text, and counts have another.
 * @param {string} game
 */
export function chooseGame(game) {
  const { position, kept, offered } = state.work;
  const [from, to] = [position.game, game].map((each) => (each === "last-coin" ? "counts" : "values"));
  kept.set(`rules of ${position.game}`, fieldsOf(position, RULE_FIELDS)).set(from, fieldsOf(position, TEXT_FIELDS));
  const rules = kept.get(`rules of ${game}`) ?? fieldsOf(BLANK, RULE_FIELDS);
  const text = kept.get(to) ?? { ...fieldsOf(BLANK, TEXT_FIELDS), coins: SAMPLES[to] };
  const isTyped = position.coins !== offered.coins && position.coins.trim() !== "" && !isSample(position.coins);
  // One count is no row of values.
  const isOneCount = from === "counts" && state.view && /^\D*\d+\D*$/.test(position.coins);
  const carried = {
    ...(from !== to && isTyped && !isOneCount && fieldsOf(position, TEXT_FIELDS)),
    ...(position.take !== offered.take && position.take !== "" && { take: position.take }),
  };
  const wasRefused = state.refusal?.field;

  /** @param {Reply} reply */
  const receive = (reply) => {
    const { position: now } = state.work;
    const field = reply.refusal?.field === wasRefused ? undefined : reply.refusal?.field;
    const own = field === "take" ? { take: rules.take } : text;
    if (field && Object.entries(own).some(([name, value]) => now[/** @type {keyof Position} */ (name)] !== value)) {
      Object.assign(now, own);
      return refresh({}, receive);
    }
    state.work.offered = { coins: from === to ? offered.coins : now.coins, take: now.take };
    if (now.coins !== position.coins && isTyped) {
      state.notice = { text: from === "values" ? WORDS.valuesKept : WORDS.countsKept, offer: position.coins };
    } else if (now.coins !== text.coins && !reply.view?.dealt && !isSample(text.coins ?? "")) {
      state.notice = { text: WORDS.textCameAlong, offer: text.coins };
    } else if (RULE_FIELDS.some((name) => position[name] !== now[name])) {
      state.notice = { text: WORDS.rulesKept };
    }
    restoreLine(reply);
  };
  const changes = { game, ...rules, ...text, ...carried };
  edit(changes, { receive, deals: position.mode === "play" && isSample(changes.coins ?? "") });
}
