// Drives the workbench and a feedback page on games from rules files, in both languages.
// node workbench-rules.mjs PATH_TO_SAKUSEN [SCREENSHOT_FOLDER]

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { myplay } from "./workbench-rig.mjs";
import { downloaded, hasTurns, sees, shows, tour } from "./workbench-tour.mjs";

/** @typedef {import("./workbench-tour.mjs").Visit} Visit */

const LOWEST = myplay("moves(board, 1)[0]");
/** Each side has one stone, which steps to any empty neighbour. The cell that it leaves becomes nobody's. */
const ISLANDS = `const TITLE = "Islands";
const TITLE_JA = "浮島";
const WIDTHS = [4];
const WHITE_SEES = "mirrored";
fn start_board(width) { [0, 3, 3, 0, 1, 0, 0, 2, 0, 0, 0, 0] }
fn legal_moves(board, width) {
    let from = board.index_of(1);
    let found = [];
    for to in 0..board.len() {
        if board[to] == 0 && abs(to / width - from / width) <= 1 && abs(to % width - from % width) <= 1 { found.push([from, to]); }
    }
    found
}
fn play(board, width, step) { board[step[0]] = 3; board[step[1]] = 1; board }
fn result(board, width) { if legal_moves(board, width).is_empty() { "loss" } }
`;
const ISLANDS_ASSIGNMENT = `format = 1\ntitle = "浮島"\n${["first", "second"].map((seat) =>
  `[[test]]\ngame = "islands.rhai"\nopponent = "expert"\nwidth = 4\nseat = "${seat}"\npoints = 10\nnone = 0.0\nfull = 1.0\n`).join("")}`;

/** @param {string} name */
const shipped = (name) => fs.readFileSync(new URL(`../../rules/${name}.rhai`, import.meta.url), "utf8");

/** @type {(visit: Visit, cell: number) => Promise<void>} */
const click = ({ page }, cell) => page.locator(`.handle[data-cell="${cell}"]`).click();

/**
 * Has the running workbench take up another game, and waits until the open page has too.
 * @param {Visit} visit
 * @param {string} file
 * @param {string} rules
 * @param {string[]} [flags]
 */
async function open({ page, rig }, file, rules, flags = ["--game", file]) {
  rig.write(file, rules);
  rig.write("mine.rhai", LOWEST);
  rig.run("web", "--no-open", "--json", "mine.rhai", ...flags);
  await page.waitForFunction((name) => sessionStorage.getItem("game") === name, file);
  await sees(page, ".loaded", "mine.rhai");
}

/** @param {Visit} visit */
async function placeStonesAndDraw(visit) {
  const { page, rig, look, press } = visit;
  await open(visit, "tic_tac_toe.rhai", shipped("tic_tac_toe"));
  await page.goto(`${rig.url}#/play?opponent=perfect&seed=1`);
  await click(visit, 0);
  await shows(page, "100/020/000");
  await page.keyboard.press("h");
  await sees(page, ".hint");
  await look("tic-tac-toe-play");
  await page.goto(`${rig.url}#/watch?black=perfect&white=perfect&speed=fastest`);
  await sees(page, ".cell");
  await press("board-run");
  await sees(page, ".ending", visit.language === "ja" ? "引き分け" : "draw");

  await page.goto(`${rig.url}#/analysis?moves=0.4.8.2.6.3.7&at=3`);
  await sees(page, ".choices td", "%");
  assert.deepEqual([await page.locator(".cell.drawing").count(), await page.locator(".cell.losing").count()], [4, 2]);
  assert.equal(await page.locator(".mark.white").count(), 1);
  assert.equal((await page.locator("path.draw").getAttribute("d"))?.match(/M/g)?.length, 4);
  await sees(page, '.picked[data-cell="1"]');
  await look("tic-tac-toe-analysis");
}

/** @param {Visit} visit */
async function scorePinAndReport({ page, rig, look, press }) {
  await page.goto(`${rig.url}#/score`);
  await sees(page, ".total:not(.outdated)");
  await page.locator("a.result").last().click();
  await press("position-pin", ".detail .tile:first-child");
  await press("position-report", ".detail .tile:first-child");
  await sees(page, ".pins .verdict-line.bad");
  await look("tic-tac-toe-score");
  await page.goto(`${rig.url}#/report`);
  await page.locator("[name=title]").fill("三目");
  await sees(page, ".exhibit .better");
  await look("tic-tac-toe-report");
  const image = fs.readFileSync(await downloaded(page, () => press("position-image")));
  assert(image.readUInt32BE(20) > image.readUInt32BE(16), "three rows are taller than three columns are wide");
  assert.match(fs.readFileSync(await downloaded(page, () => press("report-save")), "utf8"), /<h1>三目/);
}

/** @param {Visit} visit */
async function chooseAmongAStonesMoves(visit) {
  const { page, rig, look, press } = visit;
  await open(visit, "hexapawn.rhai", shipped("hexapawn"));
  await page.locator(".exhibit").waitFor({ state: "detached" });
  assert.equal(await page.locator("[name=title]").inputValue(), "");
  await page.goto(`${rig.url}#/analysis?moves=6~3.1~4`);
  await shows(page, "202/120/011");
  await sees(page, ".choices td", "%");
  await click(visit, 8);
  await sees(page, ".prompt", "8");
  await look("hexapawn-choosing");
  await page.keyboard.press("Escape");
  await page.locator(".held").waitFor({ state: "detached" });
  await page.goto(`${rig.url}#/play?opponent=mine.rhai&moves=6~3.1~4&seed=1`);
  await page.locator('.view-play .handle[data-cell="8"]').press("Enter");
  await page.locator('.handle[data-cell="4"]').press("Enter");
  await hasTurns(page, 4);
  await sees(page, ".turn:nth-child(3)", "8→4");
  await press("board-undo");
  await shows(page, "202/120/011");
  await page.goto(`${rig.url}#/play?opponent=mine.rhai&moves=7~4.0~3&seed=1`);
  await shows(page, "022/210/101");
  await click(visit, 4);
  await shows(page, "021/200/101");
  await sees(page, ".ending");
  await look("hexapawn-won");
}

