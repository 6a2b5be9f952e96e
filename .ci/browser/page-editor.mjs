// Drives the page's editor in Chromium, in both languages, by keyboard, by touch and through an input method.
// node page-editor.mjs PAGE.html

import assert from "node:assert/strict";
import { checkPage, typeScript, visit } from "./page-rig.mjs";
import { sees } from "./workbench-tour.mjs";

/** @import { Page } from "playwright-core" */
/** @import { PageRig } from "./page-rig.mjs" */

const SCRIPT = `// How far a stone goes.
fn reach(board, cell) {
    landing(board, cell) - cell
}

fn myplay(board, width) {
    let best = moves(board, 1)[0];
    let far = reach(board, best);
    return best;
}
`;
const START = "111000222/111000222";

/** @param {Page} page */
const textOf = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

/** @type {(page: Page, number: number) => Promise<string>} */
const lineOf = async (page, number) => (await textOf(page)).split("\n")[number - 1];

/** @param {Page} page */
const isEditing = (page) => page.evaluate(() => document.activeElement?.matches(".cm-content"));

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @type {(page: Page, number: number) => Promise<void>} Puts the cursor at the end of a line. */
async function goToLine(page, number) {
  await page.locator(".cm-content").focus();
  await press(page, "ControlOrMeta+Home", ...Array(number - 1).fill("ArrowDown"), "End");
}

/** @type {(page: Page, number: number, text: string) => Promise<void>} Pastes a new line under this one. */
async function addLine(page, number, text) {
  await goToLine(page, number);
  await press(page, "Enter");
  await page.keyboard.insertText(text);
}

/**
 * @param {PageRig} rig
 * @param {import("playwright-core").BrowserContextOptions} [options]
 * @param {string} [task] The usual one is quick to score, which the page does after every edit.
 */
async function openScript(rig, options, task = "jump-steps") {
  const page = await rig.open(await rig.profile(options), rig.plainPage, `?task=${task}#/play`);
  // The starter may have no problem either, so only a fault in between shows that `SCRIPT` has loaded.
  await typeScript(page, "fn (");
  await sees(page, ".problem.error");
  await typeScript(page, SCRIPT);
  await sees(page, ".all-well");
  return page;
}

