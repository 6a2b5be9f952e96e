// Reads the pages as people do: in both languages, going Back, on a phone and in the dark.
// node reading.mjs PATH_TO_SAKUSEN [SCREENSHOT_FOLDER]

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */
/** @typedef {"en" | "ja"} Language */

const LAPTOP = { width: 1100, height: 700 };
const PHONE = { width: 360, height: 740 };
const PLAYERS = 38;
const SHORT_ASSIGNMENT = `format = 1
title = "Jump"
seed = 1
test = [{ game = "jump", opponent = "teacher.rhai", width = 9, seat = "second", points = 10, none = 0.0, full = 1.0 }]
`;
const LOSING_MOVE = { en: "The losing move", ja: "敗因の手" };

const [program, screenshots] = process.argv.slice(2).map((it) => path.resolve(it));
assert(program, "usage: node reading.mjs PATH_TO_SAKUSEN [SCREENSHOT_FOLDER]");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sakusen-reading-"));

/** @param {Language} language */
function writePages(language) {
  const cwd = path.join(folder, language);
  const env = { ...process.env, SAKUSEN_LANG: language };
  /** @param {string} line */
  const run = (line) => execFileSync(program, line.split(" "), { cwd, env, stdio: "pipe" });
  /** @type {(name: string, body: string) => void} */
  const write = (name, body) => fs.writeFileSync(path.join(cwd, name), `fn myplay(board, width) { ${body} }`);
  fs.cpSync(new URL("../../examples/class", import.meta.url), cwd, { recursive: true });
  fs.mkdirSync(path.join(cwd, "league"));
  for (let number = 1; number <= PLAYERS; number++) {
    write(`league/player${number}.rhai`, `let m = moves(board, 1); m[${number} % m.len()]`);
  }
  write("low.rhai", "moves(board, 1)[0]");
  write("faulty.rhai", "let the_stones_that_can_move = moves(board, 1); the_stones_that_can_move[40]");
  fs.writeFileSync(path.join(cwd, "short.toml"), SHORT_ASSIGNMENT);
  run("grade submissions --assignment short.toml --no-shipped");
  run("review low.rhai greedy --width 9 --first b --seed 1 --html review.html");
  run("review faulty.rhai greedy --width 9 --first a --seed 1 --html fault.html");
  run("tournament league --game jump --games 4");
}

/** @param {Page} page */
async function leaveAndComeBack(page) {
  await page.goto("about:blank");
  await page.goBack();
}

/** @type {(page: Page, parts: Locator) => Promise<void>} */
async function assertWithinWidth(page, parts) {
  const edges = await parts.evaluateAll((all) => all.map((it) => {
    const { left, right } = it.getBoundingClientRect();
    return Math.max(right, left + it.scrollWidth);
  }));
  assert(edges.length > 0 && Math.max(...edges) <= (page.viewportSize()?.width ?? 0), `${parts} runs off the screen`);
}

/** @type {(page: Page, language: Language) => Promise<void>} */
async function checkReplay(page, language) {
  const [board, slider] = [".board", "input"].map((it) => page.locator(`.replay ${it}`));
  const state = async () => [await slider.inputValue(), await board.getAttribute("aria-label")];
  assert.match((await page.locator(".replay .keys").textContent()) ?? "", /←.+→/);
  await page.locator(".scroll").first().click();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowRight");
  const before = await state();
  assert.equal(before[0], "3");
  await leaveAndComeBack(page);
  assert.deepEqual(await state(), before);

  await page.getByRole("button", { name: LOSING_MOVE[language] }).click();
  const shown = await page.locator("section:has(.board)").evaluateAll((all) => all.map((section) => ({
    ticked: [...section.querySelectorAll(".cell.better")].map((it) => it.textContent).sort(),
    listed: [...(section.querySelector(".good")?.textContent ?? "").matchAll(/(\d+)→/g)].map((it) => it[1]).sort(),
  })));
  for (const { ticked, listed } of shown) assert.deepEqual(ticked, listed);
  assert(shown.some(({ ticked }) => ticked.length > 1), "no position has two winning moves");

  const punishment = page.locator("details:has(.side-line)").first();
  const drawn = () => punishment.locator(".board").getAttribute("aria-label");
  await punishment.locator("summary").click();
  const opening = await drawn();
  await page.keyboard.press("ArrowRight");
  assert.notEqual(await drawn(), opening);
}

