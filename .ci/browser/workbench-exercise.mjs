// Takes a student through an exercise in the workbench, with restarts on the way, in both languages.
// node workbench-exercise.mjs PATH_TO_SAKUSEN [SCREENSHOT_FOLDER]

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { myplay } from "./workbench-rig.mjs";
import { sees, tour } from "./workbench-tour.mjs";

/** @typedef {import("./workbench-tour.mjs").Visit} Visit */

const LOWEST = myplay("moves(board, 1)[0]");
const HIGHEST = myplay("moves(board, 1)[-1]");
const COMMENT = "first line\n\n    indented";

/** @param {Visit} visit */
async function undoAStep({ page, rig, look, press }) {
  await press("write-starters");
  await sees(page, ".loaded", "step1.rhai +6");
  await page.locator('.tab[href^="#/score"]').click();
  await sees(page, ".total:not(.outdated)", "0.00");
  await look("exercise-start");
  const starter = fs.readFileSync(path.join(rig.folder, "step3.rhai"), "utf8");
  for (const [file, text, total, change] of [
    ["step1.rhai", LOWEST, "10.00", "▲ +10.00"], ["step2.rhai", LOWEST, "20.00", "▲ +10.00"],
    ["step3.rhai", HIGHEST, "30.00", "▲ +10.00"], ["step3.rhai", starter, "20.00", "▼ −10.00"],
  ]) {
    rig.write(file, text);
    await sees(page, ".total:not(.outdated)", total);
    await page.locator(".remark", { hasText: file }).filter({ hasText: change }).waitFor();
  }
  await look("exercise-undone");
}

/** @param {Visit} visit */
async function pinStaysWithItsFile({ page, rig, look, press }) {
  rig.write("step7.rhai", LOWEST);
  await sees(page, ".remark", "step7.rhai");
  await page.locator('.result[data-key="7. against greedy"]').click();
  await sees(page, ".detail .tile");
  const board = (await page.locator(".detail .board").first().getAttribute("aria-label"))?.split(" ").at(-1);
  const better = await page.locator(".detail .tile .better").first().textContent();
  rig.write("step4.rhai", myplay(`if board == [${[...board?.replace("/", "") ?? ""]}] { ${better} } else { moves(board, 1)[0] }`));
  await sees(page, ".remark", "step4.rhai");
  await press("position-pin", ".detail .tile:first-child");
  await press("position-report", ".detail .tile:first-child");
  await sees(page, ".pins .verdict-line.bad", "step7.rhai");
  await look("exercise-pin");
  await page.locator(".pins select").selectOption("step4.rhai");
  await sees(page, ".pins .verdict-line.good", "step4.rhai");
  await page.locator(".pins .tile").nth(1).waitFor({ state: "detached" });
  await page.locator(".pins select").selectOption("step7.rhai");
  await sees(page, ".pins .verdict-line.bad", "step7.rhai");
  await page.locator(".pins .tile").nth(1).waitFor({ state: "detached" });
  await press("score-lost-game");
  await sees(page, ".script-verdict > p", "step7.rhai");
}

/** @param {Visit} visit */
async function aSaveLeavesTheCaret({ page, rig, look }) {
  await page.goto(`${rig.url}#/report`);
  await sees(page, ".included", "step7.rhai");
  const comment = page.locator("textarea");
  await comment.fill(COMMENT.replace("line", ""));
  await comment.evaluate((/** @type {HTMLTextAreaElement} */ it) => it.setSelectionRange(6, 6));
  await page.keyboard.type("li");
  rig.write("step5.rhai", LOWEST);
  await sees(page, ".loaded", "step5.rhai");
  await sees(page, ".exhibit .better");
  await page.keyboard.type("ne");
  assert.equal(await comment.inputValue(), COMMENT);

  await page.keyboard.insertText("x".repeat(20_000));
  await sees(page, ".exhibit [role=alert]", "20,000");
  await look("comment-too-long");
  await page.reload();
  await sees(page, ".exhibit [role=alert]", "20,000");
  assert.equal((await comment.inputValue()).length, COMMENT.length + 20_000);
  await comment.fill(COMMENT);
  await page.locator(".exhibit [role=alert]").waitFor({ state: "hidden" });
  await sees(page, ".exhibit .better");
}

/** @param {Visit} visit */
async function carryOn({ page, rig, language, look }) {
  await rig.stop();
  await sees(page, ".gone");
  await page.locator("[name=author]").fill("101");
  await page.goto("about:blank");
  await page.goto(`${await rig.start("--lang", language)}#/report`);
  await sees(page, ".exhibit .better");

  const { port } = new URL(rig.url);
  await rig.stop();
  const squatter = net.createServer((socket) => socket.destroy()).listen(Number(port), "127.0.0.1");
  await once(squatter, "listening");
  await rig.start("--lang", language).finally(() => squatter.close());
  assert.notEqual(new URL(rig.url).port, port);
  await page.goto(`${rig.url}#/report`);
  assert.deepEqual([await page.locator("textarea").inputValue(), await page.locator("[name=author]").inputValue()], [COMMENT, "101"]);
  await page.locator('.tab[href^="#/score"]').click();
  await sees(page, ".assignment", "jump-steps");
  await sees(page, ".pins .verdict-line.bad", "step7.rhai");
  await page.locator(".summary select").selectOption("step3.rhai");
  await sees(page, ".saves a:nth-child(2)", "★");
  await sees(page, ".total:not(.outdated)");
  await look("exercise-resumed");
}

/** @param {Visit} visit Each `look` at a Japanese page checks its words. */
async function everyView({ page, rig, look }) {
  const eachResult = async (/** @type {string} */ name) => {
    await page.goto(`${rig.url}#/score`);
    await sees(page, ".assignment", name);
    await sees(page, ".total:not(.outdated)");
    for (const [index, result] of (await page.locator("a.result").all()).entries()) {
      await result.click();
      await page.locator("a.result").nth(index).and(page.locator("[aria-current]")).waitFor();
      await page.locator(".detail .progress").waitFor({ state: "detached" });
      await look(`${name}-${index + 1}`);
    }
  };
  await eachResult("jump-steps");
  for (const [place, ready] of [
    ["scripts", ".files .tag"], ["play", ".handle"], ["watch", ".cell"], ["analysis?moves=2.6.11", ".script-verdict > p"], ["setup", ".handle"],
    ["practice?script=step7.rhai&opponent=greedy", ".puzzle .handle"], ["report", ".exhibit .better"], ["numeron?part=duel&first=b&player=sequential", ".answers"],
    ["numeron?part=sweep&player=sequential", ".figures"], ["numeron?part=tree&player=sequential", ".worst"], ["numeron?part=secret&secret=9876", ".guesses .good"],
  ]) {
    await page.goto(`${rig.url}#/${place}`);
    await sees(page, ready);
    await look(`view-${place.match(/^\w+|(?<=part=)\w+/g)?.join("-")}`);
  }
  rig.run("init", "--assignment", "numeron-exam");
  assert.equal(JSON.parse(rig.run("web", "--no-open", "--json", "--assignment", "numeron-exam")).url, rig.url);
  await eachResult("numeron-exam");
}

await tour([undoAStep, pinStaysWithItsFile, aSaveLeavesTheCaret, carryOn, everyView], { builtIn: "jump-steps" });
