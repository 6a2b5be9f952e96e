// Checks that the one-file page loses no work: over a reload, two tabs, two classes, a corrected page and blocked storage,
// and through backups, dropped files and links.
// node page-storage.mjs PAGE.html SAKUSEN [SCREENSHOT_FOLDER]

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { checkPage, saveDownload, started, totalOf, typeScript, visit } from "./page-rig.mjs";
import { myplay } from "./workbench-rig.mjs";
import { sees } from "./workbench-tour.mjs";

/** @import { Page } from "playwright-core" */
/** @import { PageRig } from "./page-rig.mjs" */

const RULES = fs.readFileSync(new URL("../../rules/hexapawn.rhai", import.meta.url), "utf8");

/** @param {string} note Gives a script that plays, and that its comment tells from others. */
const script = (note) => `// ${note}\n${myplay("moves(board, 1)[0]")}`;

/**
 * Writes a class's page. Its one test is quick, since scores do not matter here.
 * @param {PageRig} rig
 * @param {{ title?: string, starters?: string, rules?: string, page?: string }} [changes] `starters` is the note in both starters.
 */
function classPage(rig, { title = "Week 1", starters = "starter", rules = "rules.rhai", page = "class.html" } = {}) {
  const test = (/** @type {string} */ file) => `[[test]]\nname = "${file}"\nfile = "${file}"\ngame = "${rules}"\nwidth = 3\nopponent = "random"\nseat = "first"\npoints = 10\n`;
  rig.desktop.write(rules, `// for ${starters}\n${RULES}`);
  ["a.rhai", "b.rhai"].forEach((it) => rig.desktop.write(it, script(starters)));
  rig.desktop.write("assignment.toml", `format = 1\ntitle = '''${title}'''\nstarters = ["a.rhai", "b.rhai"]\n${test("a")}${test("b")}`);
  return rig.exportClass("assignment.toml", page);
}

/** @type {(page: Page, file: string, note: string) => Promise<void>} */
async function holds(page, file, note) {
  await page.locator(".file-tab").getByText(file, { exact: true }).click();
  await sees(page, ".cm-content", `// ${note}`);
}

/** @type {(page: Page, text: string) => Promise<void>} Waits until a file in the database holds the text. */
async function isStored(page, text) {
  const texts = () => page.evaluate(() => new Promise((resolve) => {
    const opening = indexedDB.open("sakusen");
    opening.onsuccess = () => {
      const reading = opening.result.transaction("files").objectStore("files").getAll();
      reading.onsuccess = () => resolve(reading.result.map((it) => it.text).join());
      opening.result.close();
    };
  }));
  for (let tries = 0; !(await texts()).includes(text); tries++) {
    assert(tries < 600, `${text} is not stored`);
    await page.waitForTimeout(100);
  }
}

/** @type {(page: Page, note: string) => Promise<void>} */
async function write(page, note) {
  await typeScript(page, script(note));
  await isStored(page, script(note));
}

/** @param {Page} page */
async function reload(page) {
  await page.reload();
  await started(page);
}

/** @type {(page: Page, name: string, content: string | Uint8Array) => Promise<void>} */
const add = (page, name, content) => page.locator("#file-chooser").setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

/** @type {(page: Page, choice: string) => Promise<void>} */
const answer = (page, choice) => page.locator(`dialog button[value="${choice}"]`).click();

/** @type {(page: Page, file: string, action: string) => Promise<void>} */
const act = (page, file, action) => page.locator(`li[data-path="${file}"]`).getByRole("button", { name: action }).click();

