// Drives the workbench's score, practice, report and Numeron, in both languages.
// node workbench-study.mjs PATH_TO_SAKUSEN [SCREENSHOT_FOLDER]

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { myplay } from "./workbench-rig.mjs";
import { downloaded, sees, tour } from "./workbench-tour.mjs";

/** @typedef {import("./workbench-tour.mjs").Visit} Visit */

const MARKUP = "<img src=x>";
const COMMENT = `It opens a gap.\n\n    ${MARKUP}  \`x\``;
/** Three tests are quicker than the exercise's twelve. */
const ASSIGNMENT = `format = 1\ntitle = "Jump"\n${[["greedy", 10, "first"], ["greedy", 9, "second"], ["random", 9, "first"]].map(([opponent, width, seat]) =>
  `[[test]]\ngame = "jump"\nopponent = "${opponent}"\nwidth = ${width}\nseat = "${seat}"\npoints = 10\nnone = 0.0\nfull = 1.0\n`).join("")}`;
const LOWEST = myplay(`moves(board, 1)[0] // ${MARKUP}`);
const HIGHEST = myplay("moves(board, 1)[-1]");
/** @param {string} last What it does with `left`, the numbers that fit. */
const guesser = (last) => `fn make_guess(history) {\n    let left = candidates(history);\n    if left.is_empty() { return -1; }\n    ${last}\n}\n`;

/** @type {(visit: Visit, script: string, text: string) => Promise<void>} */
async function load({ page, rig }, script, text) {
  rig.write(script, text);
  await page.request.post(`${rig.url}ask/load`, { data: { script } });
  await sees(page, ".loaded", script);
}

/** @param {Visit} visit */
async function score(visit) {
  const { page, rig, look, press } = visit;
  await load(visit, "mine.rhai", LOWEST);
  await page.goto(`${rig.url}#/score`);
  await sees(page, ".total:not(.outdated)");
  assert.equal(await page.locator(".scores a.result").count(), 3);
  await page.locator('.result[data-key="greedy, width 10, first"]').click();
  await press("position-pin", ".detail .tile:first-child");
  await press("position-report", ".detail .tile:first-child");
  await press("position-report", ".detail .tile:nth-child(2)");
  await sees(page, ".pins .verdict-line.bad");
  await press("score-lost-game");
  await sees(page, ".view-analysis .turn.upcoming");
  await page.goBack();
  await page.reload();
  await sees(page, ".pins .verdict-line.bad");
  await sees(page, ".saves a");

  const board = (await page.locator(".pins .board").getAttribute("aria-label"))?.split(" ").at(-1);
  const better = await page.locator(".pins .better").first().textContent();
  rig.write("mine.rhai", myplay(`if board == parse_board("${board}") { ${better} } else { moves(board, 1)[-1] }`));
  await sees(page, ".pins .verdict-line.good .tag");
  await sees(page, ".saves a:nth-child(2)");
  await sees(page, ".result .change");
  await sees(page, ".detail .tile");
  await look("score");

  await page.locator(".saves a").last().click();
  await sees(page, ".version .source", MARKUP);
  rig.write("mine-v1.rhai", "taken");
  await press("score-write-out");
  await sees(page, ".version .good", "mine-v1-2.rhai");
  assert.deepEqual(["mine-v1.rhai", "mine-v1-2.rhai"].map((it) => fs.readFileSync(path.join(rig.folder, it), "utf8")), ["taken", LOWEST]);
  await look("version");
}

/** @param {Visit} visit */
async function cancelARunaway({ page, rig, look, press }) {
  await page.goto(`${rig.url}#/score`);
  rig.write("mine.rhai", myplay('let s = "x"; loop { s.pad(1000000, \'y\'); s.clear(); }'));
  await sees(page, ".result.waiting");
  await press("cancel", ".card:has(.scores)");
  await sees(page, ".cancelled");
  await sees(page, ".total strong", "–");
  await look("cancelled");
  rig.write("mine.rhai", HIGHEST);
  await sees(page, ".saves a:nth-child(4)");
  await sees(page, ".total:not(.outdated)");
}

