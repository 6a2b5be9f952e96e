// Takes a student through a class's page, from its first view to the grading of their hand-in by the desktop program.
// node page-exercise.mjs PAGE.html SAKUSEN [SCREENSHOT_FOLDER]

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { enter } from "./page-prompt-rig.mjs";
import { checkPage, saveDownload, started, totalOf, typeScript, visit } from "./page-rig.mjs";
import { notJapanese } from "./workbench-japanese.mjs";
import { myplay } from "./workbench-rig.mjs";
import { sees } from "./workbench-tour.mjs";

/** @import { Page } from "playwright-core" */
/** @import { PageRig } from "./page-rig.mjs" */

const ASSIGNMENT = `format = 1
title = "Three in a row"
title_ja = "三目並べの課題"
seed = 7
due = 2031-05-01T12:00:00

[[test]]
name = "1. a legal move"
title_ja = "1. 指せる手を選ぶ"
file = "step1"
game = "rules.rhai"
width = 3
measure = "legal"
points = 20
hint = "Return one of \`moves(board, 1)\`."
hint_ja = "\`moves(board, 1)\` の中の 1 つを返してください。"

[[test]]
name = "2. against random"
title_ja = "2. 乱数で指す相手に勝つ"
file = "step2"
game = "rules.rhai"
width = 3
opponent = "random"
seat = "first"
points = 70
hint = "Win as often as you can."
hint_ja = "できるだけ多く勝ってください。"

[[test]]
name = "report"
title_ja = "レポート"
measure = "manual"
points = 10
`;
const LOWEST = myplay("moves(board, 1)[0]");
const CENTRE = `const FIRST = 4;\n${myplay("if board[FIRST] == 0 { FIRST } else { moves(board, 1)[0] }")}`;

/** @type {[place: string, ready: string][]} */
const BOARD_VIEWS = [
  ["task", ".rules .board"], ["score", ".total:not(.outdated)"], ["play", ".handle"], ["watch", "#view .cell"], ["analysis", ".script-verdict > p"], ["setup", ".handle"],
  ["practice?opponent=random", ".puzzle .handle"], ["debug", ".view-debug .card"], ["report", "[name=author]"], ["prompt", ".view-prompt :is(input, textarea)"], ["scripts", ".version-list"],
];

/** @param {PageRig} rig */
function classPage(rig) {
  rig.desktop.write("rules.rhai", fs.readFileSync(new URL("../../rules/tic_tac_toe.rhai", import.meta.url), "utf8"));
  rig.desktop.write("assignment.toml", ASSIGNMENT);
  return rig.exportClass("assignment.toml");
}

/** @type {(page: Page, file: string) => Promise<void>} */
const openFile = (page, file) => page.locator(".file-tab", { hasText: file }).click();

/** @type {(rig: PageRig, page: Page, views: [string, string][], reader: string) => Promise<void>} */
async function lookAtViews(rig, page, views, reader) {
  for (const [place, ready] of views) {
    await visit(page, place);
    await sees(page, ready);
    await rig.look(page, `${place.match(/^\w+|(?<=part=)\w+/g)?.join("-")}-${reader}`);
    assert.doesNotMatch(await page.locator("body").innerText(), /(?<!to see it again: |もう一度確かめるには: )sakusen [a-z]|own editor|this folder|このフォルダー/, place);
    if (await page.locator("html[lang=ja]").count() > 0) assert.deepEqual(await notJapanese(page), [], place);
  }
}