/** @param {PageRig} rig */
async function editsAndVersionsOutliveAReload(rig) {
  const page = await rig.open(await rig.profile(), classPage(rig), "#/scripts");
  await write(page, "first");
  await page.keyboard.type("// typed a key at a time", { delay: 90 });
  await typeScript(page, "// broken\nlet = ");
  await isStored(page, "// broken");
  await reload(page);
  await sees(page, ".cm-content", "// broken");
  await sees(page, ".not-downloaded", "a.rhai");

  await act(page, "a.rhai", "Reset");
  await sees(page, "dialog del", "// broken");
  await rig.look(page, "difference");
  await answer(page, "replace");
  await sees(page, ".cm-content", "// starter");
  await page.locator(".version-list button").nth(8).waitFor({ state: "detached" });
  // The latest row with no score is the broken text only once that is listed, and the starter is scored.
  for (let tries = 0; await page.locator("dialog ins", { hasText: "// broken" }).count() === 0; tries++) {
    assert(tries < 60, "the broken text is not among the versions");
    await page.keyboard.press("Escape");
    await page.locator(".version-list button", { hasText: "–" }).first().click();
    await page.waitForTimeout(1000);
  }
  await answer(page, "both");
  await holds(page, "a-2.rhai", "broken");

  await act(page, "a-2.rhai", "Rename");
  for (const [name, refusal] of [["../up", "Use up to 60"], ["B", "already a file called b.rhai"]]) {
    await page.locator("dialog input").fill(name);
    await page.keyboard.press("Enter");
    await sees(page, "dialog [role=alert]", refusal);
  }
  await page.locator("dialog input").fill("案");
  await page.keyboard.press("Enter");
  await holds(page, "案.rhai", "broken");
  await rig.look(page, "files");
  await act(page, "案.rhai", "Delete");
  await answer(page, "yes");
  await sees(page, ".version-list", "案.rhai");
  await page.locator(".file-tab").nth(2).waitFor({ state: "detached" });
  await write(page, "last");
  await reload(page);
  assert.deepEqual(await page.locator(".file-tab").allTextContents(), ["a.rhai", "b.rhai"]);
}

/** @param {PageRig} rig */
async function twoTabsFollowEachOther(rig) {
  const [profile, file] = [await rig.profile(), classPage(rig)];
  const [one, two] = [await rig.open(profile, file, "#/report"), await rig.open(profile, file, "#/report")];
  await write(one, "from one");
  await sees(two, ".cm-content", "// from one");
  await write(two, "from two");
  await sees(one, ".cm-content", "// from two");
  await one.locator("[name=author]").fill("Ann");
  await two.waitForFunction(() => [...document.querySelectorAll("input")].some((it) => it.value === "Ann"));
  assert.equal(await one.locator(".notice.event").count() + await two.locator(".notice.event").count(), 0);
}

/** @param {PageRig} rig */
async function aConflictKeepsBothTexts(rig) {
  const [profile, file] = [await rig.profile(), classPage(rig)];
  // The tabs hear nothing of each other, as if both had been changed in the same instant.
  await profile.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
    addEventListener("focus", (event) => event.target === window && event.stopImmediatePropagation());
  });
  const [one, two] = [await rig.open(profile, file, "#/report"), await rig.open(profile, file, "#/report")];
  for (const [page, note] of /** @type {const} */ ([[one, "from one"], [two, "from two"]])) {
    await write(page, note);
    await page.locator("[name=author]").fill(note.slice(5).toUpperCase());
    await isStored(page, note.slice(5).toUpperCase());
  }
  await sees(two, ".notice.event", "a-2.rhai");
  await rig.look(two, "conflict");
  await reload(one);
  await holds(one, "a.rhai", "from two");
  await holds(one, "a-2.rhai", "from one");
  assert.equal(await one.locator("[name=author]").inputValue(), "TWO / ONE");
}

/** @param {PageRig} rig */
async function correctedAndOtherPages(rig) {
  const profile = await rig.profile();
  let page = await rig.open(profile, classPage(rig), "#/scripts");
  await write(page, "my work");
  await add(page, "game.rhai", script("same name"));
  await isStored(page, "same name");
  await page.close();

  page = await rig.open(profile, classPage(rig, { starters: "corrected", rules: "game.rhai" }), "#/scripts");
  await sees(page, ".notice.event", "game-2.rhai");
  await holds(page, "a.rhai", "my work");
  await holds(page, "b.rhai", "corrected");
  await holds(page, "game-2.rhai", "same name");
  await page.locator('li[data-path="game.rhai"] .name').click();
  await sees(page, ".cm-content", "// for corrected");

  const other = await rig.open(profile, classPage(rig, { title: "Week 2", page: "other.html" }));
  await sees(other, ".notice.event", "Week 1");
  await holds(other, "a.rhai", "starter");
  await rig.look(other, "offer");
  await other.getByRole("button", { name: "Bring it in" }).click();
  await holds(other, "a.rhai", "my work");
  await write(other, "week 2");
  await reload(page);
  await holds(page, "a.rhai", "my work");
  await sees(page, ".other-work", "Week 2");
}