/** @param {PageRig} rig */
async function writeByKeyboard(rig) {
  const page = await openScript(rig);
  const colours = await Promise.all(["keyword", "comment", "literal", "function"].map((it) => page.locator(`.code-${it}`).first().evaluate((code) => getComputedStyle(code).color)));
  assert.equal(new Set(colours).size, 4);
  assert.equal(await page.locator(".cm-scroller").evaluate((it) => getComputedStyle(it).display), "flex", "CodeMirror's own styles are refused");

  await goToLine(page, 8);
  await page.keyboard.type("\nif far > 1 {\nlet next = after_m");
  await sees(page, ".cm-completionInfo", "A new board");
  await rig.look(page, "editor-completion");
  await page.locator(".cm-tooltip-autocomplete [aria-selected]").click();
  await sees(page, ".cursor-help", "after_move(board, move)");
  await page.keyboard.type("board, best);\nprint(nex");
  await sees(page, ".cm-tooltip-autocomplete [aria-selected]", /^next$/);
  await page.keyboard.type("t);");
  assert.deepEqual((await textOf(page)).split("\n").slice(8, 12), ["    if far > 1 {", "        let next = after_move(board, best);", "        print(next);", "    }"]);
  await page.keyboard.type("\n}");
  assert.deepEqual((await textOf(page)).split("\n").slice(11, 13), ["    }", "    return best;"]);
  await goToLine(page, 11);
  await press(page, "ArrowLeft");
  assert.deepEqual(await page.locator(".cm-matchingBracket").allTextContents(), ["(", ")"]);

  await page.locator(".code-function", { hasText: "reach" }).last().hover();
  await sees(page, ".cm-tooltip-hover", "How far a stone goes.");

  // Were these the board's keys, `h` would show a hint.
  await goToLine(page, 1);
  await page.keyboard.type(" uh");
  assert.equal(await lineOf(page, 1), "// How far a stone goes. uh");
  await press(page, "ControlOrMeta+z");
  assert.equal(await lineOf(page, 1), "// How far a stone goes.");

  await press(page, "Tab");
  assert.match(await lineOf(page, 1), /^ {4}\/\//);
  await press(page, "Shift+Tab", "Escape", "Shift+Tab");
  assert(!await isEditing(page), "Escape does not free Tab");
  await press(page, "Tab");
  assert(await isEditing(page));
  await press(page, "Tab");
  assert(!await isEditing(page), "Tab is trapped on the way through");

  await page.locator(".cm-content").focus();
  await press(page, "ControlOrMeta+f");
  await page.keyboard.type("reach");
  await page.getByPlaceholder("Replace with").pressSequentially("stride");
  await page.getByRole("button", { name: "Replace all" }).click();
  assert.equal((await textOf(page)).match(/stride/g)?.length, 2);
}

/** @param {PageRig} rig */
async function markAndMend(rig) {
  const page = await openScript(rig, { colorScheme: "dark" }, "jump");
  // The emoji is one character to the core and two units to CodeMirror, and the core makes the wide space plain.
  await addLine(page, 8, 'if "😀" != "黒"\u3000and widht > 9 { best = best; }');
  await sees(page, ".load-state", "The last good version is still playing");
  assert.deepEqual(await page.locator(".cm-lintRange-error").allTextContents(), ["and"]);
  await rig.look(page, "editor-fault");
  await press(page, "Escape", "Tab", "Tab", "Enter");
  await sees(page, ".problem", "widht");
  assert(await isEditing(page));
  await press(page, "ControlOrMeta+Home", "F8", "ControlOrMeta+.");
  await sees(page, ".all-well");
  assert.equal(await lineOf(page, 9), '    if "😀" != "黒"\u3000&& width > 9 { best = best; }');
  await press(page, "ControlOrMeta+z");
  await sees(page, ".cm-lintRange", "widht");

  await typeScript(page, SCRIPT.replace("return best", "return board[99]"));
  await sees(page, ".cm-lintRange-error", /^99$/);
  await sees(page, ".load-state", "makes a fault when it runs");
  await page.locator(".problem .to-debug").click();
  await sees(page, ".current-step.at-fault", "board[99]");
  await page.keyboard.press("Home");
  await sees(page, ".current-step:not(.at-fault)");

  await typeScript(page, `${SCRIPT}throw "<img src=x onerror=alert(1)>";`);
  await sees(page, ".problem", "<img src=x");
  assert.equal(await page.locator(".problems img").count(), 0);

  await page.locator("#bar .language").click();
  await sees(page, ".load-state", "最後に読み込めた版");
  await page.getByRole("button", { name: "検索" }).click();
  await page.getByPlaceholder("検索する文字列").waitFor();
}

/** @param {PageRig} rig */
async function shareWithTheDebugger(rig) {
  const page = await openScript(rig);
  const marked = () => page.locator(".cm-lineNumbers .breakpoint-line").allTextContents();
  await page.locator(".cm-lineNumbers .cm-gutterElement", { hasText: /^3$/ }).click();
  await addLine(page, 1, "// In cells.");
  assert.deepEqual(await marked(), ["4"]);

  await visit(page, `debug?script=${await page.locator(".cm-content").getAttribute("aria-label")}&start=${START}&first=black`);
  await sees(page, ".code-card .lines", "In cells.");
  await sees(page, ".code-card .stop", "landing");
  await page.getByRole("button", { name: "To a breakpoint" }).click();
  await sees(page, ".current-step", "landing");
  await sees(page, ".costs .cost", "%");
  await rig.look(page, "editor-debugger");

  // While the text does not load, the debugger's lines are those of the last version that did.
  await addLine(page, 1, "let let");
  await sees(page, ".problem.error");
  await page.locator(".code-card .line", { hasText: "return best" }).getByRole("button").click();
  assert.deepEqual(await marked(), ["5", "11"]);
  await goToLine(page, 5);
  await press(page, "F9");
  assert.deepEqual(await page.locator(".code-card .stop button").allTextContents(), ["10"]);
  await goToLine(page, 2);
  await press(page, "ControlOrMeta+/");
  await sees(page, ".code-card .lines", "// let let");
  assert.deepEqual(await page.locator(".code-card .stop button").allTextContents(), ["11"]);

  await visit(page, "play");
  await page.locator(".current-step, .costs .cost").first().waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Profile" }).click();
  await sees(page, ".profile-note", "costliest call");
  await sees(page, ".costs .cost", "%");
}

/** @param {PageRig} rig */
async function writeJapaneseByTouch(rig) {
  const page = await openScript(rig, { locale: "ja-JP", hasTouch: true, isMobile: true, viewport: { width: 1180, height: 820 } });
  const content = page.locator(".cm-content");
  assert.equal(await content.evaluate((it) => getComputedStyle(it).fontSize), "16px");
  assert.deepEqual(await Promise.all(["autocorrect", "autocapitalize", "spellcheck"].map((it) => content.getAttribute(it))), ["off", "off", "false"]);

  const devTools = await page.context().newCDPSession(page);
  /** @param {string} text */
  const compose = (text) => devTools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  /** @param {string} text */
  const commit = (text) => devTools.send("Input.insertText", { text });
  await addLine(page, 8, "// ");
  for (const text of ["ｋ", "く", "くろ", "黒"]) await compose(text);
  await commit("黒石");
  assert.equal(await lineOf(page, 9), "    // 黒石");

  await addLine(page, 9, "best = ");
  await sees(page, ".problem.error");
  const before = await page.locator(".problem").textContent();
  await compose("２；");
  // Long enough for a save and its marks, had the composition not held them back.
  await page.waitForTimeout(1000);
  assert.equal(await page.locator(".problem").textContent(), before);
  await commit("２；");
  await sees(page, ".problem", "U+FF12");
  await rig.look(page, "editor-touch");
  await page.getByRole("button", { name: /^直す/ }).tap();
  await sees(page, ".cm-line", "best = 2;");

  await page.keyboard.type(" print");
  for (const symbol of ["(", '"', '"', ")", ";"]) await page.locator(".symbols").getByText(symbol, { exact: true }).tap();
  assert.equal(await lineOf(page, 10), '    best = 2; print("");');
  assert(await isEditing(page), "a tablet would put its keyboard away");
  await page.getByRole("button", { name: "元に戻す" }).tap();
  assert.doesNotMatch(await lineOf(page, 10), /\);$/);
  await page.getByRole("button", { name: "やり直す" }).tap();
  await page.keyboard.type(" landi");
  await sees(page, ".cm-completionInfo", /[ぁ-ん]/);
}

/** @param {PageRig} rig */
async function editRulesBesideAStrategy(rig) {
  const page = await rig.open(await rig.profile(), rig.plainPage, "?task=rules:hexapawn#/play");
  const [strategy, rules] = [page.locator(".file-tab").first(), page.locator(".file-tab").last()];
  await sees(page, ".all-well");
  await addLine(page, 1, "// mine");
  await rules.click();
  await addLine(page, 1, "# a note");
  await sees(page, ".cm-lintRange-error", "#");
  await page.locator(".mend").click();
  await sees(page, ".all-well");
  await page.keyboard.press("End");
  await page.keyboard.type("\nother_v");
  await sees(page, ".cm-completionInfo", "the other player");
  await press(page, "Escape", "ControlOrMeta+Shift+K");

  // Each file keeps its own history.
  await strategy.click();
  await sees(page, ".cm-line", "// mine");
  await page.getByRole("button", { name: "Undo" }).first().click();
  assert.doesNotMatch(await textOf(page), /\/\/ mine|a note/);
}

await checkPage([writeByKeyboard, markAndMend, shareWithTheDebugger, writeJapaneseByTouch, editRulesBesideAStrategy], { needsProgram: false });