/** @param {Visit} visit */
async function keepQuickSaves({ page, rig }) {
  await page.goto(`${rig.url}#/play`);
  for (const text of [LOWEST, "fn myplay(", HIGHEST, LOWEST, HIGHEST].map((it, index) => `${it}// ${index}\n`)) {
    rig.write("mine.rhai", text);
    await page.waitForTimeout(150);
  }
  await page.goto(`${rig.url}#/score`);
  await sees(page, ".saves a:nth-child(4) strong", /\d/);
  await sees(page, ".saves a:nth-child(8):last-child");
}

/** @param {Visit} visit */
async function practiseWithChance({ page, rig }) {
  rig.write("any.rhai", myplay("let all = moves(board, 1);\n    all[rand(all.len())]"));
  await page.goto(`${rig.url}#/practice?opponent=greedy&script=any.rhai`);
  await page.reload();
  await sees(page, ".puzzle .handle");
  await page.locator(".view-practice .progress").waitFor({ state: "detached" });
  const count = await page.locator(".numbered a").count();
  for (let number = 2; number <= count; number++) {
    await page.locator('[data-key="step 1"]').click();
    await sees(page, ".numbered [aria-current]", new RegExp(`\\b${number}$`));
  }
  assert(count > 1 && await page.locator('[data-key="step 1"]').isDisabled());
}

/** @param {Visit} visit */
async function practise({ page, rig, look, press }) {
  await page.goto(`${rig.url}#/practice?opponent=greedy`);
  await sees(page, ".puzzle .handle");
  assert.equal(await page.locator(".puzzle :is(.better, .wrong, .good, .bad)").count(), 0);
  await look("practice");
  await page.locator(".puzzle .handle").last().click();
  await sees(page, ".puzzle .verdict-line.bad");
  assert.equal(await page.locator(".puzzle .better").count(), 0);
  await press("practice-show");
  await page.reload();
  const better = await page.locator(".puzzle .better").first().textContent();
  await page.locator(".numbered a").first().click();
  await page.locator(`.puzzle .handle[data-cell="${better}"]`).press("Enter");
  await sees(page, ".puzzle .verdict-line.good");
  await sees(page, ".numbered .good");
  await look("practice-solved");
}

/** @param {Visit} visit */
async function writeUp({ page, rig, look, press }) {
  await page.goto(`${rig.url}#/report`);
  await page.locator("[name=author]").fill(`Ann ${MARKUP}`);
  await page.locator("textarea").first().fill(COMMENT);
  await press("report-down", ".exhibit:first-child");
  await page.waitForFunction(() => document.querySelectorAll("textarea")[1].value !== "");
  await press("report-remove", ".exhibit:last-child");
  await page.locator(".exhibit").nth(1).waitFor({ state: "detached" });
  await press("report-restore");
  await page.locator(".exhibit").nth(1).waitFor();
  await page.reload();
  await sees(page, ".exhibit:last-child .better");
  await look("report");
  const image = fs.readFileSync(await downloaded(page, () => press("position-image", ".exhibit:first-child")));
  assert.deepEqual([image.toString("latin1", 1, 4), image.readUInt32BE(16)], ["PNG", 1200]);
  const saved = path.join(rig.folder, "report.html");
  fs.copyFileSync(await downloaded(page, () => press("report-save")), saved);
  await page.goto(pathToFileURL(saved).href);
  assert.equal(await page.locator("section:nth-child(2) .comment div").innerText(), COMMENT);
  assert.deepEqual([await page.locator(".diagram .wrong").count(), await page.locator("img").count()], [2, 0]);
  await page.emulateMedia({ media: "print" });
  await look("report-printed");
  await page.emulateMedia({ media: null });
  await page.goto(rig.url);
}