/** @param {PageRig} rig */
async function blockedStorageIsSaid(rig) {
  const profile = await rig.profile();
  await profile.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  });
  const page = await rig.open(profile, classPage(rig), "#/scripts");
  await sees(page, ".notice.not-kept", "not storing");
  await page.locator(".cm-content").click();
  await typeScript(page, script("in memory"));
  assert(await totalOf(page) > 0);
  await rig.look(page, "blocked");
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await question.dismiss();
  const backup = await saveDownload(page, () => page.locator(".not-kept .button").click(), rig.desktop.folder);
  assert.match(fs.readFileSync(backup, "utf8"), /in memory/);
}

/** @param {PageRig} rig */
async function aWipedDatabaseIsFilledAgain(rig) {
  const page = await rig.open(await rig.profile(), classPage(rig));
  await write(page, "before the wipe");
  await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase("sakusen").onsuccess = resolve)));
  await holds(page, "b.rhai", "starter");
  await typeScript(page, script("after the wipe"));
  await page.waitForFunction(async () => (await indexedDB.databases()).length > 0);
  await isStored(page, script("before the wipe"));
  await isStored(page, script("after the wipe"));
}

/** @param {PageRig} rig */
async function backupsAndHandInsRestore(rig) {
  const file = classPage(rig);
  let page = await rig.open(await rig.profile(), file, "#/report");
  await write(page, "backed up");
  await page.locator("[name=author]").fill("Ann");
  await isStored(page, "Ann");
  const handIn = await saveDownload(page, () => page.locator(".hand-in").click(), rig.desktop.folder);
  await visit(page, "scripts");
  await sees(page, ".version-list button");
  assert.doesNotMatch(await page.locator(".not-downloaded").innerText(), /a\.rhai/);
  const backup = await saveDownload(page, () => page.locator(".backup").click(), rig.desktop.folder);
  await page.locator(".stored-state").waitFor({ state: "hidden" });
  await page.close();

  page = await rig.open(await rig.profile(), file, "#/report");
  const dataTransfer = await page.evaluateHandle(([name, text]) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], name));
    return dropped;
  }, [path.basename(backup), fs.readFileSync(backup, "utf8")]);
  await page.locator(".cm-content").dispatchEvent("drop", { dataTransfer });
  await sees(page, ".notice.event", "Versions");
  await holds(page, "a.rhai", "backed up");
  await page.waitForFunction(() => [...document.querySelectorAll("input")].some((it) => it.value === "Ann"));

  await write(page, "newer");
  await holds(page, "b.rhai", "starter");
  await write(page, "begun later");
  await page.locator("#file-chooser").setInputFiles(backup);
  await sees(page, "dialog", "Yours is newer");
  await page.keyboard.press("Enter");
  await sees(page, ".notice.event", "Left as it was");
  await holds(page, "a.rhai", "newer");
  await page.locator("#file-chooser").setInputFiles(handIn);
  await answer(page, "replace");
  await holds(page, "a.rhai", "backed up");
  await holds(page, "b.rhai", "begun later");
  await isStored(page, JSON.stringify(script("newer")));
}

/** @param {PageRig} rig */
async function oddFilesAreReadOrRefused(rig) {
  const page = await rig.open(await rig.profile(), classPage(rig));
  await add(page, "A (1).rhai.txt", Buffer.from(script("\x90\xce\x82\xf0\x93\xae\x82\xa9\x82\xb7").replaceAll("\n", "\r\n"), "latin1"));
  await holds(page, "a.rhai", "石を動かす");
  await add(page, "b.rhai", Buffer.from(`\ufeff${script("wide")}`, "utf16le"));
  await holds(page, "b.rhai", "wide");
  const backup = (/** @type {object} */ changes) => JSON.stringify({ kind: "sakusen-backup", format: 1, workspace: "", title: "", task: null, files: [], ...changes });
  for (const [name, content, refusal] of /** @type {[string, string | Uint8Array, string][]} */ ([
    ["photo.png", "x", "is not a script"], ["binary.rhai", "\0\0\0", "binary.rhai"], ["huge.rhai", " ".repeat(2 ** 20 + 1), "larger than 1 MiB"],
    ["cut.zip", "PK\x03\x04", "damaged"], ["bomb.zip", zipSync({ "big.rhai": new Uint8Array(2 ** 24) }), "big.rhai is larger"],
    ["cut.json", "{", "not a backup"], ["later.json", backup({ format: 2 }), "newer Sakusen"],
    ["out.json", backup({ files: [{ path: "../a.rhai", text: "", savedAt: 0 }] }), "not a backup"], ["other.toml", "[[test]]", "its own assignment"],
  ])) {
    await add(page, name, content);
    await page.locator(".notice.not-kept", { hasText: refusal }).getByRole("button").click();
  }
  await add(page, "paths.zip", zipSync({ "deep/c.rhai": strToU8(script("unpacked")), "__MACOSX/._c.rhai": new Uint8Array(9) }));
  await holds(page, "c.rhai", "unpacked");
  assert.deepEqual(await page.locator(".file-tab").allTextContents(), ["a.rhai", "b.rhai", "c.rhai"]);
}

