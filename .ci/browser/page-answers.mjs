// Checks that the page answers as the desktop program does, and that no script can harm it.
// node page-answers.mjs PAGE.html SAKUSEN [SCREENSHOT_FOLDER]

import assert from "node:assert/strict";
import { enter, jsonIn, openPrompt, output, scriptsIn, submit } from "./page-prompt-rig.mjs";
import { checkPage, typeScript } from "./page-rig.mjs";
import { myplay } from "./workbench-rig.mjs";

/** @import { PageRig } from "./page-rig.mjs" */

/** @type {(game: string, opponent: string, width: number, seat: string) => string} */
const boardTest = (game, opponent, width, seat) => `{ game = "${game}", opponent = "${opponent}", width = ${width}, seat = "${seat}", points = 10, none = 0.1, full = 0.9 }`;
/** Cheap scripts are followed exactly and costly ones sampled. The seed does not fit in 32 bits. */
const assignment = (/** @type {string[]} */ ...tests) => `format = 1\nseed = 4503599627370497\ntest = [${tests}]
  limits = { jump_budget = 3_000_000, jump_games = 60, jump_min_games = 2, numeron_budget = 20_000_000, numeron_min_games = 2 }`;
const ASSIGNMENTS = {
  "board.toml": assignment(boardTest("jump", "random", 10, "first"), boardTest("jump", "expert", 9, "second")),
  "guess.toml": assignment(`{ game = "numeron", measure = "mean", points = 10, none = 7.0, full = 5.3 }`, `{ game = "numeron", measure = "duel", opponent = "minimax", points = 10, none = 0.1, full = 0.5 }`),
  "rules.toml": assignment(boardTest("connect_four.rhai", "random", 4, "first"), boardTest("connect_four.rhai", "expert", 4, "second")),
};

/** @type {(rig: PageRig, line: string) => string} */
function onTheDesktop(rig, line) {
  try {
    return rig.desktop.run(...line.split(" "));
  } catch (error) {
    // A script's fault is an answer too.
    return /** @type {{ stdout: string }} */ (error).stdout;
  }
}

/** @param {PageRig} rig Every digit of every chance, count and score must be the same. */
async function scores(rig) {
  const everyday = Object.entries(scriptsIn("benches/speed/scripts")).filter(([name]) => /^(weights|memo|closures|rollouts|entropy)\./.test(name));
  const scripts = { ...scriptsIn("scripts"), ...Object.fromEntries(everyday) };
  const page = await openPrompt(rig, { ...scripts, ...ASSIGNMENTS, "connect_four.rhai": scriptsIn("rules")["connect_four.rhai"] });
  const lines = Object.entries(scripts).flatMap(([name, text]) => {
    const assignments = name.startsWith("board_") ? ["board", "rules"] : [text.includes("fn myplay") ? "board" : "guess"];
    return assignments.map((it) => `score ${name} --assignment ${it}.toml --json --lang en`);
  });
  for (const line of lines) {
    await submit(page, `:${line}`);
    const expected = onTheDesktop(rig, line).trim();
    assert.ok(JSON.parse(expected).scripts?.[0].tests.every((/** @type {{ result: unknown }} */ it) => it.result !== null), expected);
    assert.equal(jsonIn(await output(page)), expected, line);
  }
}

