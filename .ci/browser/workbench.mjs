// Drives the workbench's shell and its boards of Jump, in both languages.
// node workbench.mjs PATH_TO_SAKUSEN [SCREENSHOT_FOLDER]

import assert from "node:assert/strict";
import { myplay } from "./workbench-rig.mjs";
import { hasTurns, sees, shows, tour } from "./workbench-tour.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./workbench-tour.mjs").Visit} Visit */

const START = "111000222/111000222";
const LOWEST = myplay('let all = moves(board, 1);\n    print(`<b>can move</b>: ${all}`);\n    all[0]');
/** Of a game in which `LOWEST`, moving second, throws away a win. */
const OPENING = "6.2.7.1.5.0.15.3.4.2.16.1.3.2.1.5.14.4.13.3.15.11.12.10.11.9.6.5.8.7.10.6.17.4.14.13";
/** Black has no move. */
const BLOCKED = "020202111/000122211";
const HIGHEST = myplay("moves(board, 1)[-1]");

/** @param {Page} page */
const boardOf = async (page) => (await page.locator(".live").getAttribute("data-board")) ?? "";

/** @param {Visit} visit */
async function pickScripts({ page, rig, look, press }) {
  await page.locator(".files .aside").waitFor();
  await press("write-starters");
  await page.locator(".files .good").nth(1).waitFor();
  rig.write("mine.rhai", LOWEST);
  await page.reload();
  await page.locator('[data-script="mine.rhai"]').click();
  await page.locator(".files li", { hasText: "mine.rhai" }).locator(".good").waitFor();
  await page.locator(".loaded", { hasText: "mine.rhai +2" }).waitFor();
  await look("scripts");
}