/** @param {Visit} visit */
async function duel(visit) {
  const { page, rig, look } = visit;
  /** @param {string} code */
  const type = async (code) => {
    await page.locator(".code-input").fill(code);
    await page.keyboard.press("Enter");
  };
  await load(visit, "fit.rhai", `${guesser(`print("${MARKUP}");\n    left[0]`)}fn set_answer() { 9876 }\n`);
  await page.goto(`${rig.url}#/numeron`);
  await type("1123");
  await sees(page, ".job .bad");
  for (const guess of ["０１２３", "4567"]) {
    await type(guess);
    await sees(page, ".answers");
    await page.keyboard.press("Enter");
    await page.locator(".parts .tab").nth(3).click();
    await sees(page, ".one-secret");
    await page.locator(".parts .tab").first().click();
    await sees(page, ".answers");
    await look("duel");
    await page.locator(".answers .button").first().click();
  }
  await sees(page, ".duel-stage .bad");
  await page.reload();
  await sees(page, ".duel-stage", "-1");
  await look("contradiction");
  await type("4567");
  await sees(page, ".duel-stage", "9876");
  await sees(page, ".duel-stage .note");
  assert.equal(await page.locator("main img").count(), 0);
  await page.goBack();
  await sees(page, ".duel-stage", "-1");

  await page.goto(`${rig.url}#/numeron?player=fit.rhai&seed=1&steps=g9876.a0123-00`);
  await sees(page, ".duel-stage .verdict-line.good");
  await look("duel-won");
  await type("0123");
  await sees(page, ".duel-stage .note", "0123");
  await sees(page, ".duel-stage .checked", "0123");
  await look("duel-checked");
}

/** @param {Visit} visit */
async function secrets({ page, rig, look }) {
  await page.locator(".parts .tab").nth(1).click();
  await sees(page, ".figures", /28,024.+26,274/);
  await look("sweep");
  await page.locator(".hardest a").first().click();
  await sees(page, ".guesses tr:nth-child(9) .good");
  await look("secret");
  await page.locator(".parts .tab").nth(2).click();
  await page.locator('[data-key="00"]').click();
  await page.locator('[data-key="00-12"]').click();
  await page.reload();
  await sees(page, ".branch .branch .branch .code", "4658");
  await sees(page, ".worst");
  assert.equal(await page.locator(".tree .note").count(), 0);
  await look("tree");
  rig.write("fit.rhai", guesser("left[rand(left.len())]"));
  await sees(page, ".tree .note");
}

/** @param {Visit} visit */
async function aScriptThatIsNotLoaded({ page, rig }) {
  rig.write("other.rhai", guesser("left[0]"));
  await page.goto(`${rig.url}#/numeron?part=sweep&player=other.rhai`);
  await sees(page, ".figures", "28,024");
  rig.write("other.rhai", guesser("left[left.len() / 2]"));
  await sees(page, ".figures", "5.4722");
}

/** @param {Visit} visit workbench-released.json is what release 0.1.0 left in Chromium, with `FOLDER` for its folder. */
async function takeOverFromTheBrowser({ page, rig, language, look }) {
  const released = JSON.parse(fs.readFileSync(new URL("workbench-released.json", import.meta.url), "utf8"));
  const [folder, store] = [fs.realpathSync(rig.folder), path.join(rig.folder, ".sakusen")];
  const [pinned, reported, draft] = ["pinned", "reported", "report"].map((it) => JSON.parse(released[`1 ${it} FOLDER`]));
  const restart = async (/** @type {() => void} */ meanwhile) => {
    await page.goto("about:blank");
    await rig.stop();
    fs.rmSync(store, { recursive: true });
    meanwhile();
    await page.goto(`${await rig.start("mine.rhai", "--lang", language)}#/report`);
    await sees(page, ".exhibit:nth-child(3) .better");
    assert.equal(await page.locator("textarea").first().inputValue(), draft.notes["110100222/111000222 white"]);
  };
  await page.evaluate((all) => all.forEach(([key, value]) => localStorage.setItem(key, value)),
    Object.entries(released).map(([key, value]) => [key.replace("FOLDER", folder), value]));

  await restart(() => fs.writeFileSync(store, ""));
  await sees(page, ".not-kept");
  await look("not-kept");
  assert.equal(await page.evaluate(() => localStorage.length), 3);

  await restart(() => {});
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  const moved = (/** @type {object} */ it) => ({ ...it, script: "mine.rhai", origin: "unknown", seed: null });
  assert.deepEqual(JSON.parse(fs.readFileSync(path.join(store, "notebook.json"), "utf8")).content, {
    pinned: pinned.map(moved), reported: reported.map(moved), omits_scripts: true, texts: { ...draft.notes, title: draft.title, author: draft.author },
  });
  await look("taken-over");
}

await tour([
  score, cancelARunaway, keepQuickSaves, practise, practiseWithChance, writeUp, duel, secrets, aScriptThatIsNotLoaded, takeOverFromTheBrowser,
], { text: ASSIGNMENT });
