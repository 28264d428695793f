// Making elements. Text goes in as text nodes only, so nothing pasted or linked becomes markup.

/** Whether this is the page with Check mode. */
export const CAN_CHECK = document.getElementById("checking") !== null;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function control(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string | false | null>} attributes those that are not text are left out
 * @param {(Node | string | false | null)[]} children likewise
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "string") made.setAttribute(name, value);
  }
  for (const child of children) {
    if (child) made.append(child);
  }
  return made;
}

/**
 * Hides the element if there is no text.
 * @param {string} id
 * @param {string | false | null | undefined} text
 */
export function say(id, text) {
  const target = byId(id);
  // Screen readers announce a live region again whenever it is written to.
  if (target.textContent !== (text || "")) target.textContent = text || "";
  target.hidden = !text;
}

/**
 * A button that cannot be used keeps its place and the focus.
 * @param {string} id
 * @param {boolean} isEnabled
 */
export function enable(id, isEnabled) {
  byId(id).setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @param {string} value
 * @param {boolean} [isMarked]
 */
export function smallCoin(value, isMarked = false) {
  return element("span", { class: isMarked ? "coin marked" : "coin", style: `--digits: ${value.length}` }, value);
}

/**
 * A template with some elements in place of its `{}`.
 * @param {string} template
 * @param {(Node | string)[]} parts
 */
export function around(template, ...parts) {
  const [before, after] = template.split("{}");
  return [before, ...parts, after];
}
