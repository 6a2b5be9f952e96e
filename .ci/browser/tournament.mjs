// Reads a tournament's page in both languages: a pair's record, aliases, and a remembered sort.
// node tournament.mjs PATH_TO_SAKUSEN [SCREENSHOT_FOLDER]

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.mjs";

/** @typedef {import("playwright-core").Page} Page */

const [program, screenshots] = process.argv.slice(2).map((it) => path.resolve(it));
assert(program, "usage: node tournament.mjs PATH_TO_SAKUSEN [SCREENSHOT_FOLDER]");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sakusen-tournament-"));
const file = path.join(folder, "tournament/tournament.html");

/** Each game's scripts, from the strongest. The last forfeits every game. */
const SCRIPTS = {
  jump: ["moves(board, 1)[-1]", "moves(board, 1)[0]", "-1"].map((it) => `fn myplay(board, width) { ${it} }`),
  numeron: ["candidates(history)[0]", "candidates(history)[-1]", "1111"].map((it) => `fn make_guess(history) { ${it} }`),
};

const READERS = [
  { language: "en", game: SCRIPTS.jump, width: 1100, sweep: /won 8, drew 0 and lost 0 of 8 games/, forfeit: "illegal_move" },
  { language: "ja", game: SCRIPTS.jump, width: 1100, sweep: /^\p{sc=Katakana}+は\p{sc=Katakana}+に対して、8 局で 8 勝 0 敗 0 引き分け/u, forfeit: "ルール違反" },
  { language: "ja", game: SCRIPTS.numeron, width: 360, sweep: /8 局で 8 勝 0 敗 0 引き分け/, forfeit: "ルール違反" },
];

/** @type {(page: Page, reader: (typeof READERS)[number], look: (name: string) => Promise<unknown>) => Promise<void>} */
async function checkRecord(page, { sweep, forfeit }, look) {
  const [record, opponent] = [page.getByRole("status"), page.locator("select").last()];
  const replay = page.locator(".exhibits > .controls button");
  await opponent.selectOption({ index: 0 });
  assert(await replay.isDisabled());
  await opponent.selectOption({ index: 2 });
  assert.match(await record.innerText(), sweep);
  await look("record");
  await replay.click();
  for (let turn = 0; turn < 5; turn++) await page.keyboard.press("ArrowRight");
  assert((await page.locator("dialog").innerText()).includes(forfeit));
  await look("forfeit");
  await page.keyboard.press("Escape");
  await page.locator(".opens-games tbody tr:first-child > :nth-child(3)").click();
  for (let turn = 0; turn < 5; turn++) await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator("dialog .record").innerText(), await page.locator(".exhibits > .record").innerText());
  await look("replay");
  await page.keyboard.press("Escape");
}

/**
 * The page is written again with one more column, as a class's is when it is graded again.
 * @param {Page} page
 */
async function checkSort(page) {
  const sorted = page.locator("th[aria-sort=ascending]");
  await page.locator(".sortable th button").nth(4).click();
  const heading = await sorted.textContent();
  const [before, table, after] = fs.readFileSync(file, "utf8").split(/(<table class="sortable.*?<\/table>)/s);
  fs.writeFileSync(file, before + table.replace("<tr>", "<tr><th>new</th>").replaceAll("<tr><td", "<tr><td></td><td") + after);
  await page.reload();
  assert.equal(await page.locator(".sortable th").first().textContent(), "new");
  assert.equal(await sorted.textContent(), heading);
}

const browser = await launchChromium();
try {
  fs.mkdirSync(path.join(folder, "class"));
  for (const [index, reader] of READERS.entries()) {
    reader.game.forEach((script, number) => fs.writeFileSync(path.join(folder, `class/student${number}.rhai`), script));
    execFileSync(program, ["tournament", "class", "--games", "8", "--aliases", "--lang", reader.language], { cwd: folder, stdio: "pipe" });
    const page = await browser.newPage({ viewport: { width: reader.width, height: 800 }, offline: true });
    /** @type {Error[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(pathToFileURL(file).href);
    await checkRecord(page, reader, async (name) => screenshots && page.screenshot({ path: path.join(screenshots, `${name}-${index}.png`) }));
    if (reader.width > 360) await checkSort(page);
    assert.deepEqual(errors, []);
    await page.close();
    console.log(`ok: the tournament in ${reader.language}, ${reader.width} pixels wide`);
  }
} finally {
  await browser.close();
  fs.rmSync(folder, { recursive: true, force: true });
}
