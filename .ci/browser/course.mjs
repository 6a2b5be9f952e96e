// Reads a course's pages, in both languages: the next step, marks, copies and a tournament's replays.
// node course.mjs PATH_TO_SAKUSEN [SCREENSHOT_FOLDER]

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { myplay } from "./workbench-rig.mjs";
import { sees, tour } from "./workbench-tour.mjs";

/** @typedef {import("./workbench-tour.mjs").Visit} Visit */

/** Its names, titles and comments are English. `tests/views` checks these pages on a Japanese class. */
const SAMPLE_CLASS = { hasEnglishData: true };

/** @param {string} name */
const project = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

/** @type {(visit: Visit, line: string) => unknown} */
const run = ({ rig, language }, line) =>
  execFileSync(rig.program, [...line.split(" "), "--lang", language], { cwd: rig.folder, stdio: "pipe" });

/** @type {(visit: Visit, name: string) => Promise<unknown>} */
const open = ({ page, rig }, name) => page.goto(pathToFileURL(path.join(rig.folder, name)).href);

/** @param {Visit} visit */
async function nextStep(visit) {
  const { page, rig, look, language } = visit;
  const [first, second, third] =
    language === "ja"
      ? ["1. 動かせる石を選ぶ", "2. 番号の小さいマスから", "3. 番号の大きいマスから"]
      : ["1. a legal move", "2. lowest cell first", "3. highest cell first"];
  run(visit, "init --assignment assignment.toml");
  await page.request.post(`${rig.url}ask/load`, { data: { script: "step1.rhai" } });
  await page.goto(`${rig.url}#/score`);
  await sees(page, ".next-step", first);
  rig.write("step2.rhai", myplay("moves(board, 1)[-1]"));
  rig.write("step1.rhai", myplay("moves(board, 1)[0]"));
  await sees(page, ".next-step", second);
  await look("next-step");
  rig.write("step2.rhai", myplay("moves(board, 1)[0]"));
  await sees(page, ".next-step", third);
  await sees(page, ".loaded", "step2.rhai");
  await sees(page, ".saves", "10.00");
  await sees(page, ".totals .change", "+10.00");
  await look("exercise-saves");
  rig.write("step2.rhai", "let x = ;");
  await sees(page, ".notice.load-error");
  await sees(page, ".total:not(.outdated)", "20.00");
  await page.locator(".result", { hasText: "/ 15" }).first().click();
  await sees(page, ".loaded", "step7.rhai");
  await page.locator(".summary select").selectOption("step1.rhai");
  await sees(page, ".loaded", "step1.rhai");
}

/** @param {Visit} visit */
async function marksAndCopies(visit) {
  const { page, rig, look } = visit;
  fs.cpSync(project("examples/class"), path.join(rig.folder, "c"), { recursive: true });
  fs.cpSync(project("tests/data/disguises"), path.join(rig.folder, "2025"), { recursive: true });
  fs.cpSync(project("tests/data/disguises/swapped_lets.rhai"), path.join(rig.folder, "c/submissions/studentf_106_9020_a.rhai"));
  run(visit, "grade c/submissions --assignment c/assignment.toml --roster c/roster.csv --marks c/marks.csv --archive 2025 --no-shipped");
  await open(visit, "grades/index.html");
  await sees(page, "td", "One bracket short");
  await page.locator("details:has(.side-by-side) > summary").last().click();
  await sees(page, ".side-by-side:visible .marked");
  await look("class", SAMPLE_CLASS);
  await open(visit, "grades/feedback/studentc_103.html");
  await sees(page, "main", "One bracket short");
  await look("marked", SAMPLE_CLASS);
}

/** @param {Visit} visit */
async function replays(visit) {
  const { page, look } = visit;
  const games = { jump: "c/submissions greedy --assignment c/assignment.toml --aliases", numeron: "sequential minimax optimal" };
  for (const [game, players] of Object.entries(games)) {
    run(visit, `tournament ${players} --games 4 --out ${game}`);
    await open(visit, `${game}/tournament.html`);
    assert(!(await page.content()).includes("studenta"));
    await page.locator(".opens-games tbody tr:first-child > :last-child").click();
    const dialog = page.locator("dialog[open]");
    const before = await dialog.innerText();
    for (let turn = 0; turn < 5; turn++) await page.keyboard.press("ArrowRight");
    assert.notEqual(await dialog.innerText(), before);
    await look(`replay-${game}`, SAMPLE_CLASS);
    await page.keyboard.press("Escape");
    assert.equal(await dialog.count(), 0);
  }
}

await tour([nextStep, marksAndCopies, replays], { text: fs.readFileSync(project("src/scoring/assignment/jump-steps.toml"), "utf8") });