/** @param {PageRig} rig */
async function linksAndHostileText(rig) {
  const markup = "</script><img src=x onerror=alert(1)>";
  const file = classPage(rig, { title: markup });
  const sender = await rig.open(await rig.profile(), file, "#/analysis?first=white&start=222/100/011");
  /** @param {() => Promise<void>} press */
  const linkFrom = async (press) => {
    await press();
    const { hash } = new URL(await sender.locator("dialog input").inputValue());
    await sender.keyboard.press("Escape");
    return hash;
  };
  await sees(sender, '.move-panel[aria-busy="false"]');
  const position = await linkFrom(() => sender.locator(".move-panel .button", { hasText: "Link" }).click());
  await write(sender, markup);
  await visit(sender, "scripts");
  const shared = await linkFrom(() => act(sender, "a.rhai", "Link"));
  await sender.close();

  const page = await rig.open(await rig.profile(), file, position);
  await sees(page, '.live[data-board="222/100/011"]');
  await write(page, "my own");
  await visit(page, shared.slice(2));
  await sees(page, "dialog ins", markup);
  await page.keyboard.press("Escape");
  await holds(page, "a.rhai", "my own");
  await visit(page, shared.slice(2, -9));
  await sees(page, ".notice.not-kept", "cut short");
  await visit(page, shared.slice(2).replace("a.rhai", encodeURIComponent(markup)));
  await answer(page, "replace");
  await sees(page, ".cm-content", markup);
  await sees(page, ".opening h2", markup);
  assert.equal(await page.locator("img[src=x]").count(), 0);
}

/** @param {PageRig} rig */
async function aDroppedGameIsATaskOfItsOwn(rig) {
  const page = await rig.open(await rig.profile(), rig.plainPage, "?task=rules:hexapawn");
  await write(page, "for the shipped game");
  await add(page, "mine.rhai", RULES.replace('"Hexapawn"', '"My pawns"'));
  await sees(page, ".opening h2", "My pawns");
  await write(page, "for my game");
  const backup = await saveDownload(page, () => visit(page, "scripts").then(() => page.locator(".backup").click()), rig.desktop.folder);

  await page.locator(".file-tab", { hasText: "mine.rhai" }).click();
  await typeScript(page, "// half written\nconst");
  await isStored(page, "half written");
  await visit(page, "task");
  await reload(page);
  await sees(page, ".opening h2", "does not load");
  await rig.look(page, "task-fails");
  await holds(page, "mine.rhai", "half written");
  await holds(page, "strategy.rhai", "for my game");
  await page.locator(".task-chooser summary").click();
  await page.locator('.task-chooser [href$="hexapawn"]').click();
  await sees(page, ".cm-content", "for the shipped game");
  await page.close();

  const elsewhere = await rig.open(await rig.profile(), rig.plainPage, "?task=rules:hexapawn");
  await elsewhere.locator("#file-chooser").setInputFiles(backup);
  await sees(elsewhere, ".opening h2", "My pawns");
  await holds(elsewhere, "strategy.rhai", "for my game");

  await add(elsewhere, "week.toml", 'format = 1\ntitle = "Week"\n[[test]]\ngame = "pawns.rhai"\nopponent = "random"\nwidth = 3\nseat = "first"\npoints = 5\n');
  await sees(elsewhere, ".opening", "pawns.rhai");
  await add(elsewhere, "pawns.rhai", RULES);
  await sees(elsewhere, ".opening h2", "Week");
  assert(await totalOf(elsewhere) > 0);
}

await checkPage([
  editsAndVersionsOutliveAReload, twoTabsFollowEachOther, aConflictKeepsBothTexts, correctedAndOtherPages, blockedStorageIsSaid,
  aWipedDatabaseIsFilledAgain, backupsAndHandInsRestore, oddFilesAreReadOrRefused, linksAndHostileText, aDroppedGameIsATaskOfItsOwn,
]);