/** @param {PageRig} rig */
async function runaways(rig) {
  const doubling = Array.from({ length: 45 }, (_, n) => `const A${n + 1} = [A${n}, A${n}];\n`).join("");
  const scripts = {
    ...scriptsIn("tests/data/runaway"),
    "deep_parentheses.rhai": myplay(`let x = ${"(".repeat(20_000)}1${")".repeat(20_000)};`),
    "doubling_constants.rhai": `const A0 = [1, 1];\n${doubling}${myplay("moves(board, 1)[0]")}`,
  };
  const page = await openPrompt(rig, scripts);
  for (const name of Object.keys(scripts)) {
    const { verdict } = JSON.parse(jsonIn(await enter(page, `:check ${name} --json`)));
    const expected = JSON.parse(onTheDesktop(rig, `check ${name} --json`)).verdict;
    assert.notEqual(expected, "ok");
    // Which limit is met first can depend on the machine's speed, and on the size of its stack.
    const isALimit = (/** @type {string} */ it) => it.endsWith("_limit") || it === "crashed";
    assert.ok(verdict === expected || (isALimit(verdict) && isALimit(expected)), `${name}: ${verdict}, not ${expected}`);
    if (verdict !== expected) console.log(`${name}: ${verdict} in the page, ${expected} on the desktop`);
  }
  assert.equal(JSON.parse(jsonIn(await enter(page, ":check jump.rhai --json"))).verdict, "ok");
}

/** @param {PageRig} rig With no limit on operations to speak of, only ending the worker can stop these. */
async function timeLimits(rig) {
  const limits = "limits = { jump_seconds = 1, jump_operations = 1_000_000_000_000, jump_min_games = 2 }";
  const page = await openPrompt(rig, {
    "patient.toml": `format = 1\ntest = [${boardTest("jump", "random", 9, "first")}]\n${limits}`,
    "stuck.rhai": myplay("loop {}"),
    // So many quick calls come first that the stuck one is not announced.
    "stuck_later.rhai": myplay("if rand(20_000) == 0 { loop {} } moves(board, 1)[0]"),
  });
  assert.equal(JSON.parse(jsonIn(await enter(page, ":check stuck.rhai --assignment patient.toml --json"))).verdict, "time_limit");
  const line = "match stuck_later.rhai random --assignment patient.toml --games 600 --width 9 --first a --seed 1 --json --lang en";
  const faultsIn = (/** @type {string} */ json) => json.match(/"verdict": "\w+"|"(win|forfeit)": [\d.]+/g);
  const expected = faultsIn(onTheDesktop(rig, line));
  assert.ok(expected?.includes('"verdict": "time_limit"'), String(expected));
  assert.deepEqual(faultsIn(await enter(page, `:${line}`)), expected);
}

/** @param {PageRig} rig The browser's own stack is too small for this, unless calls are kept off it. */
async function deepRecursion(rig) {
  const plain = "fn down(n) { if n == 0 { 0 } else { 1 + down(n - 1) } }";
  const mapped = "fn down(n) { if n == 0 { 0 } else { [n].map(|it| down(it - 1))[0] + 1 } }";
  const calling = (/** @type {number} */ depth) => myplay(`moves(board, 1)[down(${depth}) - ${depth}]`);
  const page = await openPrompt(rig, { "plain.rhai": `${plain}\n${calling(198)}`, "mapped.rhai": `${mapped}\n${calling(99)}` });
  for (const script of ["plain.rhai", "mapped.rhai"]) {
    for (const line of [`match ${script} random --games 2 --seed 1`, `profile ${script} --position 111000222/111000222`]) {
      assert.equal(jsonIn(await enter(page, `:${line} --json`)), onTheDesktop(rig, `${line} --json --lang en`).trim(), line);
    }
  }
  assert.equal(await enter(page, `${plain} down(198)`), "198\n");
}

/** @param {PageRig} rig WebAssembly's lengths and indices have 32 bits, and a script's integers 64. */
async function hugeIntegers(rig) {
  const uses = [
    "a[n]", "a[-n]", "a[n] = 5; a", "a.get(n)", "a.truncate(n); a", "a.chop(n); a", "a.insert(n, 0); a", "a.remove(n)", "a.extract(1, n)", "a.index_of(2, n)",
    "s[n]", "s.sub_string(1, n)", "s.truncate(n); s", "s.index_of('b', n)", "`${n}`", "n.to_string()", "switch n { 0 => 0, 1 => 1, 2 => 2, _ => 3 }",
    "board[n]", "player1_movable(board, n)", "moves(board, n)", "start_board(n + 8)", "rand(n) > 3", "1 << n",
  ];
  const tries = uses.map((it) => `try { let a = [1, 2, 3]; let s = "abc"; print({ ${it} }); } catch (error) { print(error); }`);
  const page = await openPrompt(rig, { "huge.rhai": myplay(`let n = (1 << 32) + width - 8;\n${tries.join("\n")}\nmoves(board, 1)[0]`) });
  const line = "explain huge.rhai --position 111000222/111000222 --chance 0000000000000001 --json --lang en";
  const expected = onTheDesktop(rig, line).trim();
  assert.match(expected, /4294967297/);
  assert.equal(jsonIn(await enter(page, `:${line}`)), expected);
}