/** @param {Page} page */
async function checkClass(page) {
  const table = page.locator("table.sortable");
  const names = () => table.locator("td:first-child").allTextContents();
  const unsorted = await names();
  for (const column of [0, 0, 2, 2]) await table.getByRole("button").nth(column).click();
  const sorted = await names();
  assert.notDeepEqual(sorted, unsorted);
  await table.getByRole("link").first().click();
  await page.waitForURL(/feedback/);
  await page.goBack();
  assert.deepEqual(await names(), sorted);
  assert.equal(await table.locator("th[aria-sort=descending]").count(), 1);
  await assertWithinWidth(page, table.getByText(/^(compile_error|文法エラー)$/));
}

/** @param {Page} page */
async function checkFault(page) {
  const fault = page.locator("pre.fault").first();
  await assertWithinWidth(page, fault);
  assert.match((await fault.locator("mark").textContent()) ?? "", /\S/);
  const stones = await fault.locator(".stone").evaluateAll((all) => all.map((it) => ({
    sign: it.textContent ?? "", colour: getComputedStyle(it).backgroundColor, left: it.getBoundingClientRect().left,
  })));
  for (const { sign, colour } of stones) {
    assert.equal(colour, "●黒".includes(sign) ? "rgb(0, 0, 0)" : "rgb(255, 255, 255)");
  }
  const lefts = stones.slice(-12).map(({ left }) => left);
  assert.equal(lefts.length, 12);
  assert.deepEqual(lefts.slice(0, 6), lefts.slice(6));
}

/** @param {Page} page */
async function checkStudent(page) {
  await assertWithinWidth(page, page.locator("pre.fault, .source .message, td"));
}

/** @param {Page} page */
async function checkCrosstable(page) {
  const table = page.locator(".crosstable");
  assert.equal(await table.locator("tbody tr").count(), PLAYERS);
  await table.evaluate((it) => {
    it.scrollIntoView();
    it.scrollTo(it.scrollWidth, it.scrollHeight);
  });
  for (const corner of ["th:last-child", "tbody tr:last-child td:first-child", "tbody tr:last-child td:last-child"]) {
    const isInView = await table.locator(corner).evaluate((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === it;
    });
    assert(isInView, `${corner} is out of view`);
  }
}

/** @type {[name: string, file: string, check: (page: Page, language: Language) => Promise<void>][]} */
const PAGES = [
  ["review", "review.html", checkReplay],
  ["fault", "fault.html", checkFault],
  ["class", "grades/index.html", checkClass],
  ["student", "grades/feedback/studentc_103.html", checkStudent],
  ["crosstable", "tournament/tournament.html", checkCrosstable],
];

/** @type {[language: Language, device: string, options: import("playwright-core").BrowserContextOptions][]} */
const READERS = [
  ["en", "laptop", { viewport: LAPTOP, colorScheme: "dark" }],
  ["en", "phone", { viewport: PHONE, colorScheme: "light" }],
  ["ja", "laptop", { viewport: LAPTOP, colorScheme: "light" }],
  ["ja", "phone", { viewport: PHONE, colorScheme: "dark" }],
];

const browser = await launchChromium();
try {
  writePages("en");
  writePages("ja");
  for (const [language, device, options] of READERS) {
    const context = await browser.newContext({ ...options, offline: true });
    for (const [name, file, check] of PAGES) {
      const page = await context.newPage();
      /** @type {Error[]} */
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      await page.goto(pathToFileURL(path.join(folder, language, file)).href);
      assert.equal(await page.locator("html").getAttribute("lang"), language, file);
      await check(page, language);
      await assertWithinWidth(page, page.locator("html"));
      assert.deepEqual(errors, []);
      if (screenshots) {
        await page.screenshot({ path: path.join(screenshots, `${name}-${language}-${device}.png`), fullPage: true });
      }
      await page.close();
      console.log(`ok: ${name} in ${language} on a ${device}`);
    }
  }
} finally {
  await browser.close();
  fs.rmSync(folder, { recursive: true, force: true });
}