/** @param {PageRig} rig */
async function fromTheTaskToItsGrade(rig) {
  const page = await rig.open(await rig.profile(), classPage(rig));
  await sees(page, ".opening h2", "Three in a row");
  await sees(page, ".task-tests .current", "Return one of");
  await sees(page, ".view-task", "2031-05-01");
  await sees(page, ".cm-content", "fn myplay");
  assert.equal(await totalOf(page), 0);
  await rig.look(page, "first-visit");
  await lookAtViews(rig, page, [["score?test=1. a legal move", ".detail .fault"], ["task", ".task-tests"]], "starter");
  await visit(page, "score?test=1. a legal move");
  const again = /sakusen check .*/.exec(await page.locator(".detail .fault").first().innerText())?.[0] ?? "";
  await visit(page, "prompt");
  assert.match(await enter(page, again), /myplay returned -1/);
  // The log now echoes that command, which would be taken for the page's own words.
  await page.locator(".prompt-log").evaluate((it) => it.replaceChildren());
  await visit(page, "task");

  await typeScript(page, LOWEST);
  await sees(page, ".score-summary:not(.outdated) strong", "20.00");
  await sees(page, ".task-tests .points.good", "20.00");
  await sees(page, ".move-panel", "step1.rhai plays 0");
  await typeScript(page, "fn myplay(board, width) { let = }");
  await sees(page, ".file-tab .bad");
  assert.equal(await totalOf(page), 20);
  await page.locator(".hand-in").click();
  await sees(page, "dialog", "step1.rhai does not load");
  await rig.look(page, "broken-hand-in");
  await page.keyboard.press("Escape");
  await typeScript(page, LOWEST);

  await openFile(page, "step2.rhai");
  await typeScript(page, CENTRE);
  await sees(page, ".move-panel", "step2.rhai plays 4");
  await page.locator(".score-summary:not(.outdated) strong").filter({ hasNotText: /^20\.00$/ }).waitFor();
  const total = await totalOf(page);
  await visit(page, "analysis?moves=4.0");
  await sees(page, ".move-panel", "step2.rhai plays 1");
  await page.getByRole("button", { name: "Add to the report" }).click();
  await lookAtViews(rig, page, BOARD_VIEWS, "laptop");

  await visit(page, "score");
  await page.locator(".summary select").selectOption("step1.rhai");
  await sees(page, ".file-tab[aria-current]", "step1.rhai");
  await openFile(page, "step2.rhai");
  await page.locator(".tune").click();
  await page.locator(".view-prompt :is(input, textarea)").press("Enter");
  await sees(page, ".view-prompt :is(table, pre)", /FIRST[\s\S]*best/);
  await rig.look(page, "tune");

  await sees(page, ".stored-state", "not downloaded");
  const handIn = await saveDownload(page, () => page.locator(".hand-in").click(), path.join(rig.desktop.folder, "downloads"));
  fs.cpSync(handIn, path.join(rig.desktop.folder, "class", "ann", path.basename(handIn)));
  rig.desktop.run("grade", "class", "--assignment", "assignment.toml");
  const { submissions } = JSON.parse(fs.readFileSync(path.join(rig.desktop.folder, "grades", "results.json"), "utf8"));
  assert.deepEqual(submissions.map((/** @type {{ score: number }} */ it) => it.score), [total]);
}

/** @param {PageRig} rig */
async function onATabletInJapanese(rig) {
  const profile = await rig.profile({ viewport: { width: 768, height: 1024 }, locale: "ja-JP", colorScheme: "dark", hasTouch: true });
  const page = await rig.open(profile, classPage(rig));
  await page.locator(".file-tab", { hasText: "step2.rhai" }).tap();
  await typeScript(page, CENTRE);
  await sees(page, ".move-panel", "手は 4");
  await lookAtViews(rig, page, BOARD_VIEWS, "upright");
  await page.setViewportSize({ width: 1024, height: 768 });
  await lookAtViews(rig, page, BOARD_VIEWS, "sideways");
}

