// Holds the page to the command, on many solutions: `npm run parity -- [FOLDER]`. It takes too long for every change.
// They are those of the command's tests, and those in any FOLDER, which has a folder for each problem.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";

import { onCheckPageInEach } from "./browser.js";
import { command, root } from "./built.js";
import { samplesIn } from "./samples.js";

function rightSolutions() {
  const all = ["python", "node"].flatMap((name) => samplesIn(join(root, `crates/coinrow-cli/tests/solutions/${name}.txt`)));
  return all.flatMap(({ header, code }) => {
    const [name, , problem, verdict, ...extras] = header.split(" ");
    const named = extras.find((extra) => extra.startsWith("--function="))?.split("=")[1] ?? "";
    // Those are right only on the sample.
    return verdict === "passed" && name !== "flips_in_javascript" ? [{ name, problem, code, named }] : [];
  });
}

/** With what the command says of each. */
function wrongSolutions(folder) {
  return readdirSync(folder, { recursive: true }).filter((name) => /\.(py|js)$/.test(name)).map((name) => {
    const [scratch, code, problem] = [mkdtempSync(join(tmpdir(), "coinrow-")), readFileSync(join(folder, name), "utf8"), dirname(name)];
    writeFileSync(join(scratch, basename(name)), code);
    const { verdict, cause } = JSON.parse(spawnSync(command, ["check", problem, basename(name), "--json", "--fixed", "mended"], { cwd: scratch }).stdout);
    const mended = existsSync(join(scratch, "mended")) ? readFileSync(join(scratch, "mended"), "utf8") : null;
    rmSync(scratch, { recursive: true });
    return { name, problem, code, expected: [[verdict, cause].filter(Boolean).join(" "), mended] };
  });
}

const wrong = process.argv[2] ? wrongSolutions(process.argv[2]) : [];

onCheckPageInEach("wrong solutions get the command's cause and patch", "", async ({ page, pasteCode, select, click, verdicts }) => {
  const got = [];
  for (const { name, problem, code } of wrong) {
    await pasteCode(code);
    await select("#problem", problem);
    await click("#run");
    got.push([name, String(await verdicts()), await page.evaluate(() => history.state.checked.parts[0].mended)]);
  }
  assert.deepEqual(got, wrong.map(({ name, expected }) => [name, ...expected]));
});

onCheckPageInEach("right solutions pass, or are said to be beyond the browser", "", async ({ page, pasteCode, select, fill, click, verdicts, text }) => {
  const accused = [];
  await page.click("#check-options summary");
  for (const { name, problem, code, named } of rightSolutions()) {
    await pasteCode(code);
    await select("#problem", problem);
    await fill("#function", named);
    await click("#run");
    const [verdict, report] = [String(await verdicts()), await text("#reports")];
    console.log(`${name}: ${report.split("\n", 1)[0]}`);
    if (verdict !== "passed" && !(verdict === "refused" && report.includes("coinrow command"))) accused.push(`${name}: ${report}`);
  }
  assert.deepEqual(accused, []);
});