/** @param {Visit} visit */
async function passAndOutgrowTheSolver(visit) {
  const { page, rig, look } = visit;
  await open(visit, "othello.rhai", shipped("othello"));
  await page.goto(`${rig.url}#/play?opponent=random&start=1200/0000/1220/0000&seed=1`);
  await click(visit, 11);
  await hasTurns(page, 2);
  await sees(page, ".status", visit.language === "ja" ? "パス" : "passed");
  assert.equal(await page.locator(".cell.black.changed").count(), 2);
  await page.goto(`${rig.url}#/play?width=6&seed=1`);
  await sees(page, ".substitution", "random");
  await page.locator(".handle").first().click();
  await hasTurns(page, 2);
  await page.keyboard.press("h");
  await sees(page, ".no-analysis");
  await look("othello-play");
  await page.locator('.tab[href^="#/analysis"]').click();
  await sees(page, ".moves .no-analysis");
  await sees(page, ".handle.picked");
  await look("othello-analysis");
}

/** @param {Visit} visit */
async function cancelSolving(visit) {
  const { page, rig, look, press } = visit;
  await page.goto(`${rig.url}#/scripts`);
  await open(visit, "connect_four.rhai", shipped("connect_four").replace(/WIDTHS = \[4\]/, "WIDTHS = [5]"));
  await page.goto(`${rig.url}#/analysis`);
  await sees(page, ".moves progress[value]");
  await click(visit, 17);
  await shows(page, "00000/00000/00000/00100");
  await look("connect-four-solving");
  await press("cancel", ".moves");
  await sees(page, ".moves .cancelled");
  await click(visit, 12);
  await shows(page, "00000/00000/00200/00100");
  await sees(page, ".moves .cancelled");
}

/** @param {Visit} visit */
async function editTheRules(visit) {
  const { page, rig, look } = visit;
  rig.write("islands.toml", ISLANDS_ASSIGNMENT);
  await open(visit, "islands.rhai", ISLANDS, ["--assignment", "islands.toml"]);
  await sees(page, ".choices td", "%");
  await click(visit, 4);
  await look("islands-choosing");
  await click(visit, 9);
  await shows(page, "0330/3002/0100");
  await page.goto(`${rig.url}#/analysis`);
  rig.write("islands.rhai", ISLANDS.replace("[0, 3, 3, 0,", "[3, 0, 0, 3,"));
  await shows(page, "3003/1002/0000");
  rig.write("islands.rhai", ISLANDS.replace("let found", "let let found"));
  await sees(page, ".load-error", "islands.rhai:8");
  await look("rules-do-not-load");
  rig.write("islands.rhai", ISLANDS.replace('{ "loss" }', "{ }"));
  await page.locator(".load-error").waitFor({ state: "detached" });
  await sees(page, ".moves .fault");
  await look("rules-broken");
  rig.write("islands.rhai", ISLANDS);
  await sees(page, ".choices td", "%");

  await page.locator('a[href^="#/setup"]').click();
  await sees(page, ".view-setup .handle");
  await click(visit, 1);
  await shows(page, "0030/1002/0000");
  await look("islands-setup");
  await page.goto(`${rig.url}#/practice`);
  await sees(page, ".puzzle .handle");
  await page.locator(".puzzle .handle").click();
  await page.locator(".puzzle .empty .handle").first().click();
  await sees(page, ".puzzle .verdict-line.bad");
  await look("islands-practice");
}

/** @param {Visit} visit */
async function findThePinsAgain(visit) {
  const { page, rig } = visit;
  await open(visit, "tic_tac_toe.rhai", shipped("tic_tac_toe").replace("const TITLE", "// Edited.\nconst TITLE"));
  await page.goto(`${rig.url}#/score`);
  await sees(page, ".pins .verdict-line.bad");
  await page.goto(`${rig.url}#/report`);
  await sees(page, ".exhibit .better");
  assert.equal(await page.locator("[name=title]").inputValue(), "三目");
}

/** @param {Visit} visit */
async function readTheFeedback({ page, rig, language, look }) {
  rig.run("grade", "mine.rhai", "--assignment", "islands.toml", "--out", "grades", "--lang", language);
  const pages = fs.readdirSync(path.join(rig.folder, "grades"), { recursive: true, encoding: "utf8" });
  await page.goto(pathToFileURL(path.join(rig.folder, "grades", pages.find((it) => /mine.*\.html$/.test(it)) ?? "")).href);
  const replay = page.locator(".replay").first();
  assert.equal(await replay.locator(".nobodys").count(), 2);
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  assert(await replay.locator(".nobodys").count() > 2);
  await look("islands-feedback", { hasEnglishData: true });
}

await tour([placeStonesAndDraw, scorePinAndReport, chooseAmongAStonesMoves, passAndOutgrowTheSolver, cancelSolving, editTheRules, findThePinsAgain, readTheFeedback]);