/** @param {PageRig} rig */
async function byKeyboardAlone(rig) {
  const page = await rig.open(await rig.profile(), classPage(rig));
  /** @param {string} selector */
  const tabTo = async (selector) => {
    for (let presses = 0; await page.locator(`${selector}:focus`).count() === 0; presses++) {
      assert(presses < 80, `Tab does not reach ${selector}`);
      if (await page.locator(".cm-content:focus").count() > 0) await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(".skip");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(LOWEST);
  await sees(page, ".score-summary:not(.outdated) strong", "20.00");
  await tabTo(".splitter");
  const before = await page.locator("#code").boundingBox();
  await page.keyboard.press("ArrowRight");
  assert(before && (await page.locator("#code").boundingBox() ?? before).width > before.width);
  await tabTo('.tab[href^="#/scripts"]');
  await page.keyboard.press("Enter");
  await tabTo(".file-list + .toolbar > :first-child");
  await page.keyboard.press("Enter");
  await page.keyboard.type("idea");
  await page.keyboard.press("Enter");
  await sees(page, ".file-tab[aria-current]", "idea.rhai");
  await sees(page, ".file-note", "not part of the hand-in");
  await sees(page, ".move-panel", "idea.rhai");
  await tabTo(".hand-in");
  await page.keyboard.press("Enter");
  await sees(page, "dialog", "idea.rhai, which is not in the hand-in");
  await page.keyboard.press("Tab");
  assert.equal(path.basename(await saveDownload(page, () => page.keyboard.press("Enter"), rig.desktop.folder)), "hand-in.zip");
}

/** @param {PageRig} rig */
async function thePlainPage(rig) {
  const page = await rig.open(await rig.profile({ colorScheme: "dark" }));
  await sees(page, ".move-panel", "jump.rhai plays 2→3");
  await lookAtViews(rig, page, [["task", ".rules .board"]], "jump");
  await page.locator(".language").click();
  await sees(page, ".cm-content", "飛び越しゲーム");
  assert.equal(await page.locator(".stored-state:visible").count(), 0);

  await page.locator(".task-chooser summary").click();
  await sees(page, ".task-chooser a");
  await rig.look(page, "chooser");
  await page.locator('.task-chooser [href$="=numeron"]').click();
  await sees(page, ".guess-row .code");
  await rig.look(page, "numeron");
  await page.setViewportSize({ width: 440, height: 800 });
  await lookAtViews(rig, page, [["task", ".rules"], ["numeron?part=duel&first=b&player=sequential", ".answers"]], "narrow");
  assert.deepEqual(await page.locator(".answers .button").evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent)), []);
  await page.setViewportSize({ width: 1366, height: 768 });
  await lookAtViews(rig, page, [["numeron?part=secret&secret=0135", ".guesses .good"], ["numeron?part=tree", ".worst"]], "numeron");

  await visit(page, "task");
  await page.locator(".task-chooser summary").click();
  await page.locator('.task-chooser [href$="hexapawn"]').click();
  await sees(page, ".file-tab", "hexapawn_rules.rhai");
  await started(page);
  assert(await totalOf(page) > 0);
  await lookAtViews(rig, page, [["task", ".task-tests li"]], "hexapawn");
  const handIn = await saveDownload(page, () => page.locator(".hand-in").click(), rig.desktop.folder);
  assert.equal(path.basename(handIn), "strategy.rhai");

  await visit(page, "scripts");
  await page.locator(".licences summary").click();
  await sees(page, ".licences pre", /codemirror[^]*rhai/);
}

/** @param {PageRig} rig */
async function aClassGetsNoShippedAnswer(rig) {
  const rival = `[[test]]\nname = "rival"\nfile = "step1"\ngame = "jump"\nopponent = "shipped:jump_2_highest_first.rhai"\npublic = true\nwidth = 9\nseat = "first"\npoints = 10\nnone = 0.0\nfull = 1.0`;
  rig.desktop.write("rival.toml", `format = 1\ntitle = "Rival"\n${rival}`);
  /** @type {(file: string, script: string) => boolean} */
  const holds = (file, script) => fs.readFileSync(file, "utf8").includes(`"${script}.rhai":`);
  assert(holds(rig.plainPage, "jump_7_strongest"));
  for (const assignment of ["jump-steps", "rival.toml"]) {
    const file = rig.exportClass(assignment);
    assert.deepEqual([holds(file, "jump_7_strongest"), holds(file, "jump_2_highest_first")], [false, assignment === "rival.toml"]);
    assert.equal(await totalOf(await rig.open(await rig.profile(), file)), 0);
  }
}

await checkPage([aClassGetsNoShippedAnswer, fromTheTaskToItsGrade, onATabletInJapanese, byKeyboardAlone, thePlainPage]);
