// Drives the workbench's debugger, and each way into it, in both languages.
// node workbench-debug.mjs PATH_TO_SAKUSEN [SCREENSHOT_FOLDER]

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { sees, tour } from "./workbench-tour.mjs";

/** @typedef {import("./workbench-tour.mjs").Visit} Visit */

const SEARCH = `const FAR = 100;
fn worth(board, cell) {
    let next = after_move(board, cell);
    progress(next, 1)
}
fn myplay(board, width) {
    let best = -1;
    let most = -FAR;
    for cell in moves(board, 1) {
        let found = worth(board, cell);
        print(found);
        if found > most {
            best = cell;
            most = found;
        }
    }
    best
}
`;
/** What it prints depends on every draw of its game so far. */
const REMEMBER = "this.sum = (this.sum ?? 0) + rand(1000000);\n    print(this.sum);";
const MOVER = `fn myplay(board, width) {\n    ${REMEMBER}\n    let all = moves(board, 1);\n    all[this.sum % all.len()]\n}\n`;
const GUESSER = `fn set_answer() { this.sum = rand(1000); 123 }
fn make_guess(history) {\n    ${REMEMBER}\n    let all = candidates(history);\n    all[this.sum % all.len()]\n}\n`;
const ASSIGNMENT = `format = 1\ntitle = "課題"
[[test]]\ngame = "jump"\nmeasure = "calls"\npoints = 1\ncases = [{ call = "worth(start_board(9), 2)", expect = "7" }]\n`;

/** @type {(visit: Visit, name: string, text: string) => Promise<void>} */
async function load({ page, rig }, name, text) {
  rig.write(name, text);
  await page.request.post(`${rig.url}ask/load`, { data: { script: name } });
  await sees(page, ".loaded", name);
}

/** @type {(visit: Visit, line: number) => Promise<void>} */
const isAt = ({ page }, line) => page.locator(`.lines > .current:nth-child(${line})`).waitFor();

/** @type {(visit: Visit, code: string, value: string | RegExp) => Promise<void>} */
async function gives({ page }, code, value) {
  await page.locator(".try input").fill(code);
  await page.keyboard.press("Enter");
  await sees(page, ".tried", value);
  await page.locator(".try input").blur();
}

/** @param {Visit} visit */
async function stepBothWays(visit) {
  const { page, rig, look, press } = visit;
  await load(visit, "a.rhai", SEARCH);
  await page.goto(`${rig.url}#/debug`);
  await page.locator(".call-form input").fill("110122002/111000222");
  await look("debug-start");
  await press("debug-begin");
  await isAt(visit, 7);
  for (let steps = 0; steps < 5; steps++) await page.keyboard.press("ArrowRight");
  await isAt(visit, 4);
  await sees(page, ".variable.changed:has(.board)", "101122002/111000222");
  await gives(visit, "cell + FAR", "101");
  await look("debug-inside");
  await press("debug-back-out");
  await isAt(visit, 10);
  await press("debug-over");
  await isAt(visit, 11);

  await page.locator(".lines > :nth-child(13) button").click();
  await page.locator(".breakpoint input").fill("cell == 3");
  await press("debug-to-breakpoint");
  await isAt(visit, 13);
  await gives(visit, "[cell, best]", "[3, 1]");
  rig.write("a.rhai", `// 1\n// 2\n${SEARCH}`);
  await page.locator(".lines > .current.stop:nth-child(15)").waitFor();
  await page.reload();
  await page.locator(".lines > .current.stop:nth-child(15)").waitFor();
  await gives(visit, "cell", "3");
  await page.keyboard.press("End");
  await isAt(visit, 19);
  await look("debug-end");
  await page.locator(".variable button", { hasText: "most" }).click();
  await isAt(visit, 16);
}

/** @param {Visit} visit */
async function startAtACaseAndAFault(visit) {
  const { page, rig, look, press } = visit;
  await page.goto(`${rig.url}#/score`);
  await page.locator("a.result").first().click();
  await press("debug-open", ".detail");
  await sees(page, ".call-card h2", "worth(start_board(9), 2)");
  await load(visit, "b.rhai", SEARCH.replace("progress(next, 1)", "next[18]"));
  await page.goto(`${rig.url}#/analysis?width=9&script=b.rhai`);
  await sees(page, ".script-verdict pre", "cell = 2");
  await press("debug-open", ".script-verdict");
  await sees(page, ".at-fault .current", "next[18]");
  await page.locator(".calls .call").nth(1).click();
  await gives(visit, "most", "-100");
  await look("debug-fault");
  await page.request.post(`${rig.url}ask/unload`, { data: { script: "b.rhai" } });
}

