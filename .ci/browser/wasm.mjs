// Runs commands in the WebAssembly build, under Node, and in the desktop program, and compares their JSON.
// node wasm.mjs PATH_TO_SAKUSEN FOLDER_OF_THE_BINDINGS

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { jsonIn } from "./page-prompt-rig.mjs";

/** @import { FromCoordinator, FromWorker, ToCoordinator } from "../../src/browser/page/engine/protocol.js" */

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

const COMMAND_LINES = [
  "match jump.rhai random --games 200 --seed 7",
  "match jump.rhai expert --exact --seed 7",
  "match search.rhai rollouts.rhai --games 4 --seed 7",
  "match shuffled.rhai minimax --games 40 --seed 7",
  "match first.rhai minimax --exact --seed 7",
  "score jump.rhai",
  "score numeron.rhai",
  "score weights.rhai --assignment week/assignment.toml",
  "check endless.rhai",
  "check recursion.rhai",
  "check mistake.rhai",
  "check mistake.rhai --lang ja",
];

const [program, built] = process.argv.slice(2).map((it) => path.resolve(it));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sakusen-wasm-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));
for (const [name, text] of Object.entries(FILES)) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.writeFileSync(path.join(folder, name), text);
}

/** @type {(FromCoordinator | FromWorker)[]} */
const posted = [];
const post = (/** @type {string} */ json) => json.startsWith('{"type":"running"') || posted.push(JSON.parse(json));
Object.assign(globalThis, { sakusenHost: { post, onNewStack: () => runPendingWork() } });
// Node takes a file as a module only by its ending.
fs.copyFileSync(path.join(built, "sakusen.js"), path.join(folder, "bindings.mjs"));
/** @type {typeof import("../../src/browser/page/engine/bindings.js")} */
const bindings = await import(pathToFileURL(path.join(folder, "bindings.mjs")).href);
const { runPendingWork } = await bindings.default({ module_or_path: new WebAssembly.Module(fs.readFileSync(path.join(built, "sakusen_bg.wasm"))) });
const coordinator = new bindings.Coordinator("en", "{}");
const tell = (/** @type {ToCoordinator} */ message) => coordinator.receive(JSON.stringify(message));

/**
 * Makes a request, runs its jobs in turn, and gives what it printed.
 * @param {string} name
 * @param {object} params
 */
function request(name, params) {
  let printed = "";
  tell({ type: "start", request: 1, name, params });
  for (coordinator.advance(); posted.length > 0; coordinator.advance()) {
    for (const message of posted.splice(0)) {
      if (message.type === "reply") assert.notEqual(message.kind, "failure", JSON.stringify(message.data));
      if (message.type === "reply" && message.kind === "output") printed += message.data.map((/** @type {{ text: string }} */ it) => it.text).join("");
      if (message.type !== "job") continue;
      bindings.runJob(message.job, "[]", false);
      const end = posted.splice(0).at(-1);
      assert(end?.type === "done");
      tell({ type: "job_ended", request: message.request, number: message.number, end });
    }
  }
  return printed;
}

request("open", { files: FILES, assignment: null, game: null });
for (const line of COMMAND_LINES) {
  const env = { ...process.env, SAKUSEN_LANG: "en", SAKUSEN_CACHE: path.join(folder, "cache") };
  const { stdout } = spawnSync(program, [...line.split(" "), "--json"], { cwd: folder, env, encoding: "utf8" });
  const answer = JSON.parse(stdout);
  // Two equal refusals would show nothing.
  assert.ok(line.startsWith("check") ? answer.verdict !== "ok" : !answer.error && !answer.verdict, stdout);
  assert.equal(jsonIn(request("prompt", { type: "enter", text: `:${line} --json` })), stdout.trim());
  console.log(`the same: ${line}`);
}