/** @param {PageRig} rig */
async function prompt(rig) {
  const tuned = `const PICK = 1;\n${myplay("let all = moves(board, 1); all[global::PICK % all.len()]")}`;
  const page = await openPrompt(rig, { "tuned.rhai": tuned }, "ja");
  await enter(page, "let kept = myplay(start_board(9), 9) + 40;");
  assert.equal(await enter(page, 'print("<b>x</b>"); kept'), "<b>x</b>\n42\n");

  // Stopping a command keeps the variables.
  await submit(page, ":match tuned.rhai random --games 100000000");
  await page.locator(".view-prompt progress[value]").waitFor();
  await page.keyboard.press("Escape");
  assert.match(await output(page), /中断/);
  assert.equal(await enter(page, "kept"), "42\n");

  await submit(page, ":play numeron --seed 1");
  await page.locator(".prompt-label", { hasText: "1" }).waitFor();
  await page.keyboard.type("0123\n");
  await page.locator(".prompt-log", { hasText: "0123" }).waitFor();
  await rig.look(page, "prompt-ja");
  await page.keyboard.press("Escape");
  await output(page);

  await page.keyboard.type(":mat");
  await page.keyboard.press("Tab");
  await page.waitForFunction(() => document.querySelector("textarea.prompt-input")?.matches(":focus") && Reflect.get(document.activeElement ?? {}, "value") === ":match");

  // More combinations than the coordinator has jobs waiting at once.
  const line = "tune tuned.rhai --vary PICK=1..40 --against random --games 20 --seed 1 --json --lang en";
  const expected = onTheDesktop(rig, line).trim();
  assert.ok(JSON.parse(expected).rows.length > 32, expected);
  assert.equal(jsonIn(await enter(page, `:${line}`)), expected);
}

/** @param {PageRig} rig */
async function anEntryDuringAReloadGetsTheEditedScript(rig) {
  const page = await openPrompt(rig, {});
  await page.locator(".prompt-input").fill("answer()");
  await page.locator(".prompt-log").evaluate((log) => new MutationObserver((_, observer) => {
    observer.disconnect();
    log.parentElement?.querySelector(".prompt-line .primary")?.dispatchEvent(new MouseEvent("click"));
  }).observe(log, { attributeFilter: ["aria-busy"] }));
  await typeScript(page, `fn answer() { 42 }\n${myplay("moves(board, 1)[0]")}`);
  assert.match(await output(page), /^42$/m);
}

/** @param {PageRig} rig */
async function theDebuggerFollowsAnEdit(rig) {
  const page = await openPrompt(rig, {});
  await submit(page, ":debug jump.rhai --position 111000222/111000222");
  await page.locator(".prompt-label", { hasText: "debug>" }).waitFor();
  await typeScript(page, myplay("moves(board, 1)[-1]"));
  await page.locator(".move-panel", { hasText: "11→12" }).waitFor();
  await submit(page, "end");
  await page.locator(".prompt-log", { hasText: /was saved[^]*returns 11/ }).waitFor();
}

await checkPage([theDebuggerFollowsAnEdit, scores, runaways, timeLimits, deepRecursion, hugeIntegers, prompt, anEntryDuringAReloadGetsTheEditedScript]);