/**
 * Follows a link, and checks that the call there prints the last line that was shown here.
 * @type {(visit: Visit, printed: string, link: string) => Promise<void>}
 */
async function printsTheSame(visit, printed, link) {
  const last = (await visit.page.locator(printed).last().textContent())?.trim().split(/\s+/).at(-1);
  assert(last);
  await visit.page.locator(link).last().click();
  await sees(visit.page, ".current");
  await visit.page.keyboard.press("End");
  await sees(visit.page, ".view-debug .card > pre", last);
}

/** @param {Visit} visit */
async function makeTheVeryCall(visit) {
  const { page, rig, look, press } = visit;
  await load(visit, "m.rhai", MOVER);
  await page.goto(`${rig.url}#/analysis?width=9&moves=2.6.11&seed=7&script=m.rhai`);
  await printsTheSame(visit, ".script-verdict .printed pre", ".script-verdict .to-debug");
  await press("debug-of-games");
  await press("debug-open-costliest");
  await sees(page, ".current");
  await look("debug-games");

  await load(visit, "n.rhai", GUESSER);
  await page.goto(`${rig.url}#/numeron?part=duel&player=n.rhai&seed=3&first=b`);
  await page.locator(".answers button").nth(1).click();
  await page.locator(".code-input").fill("4567");
  await page.keyboard.press("Enter");
  await sees(page, ".answers");
  await look("debug-duel");
  await printsTheSame(visit, ".duel-stage pre", ".duel-stage .to-debug");
  await sees(page, ".variable .guesses");
  await look("debug-history");
  await page.goto(`${rig.url}#/numeron?part=tree&player=n.rhai&open=01`);
  await sees(page, ".branch .branch");
  await printsTheSame(visit, ".branch .branch pre", ".branch .branch .to-debug");
}

/** @param {Visit} visit */
async function startAtASavedGameAndAPin(visit) {
  const { page, rig, look, press } = visit;
  await load(visit, "m.rhai", MOVER);
  rig.run("match", "m.rhai", "greedy", "--games", "8", "--width", "9", "--first", "a", "--seed", "1", "--save", "lost");
  const record = `lost/${fs.readdirSync(path.join(rig.folder, "lost"))[0]}`;
  const { printed } = JSON.parse(rig.run("trace", "--record", record, "--turn", "3", "--json"));
  await page.goto(`${rig.url}#/analysis?width=9`);
  await page.locator(`select:has(option[value="${record}"])`).selectOption(record);
  await page.locator(".turn").nth(2).waitFor();
  await page.evaluate(() => location.assign(location.hash.replace("at=0", "at=2")));
  await page.locator(".handle small").first().waitFor({ state: "attached" });
  await press("board-pin");
  await sees(page, ".script-verdict .to-debug");
  await look("debug-analysis");
  await press("debug-open-played");
  await sees(page, ".current");
  await page.keyboard.press("End");
  await sees(page, ".view-debug .card > pre", printed.trim());
  await page.goto(`${rig.url}#/score`);
  // Until both have come, the pin moves and is drawn again, and a click can miss it.
  await sees(page, ".total:not(.outdated)");
  await sees(page, ".pins :is(.good, .bad)");
  await press("debug-tab", ".pins");
  await isAt(visit, 2);
}

/** @param {Visit} visit */
async function enterTheRules(visit) {
  const { page, rig, look, press } = visit;
  rig.write("r.rhai", fs.readFileSync(new URL("../../rules/tic_tac_toe.rhai", import.meta.url), "utf8"));
  rig.write("none.toml", ASSIGNMENT.replace('"jump"', '"r.rhai"'));
  rig.run("web", "--no-open", "--json", "m.rhai", "--assignment", "none.toml");
  await page.waitForFunction(() => sessionStorage.getItem("game") === "r.rhai");
  await page.goto(`${rig.url}#/debug`);
  await page.locator(".call-form select").first().selectOption("r.rhai");
  await page.locator(".call-form input").fill("120/010/002");
  await press("debug-begin");
  await sees(page, ".calls .call", "result(120/010/002, 3)");
  await look("debug-rules");
}

await tour([stepBothWays, startAtACaseAndAFault, makeTheVeryCall, startAtASavedGameAndAPin, enterTheRules], { text: ASSIGNMENT });
