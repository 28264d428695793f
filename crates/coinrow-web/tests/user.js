// What a user does on a page, and what they see there.

export function userOf(page, address) {
  const timeout = address.includes("coinrow-check") ? 600_000 : 20_000;
  const until = (condition, ...given) => page.waitForFunction(condition, { polling: 10, timeout }, ...given);
  const settled = () => until(() => document.querySelector("main:not([hidden]) > [aria-busy=false]") && document.querySelector("#results[aria-busy=false]"));
  const settling = (act) => (...given) => act(...given).then(settled);
  const load = async (act) => {
    await page.evaluate(() => (window.isOld = true));
    await act();
    await until(() => !window.isOld);
  };
  const paste = (selector, text) =>
    page.$eval(selector, (field, pasted) => {
      field.focus();
      field.select();
      document.execCommand(pasted ? "insertText" : "delete", false, pasted);
    }, text);
  return {
    page,
    until,
    settled,
    paste,
    fill: settling(paste),
    click: settling((selector, options) => page.click(selector, options)),
    /** Reaches a control with Tab alone, and works it with a key. */
    byKeys: settling(async (selector, key = "Enter") => {
      const isThere = () => page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
      const isAhead = await page.$eval(selector, (found) => Boolean(document.activeElement.compareDocumentPosition(found) & Node.DOCUMENT_POSITION_FOLLOWING));
      if (!isAhead) await page.keyboard.down("Shift");
      for (let presses = 0; !(await isThere()); presses++) {
        if (presses > 200) throw new Error(`Tab does not reach ${selector}`);
        await page.keyboard.press("Tab");
      }
      if (!isAhead) await page.keyboard.up("Shift");
      await page.keyboard.press(key);
    }),
    pasteCode: settling(async (code) => {
      await page.focus(".cm-content");
      await page.keyboard.down("Control");
      await page.keyboard.press("a");
      await page.keyboard.up("Control");
      await page.$eval(".cm-content", (editor, pasted) => {
        const event = new Event("paste", { bubbles: true, cancelable: true });
        editor.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => pasted } }));
      }, code);
    }),
    code: () => page.evaluate(() => history.state.position.code),
    /** Of each report. */
    verdicts: () => page.$$eval("#reports article", (all) => all.map(({ dataset }) => [dataset.verdict ?? "refused", dataset.cause].filter(Boolean).join(" "))),
    select: settling((selector, value) => page.select(selector, value)),
    press: settling((key) => page.keyboard.press(key)),
    type: settling((text) => page.keyboard.type(text)),
    open: settling((fragment) => page.goto("about:blank").then(() => page.goto(address + fragment))),
    reload: settling(() => load(() => page.evaluate(() => void setTimeout(() => location.reload())))),
    chooseLanguage: settling((tag) => load(() => page.$eval("#lang", (list, chosen) => {
      list.value = chosen;
      setTimeout(() => ["input", "change"].forEach((kind) => list.dispatchEvent(new Event(kind, { bubbles: true }))));
    }, tag))),
    goBack: settling(() => page.evaluate(() => new Promise((arrive) => {
      addEventListener("popstate", () => arrive(), { once: true });
      history.back();
    }))),
    link: () => page.evaluate(() => location.hash),
    field: (name) => page.evaluate((wanted) => new URLSearchParams(location.hash.slice(1)).get(wanted), name),
    text: (selector) => page.$eval(selector, (found) => (found.checkVisibility() ? found.innerText : "")),
    value: (selector) => page.$eval(selector, (found) => found.value),
    count: (selector) => page.$$eval(selector, (found) => found.length),
    coins: () => page.$$eval("#rows .coin", (coins) => coins.map((coin) => coin.textContent).join(" ")),
    box: (selector) => page.$eval(selector, (found) => found.getBoundingClientRect().toJSON()),
    /** On the screen now, and under nothing. */
    isInSight: (selector) =>
      page.$eval(selector, (found) => {
        const { left, right, top, bottom } = found.getBoundingClientRect();
        return found.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      }),
  };
}