/** @param {Visit} visit */
async function play({ page, rig, look, press }) {
  await page.locator('.tab[href^="#/play"]').click();
  const opponents = page.locator(".settings select").first();
  await opponents.focus();
  await opponents.selectOption("mine.rhai");
  await sees(page, ".players", "mine.rhai");
  assert.deepEqual(await opponents.locator("optgroup:last-child option").allTextContents(), ["jump.rhai", "mine.rhai"]);
  await page.keyboard.press("ArrowUp");
  await page.locator(".handle:focus").waitFor();
  assert.equal(await opponents.inputValue(), "mine.rhai");
  await page.locator('.handle[data-cell="2"]').click();
  await shows(page, "110102022/111000222");
  assert.match((await page.locator(".printed pre").textContent()) ?? "", /<b>can move/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await hasTurns(page, 4);
  const reached = await boardOf(page);
  await page.reload();
  await shows(page, reached);
  await page.keyboard.press("h");
  await page.locator(".cell.winning").first().waitFor();
  await look("play");
  await press("board-undo");
  await shows(page, "110102022/111000222");

  await page.goto(`${rig.url}#/play?opponent=perfect&width=9&first=white&seed=1`);
  await hasTurns(page, 1);
  await page.locator(".settings select").nth(1).selectOption("10");
  await page.locator(".cell").nth(19).waitFor();
  await page.goBack();
  await page.locator(".cell").nth(19).waitFor({ state: "detached" });
}

/** @param {Visit} visit */
async function watch({ page, rig, look, press }) {
  await page.goto(`${rig.url}#/watch?black=mine.rhai&white=expert&first=white&seed=3&moves=${OPENING}`);
  await hasTurns(page, 36);
  await press("board-step");
  await hasTurns(page, 37);
  await page.locator(".settings select").nth(2).selectOption("fastest");
  await press("board-run");
  await page.locator(".ending").waitFor();
  await look("watch");
}

/** @param {Visit} visit */
async function analyse({ page, look, press }) {
  const ending = await boardOf(page);
  await page.locator('.tab[href^="#/analysis"]').click();
  await page.locator(".view-analysis .mark").first().waitFor();
  await shows(page, ending);
  await page.locator(".turn:nth-child(even)", { hasText: "✗" }).first().click();
  await page.locator(".turn.upcoming").waitFor();
  const beforeTheMistake = page.url();
  await page.keyboard.press("End");
  await page.locator(".mark.black").first().click();
  assert.equal(page.url(), beforeTheMistake);
  await page.locator(".script-verdict .bad").waitFor();
  await page.locator(".cell.losing .picked").waitFor();
  await page.locator(".choices td", { hasText: "100%" }).first().waitFor();
  const turning = await boardOf(page);
  await press("board-pin");
  await press("board-add-to-report");
  await look("analysis");

  await page.locator(".cell.winning .handle").first().click();
  await page.locator(".turn.branched").waitFor();
  await page.keyboard.press("b");
  await page.locator(".turn.branched").nth(1).waitFor();
  const inSideLine = await boardOf(page);
  await look("side-line");
  await page.keyboard.press("Escape");
  await shows(page, turning);
  assert.equal(await page.locator(".table [aria-pressed=true]").count(), 2);
  await page.goBack();
  await shows(page, inSideLine);
  await page.reload();
  await shows(page, inSideLine);
  await page.goForward();
  await shows(page, turning);
  await page.keyboard.press("Home");
  await shows(page, START);
}

/** @param {Visit} visit */
async function analyseTruthfully({ page, rig, language, look, press }) {
  const [black, white, played, tried] = language === "ja" ? ["黒", "白", "実戦", "試した手"] : ["Black", "White", "played", "tried"];
  await page.goto(`${rig.url}#/analysis?black=you&white=jump.rhai&moves=2&at=0`);
  await sees(page, ".script-verdict > p", "jump.rhai");
  await sees(page, ".choices th", black);
  await sees(page, ".choices .tag", played);
  await page.keyboard.press("End");
  await sees(page, ".choices th", white);
  await page.keyboard.press("b");
  await hasTurns(page, 2);
  await page.keyboard.press("ArrowLeft");
  await sees(page, ".choices .tag", tried);
  await press("board-add-to-report");
  await sees(page, ".table [aria-pressed=true]");
  await look("tried");
  await page.locator('.tab[href^="#/report"]').click();
  await sees(page, ".exhibit:last-child .halves p", tried);

  await page.goto(`${rig.url}#/analysis?start=${BLOCKED}&first=black&at=0`);
  await hasTurns(page, 1);
  await page.keyboard.press("b");
  await sees(page, ".choices th", white);
  await page.keyboard.press("b");
  await page.locator(".turn").nth(1).waitFor();
}

/** @param {Visit} visit */
async function openOthers({ page, rig, look, press }) {
  rig.run(..."match mine.rhai perfect --width 9 --first b --replay 1 --seed 1 --save .".split(" "));
  await page.reload();
  await page.locator("select:has(option[value$='.toml'])").selectOption({ index: 1 });
  await page.locator(".players", { hasText: "perfect" }).waitFor();
  await page.locator('a[href^="#/setup"]').click();
  await page.locator('.view-setup [data-cell="0"]').click();
  await page.locator('[data-cell="4"]').click();
  await shows(page, "011010222/111000222");
  await page.locator(".notation").fill("111100222/111000222");
  await page.locator(".view-setup .bad").waitFor();
  await look("setup");
  await page.locator(".view-setup select").selectOption("black");
  await page.locator(".notation").fill("220200111/222001011");
  await shows(page, "220200111/222001011");
  await press("board-play-from-here");
  await page.locator('.view-play .handle[data-cell="14"]').click();
  await page.locator(".ending").waitFor();
}

/** @param {Visit} visit */
async function saveAndBreak({ page, rig, look, press }) {
  await page.goto(`${rig.url}#/analysis`);
  await page.locator(".script-verdict", { hasText: "2→3" }).waitFor();
  rig.write("mine.rhai", HIGHEST);
  await page.locator(".script-verdict", { hasText: "11→12" }).waitFor();
  rig.write("mine.rhai", myplay("let all = moves(board, 1)\n    all[0] // <img src=x>"));
  await page.locator(".load-error .source .marked").waitFor();
  assert.equal(await page.locator(".load-error img").count(), 0);
  await page.locator('.handle[data-cell="2"]').click();
  await page.locator(".script-verdict", { hasText: "15→14" }).waitFor();
  await look("broken");
  rig.write("mine.rhai", `let s = "x"; loop { s.pad(100000, 'y'); s.clear(); }\n${LOWEST}`);
  await page.locator(".loading").waitFor();
  await page.keyboard.press("Home");
  await shows(page, START);
  await press("cancel");
  await page.locator(".loading").waitFor({ state: "detached" });
  rig.write("mine.rhai", myplay("moves(board, 1)[7]"));
  await page.locator(".script-verdict .fault").waitFor();
  await look("fault");
  rig.write("mine.rhai", myplay("loop {}"));
  await page.locator(".faulty .source", { hasText: "loop" }).waitFor({ state: "attached" });
  await sees(page, ".loaded", "✗ mine.rhai");
  await page.locator(".faulty summary").click();
  await look("endless");
  rig.write("mine.rhai", HIGHEST);
}

/** @param {Visit} visit */
async function outliveTheProgram({ page, rig, look }) {
  const language = await page.locator("html").getAttribute("lang");
  await page.locator(".language").click();
  await page.locator(`html:not([lang=${language}])`).waitFor();
  await page.locator(".script-verdict", { hasText: "11→12" }).waitFor();
  await rig.stop();
  await page.locator(".gone").waitFor();
  await look("gone");
  rig.write("mine.rhai", LOWEST);
  await rig.start();
  await page.locator(".gone").waitFor({ state: "detached" });
  await sees(page, ".loaded", "✓ mine.rhai +2");
  await page.locator(".script-verdict", { hasText: /mine\.rhai.+2→3/ }).waitFor();
}

await tour([pickScripts, play, watch, analyse, analyseTruthfully, openOthers, saveAndBreak, outliveTheProgram]);
