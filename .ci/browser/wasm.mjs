// Runs commands in the WebAssembly build and in the desktop program, and compares their JSON.
// node wasm.mjs PATH_TO_SAKUSEN FOLDER_OF_THE_BINDINGS

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/**
 * @typedef {object} Sakusen The class of `src/browser/mod.rs`.
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 * @property {(path: string) => Uint8Array | undefined} readFile
 * @property {(request: string) => string} run
 */

/** @param {string} name */
const project = (name) => fs.readFileSync(fileURLToPath(new URL(`../../${name}`, import.meta.url)), "utf8");

const FILES = {
  "jump.rhai": project("scripts/jump_5_jump_when_you_can.rhai"),
  "search.rhai": project("scripts/jump_6_alpha_beta.rhai"),
  "numeron.rhai": project("scripts/numeron_1_textbook.rhai"),
  "first.rhai": project("benches/speed/scripts/first_candidate.rhai"),
  "shuffled.rhai": project("scripts/numeron_2_shuffled.rhai"),
  "weights.rhai": project("benches/speed/scripts/weights.rhai"),
  "rollouts.rhai": project("benches/speed/scripts/rollouts.rhai"),
  "endless.rhai": project("tests/data/runaway/endless_loop.rhai"),
  "recursion.rhai": project("tests/data/runaway/endless_recursion.rhai"),
  "mistake.rhai": project("tests/data/mistakes/past_the_end.rhai"),
  "week/rival.rhai": project("scripts/jump_2_highest_first.rhai"),
  // Its seed does not fit in 32 bits.
  "week/assignment.toml": `format = 1
    title = "Week 1"
    seed = 4503599627370497
    method = "sampled"
    [limits]
    jump_games = 50
    [[test]]
    game = "jump"
    opponent = "rival.rhai"
    width = 9
    seat = "first"
    points = 4
    none = 0.2
    full = 0.8
    [[test]]
    game = "jump"
    opponent = "random"
    width = 10
    seat = "second"
    points = 6
    none = 0.2
    full = 0.8`,
};

/** @type {[commandLine: string, request: object][]} */
const CASES = [
  ["match jump.rhai random --games 200 --seed 7", { match: { players: ["jump.rhai", "random"], games: 200, seed: 7 } }],
  ["match jump.rhai expert --exact --seed 7", { match: { players: ["jump.rhai", "expert"], exact: true, seed: 7 } }],
  ["match search.rhai rollouts.rhai --games 4 --seed 7", { match: { players: ["search.rhai", "rollouts.rhai"], games: 4, seed: 7 } }],
  ["match shuffled.rhai minimax --games 40 --seed 7", { match: { players: ["shuffled.rhai", "minimax"], games: 40, seed: 7 } }],
  ["match first.rhai minimax --exact --seed 7", { match: { players: ["first.rhai", "minimax"], exact: true, seed: 7 } }],
  ["score jump.rhai", { score: { scripts: ["jump.rhai"] } }],
  ["score numeron.rhai", { score: { scripts: ["numeron.rhai"] } }],
  ["score weights.rhai --assignment week/assignment.toml", { score: { scripts: ["weights.rhai"], assignment: "week/assignment.toml" } }],
  ["check endless.rhai", { check: { script: "endless.rhai" } }],
  ["check recursion.rhai", { check: { script: "recursion.rhai" } }],
  ["check mistake.rhai", { check: { script: "mistake.rhai" } }],
];

const [program, built] = process.argv.slice(2).map((it) => path.resolve(it));
const bindings = await import(pathToFileURL(path.join(built, "sakusen.mjs")).href);
bindings.initSync({ module: fs.readFileSync(path.join(built, "sakusen_bg.wasm")) });
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sakusen-wasm-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));

/** @param {string} language */
function withFiles(language) {
  /** @type {Sakusen} */
  const sakusen = new bindings.Sakusen(language);
  for (const [name, text] of Object.entries(FILES)) {
    sakusen.writeFile(name, Buffer.from(text));
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return sakusen;
}

/**
 * Gives the answer, which must be the same in both.
 * @param {string} language
 * @param {string} commandLine
 * @param {object} request
 */
function compare(language, commandLine, request) {
  const inBrowser = JSON.parse(withFiles(language).run(JSON.stringify(request)));
  const env = { ...process.env, SAKUSEN_LANG: language, SAKUSEN_CACHE: path.join(folder, "cache") };
  const { stdout } = spawnSync(program, [...commandLine.split(" "), "--json"], { cwd: folder, env, encoding: "utf8" });
  assert.deepEqual(inBrowser, JSON.parse(stdout));
  // Each double has one shortest form, so this also compares every digit, and the order of the keys.
  assert.equal(JSON.stringify(inBrowser), JSON.stringify(JSON.parse(stdout)));
  console.log(`the same: ${commandLine}`);
  return inBrowser;
}

for (const [commandLine, request] of CASES) {
  const answer = compare("en", commandLine, request);
  // Two equal refusals would show nothing.
  assert.ok("check" in request ? answer.verdict !== "ok" : !answer.error && !answer.verdict, JSON.stringify(answer));
}
compare("ja", "check mistake.rhai", { check: { script: "mistake.rhai" } });
assert.equal(compare("ja", "score absent.rhai", { score: { scripts: ["absent.rhai"] } }).verdict, "missing");

// `init` draws a seed from the host, and writes to its files.
const fresh = withFiles("en");
fresh.run(JSON.stringify({ init: { folder: "new" } }));
assert.match(Buffer.from(fresh.readFile("new/assignment.toml") ?? []).toString(), /^seed = \d{16}/m);
assert.throws(() => fresh.run('{"grade": {}}'), /unknown variant/);
