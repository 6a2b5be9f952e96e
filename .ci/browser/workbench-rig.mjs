// Starts the real workbench in a folder of its own, for the checks and the benchmark.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";

export class Rig {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "sakusen-workbench-"));
  url = "";
  /** The remembered address and solved games go into the folder too, and not into the user's home. */
  #env = { ...process.env, HOME: path.join(this.folder, ".home"), XDG_DATA_HOME: undefined, SAKUSEN_CACHE: path.join(this.folder, ".home", "cache") };
  /** @type {import("node:child_process").ChildProcess | null} */
  #child = null;

  /** @param {string} program */
  constructor(program) {
    this.program = program;
  }

  /** @type {(name: string, text: string) => void} */
  write(name, text) {
    fs.writeFileSync(path.join(this.folder, name), text);
  }

  /** @param {string[]} words What follows `sakusen`. Gives its output. */
  run(...words) {
    return execFileSync(this.program, words, { cwd: this.folder, env: this.#env, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  }

  /** @param {string[]} words What follows `sakusen web`. */
  async start(...words) {
    const child = spawn(this.program, ["web", "--no-open", "--json", ...words], { cwd: this.folder, env: this.#env, stdio: ["ignore", "pipe", "ignore"] });
    this.#child = child;
    for await (const line of readline.createInterface(child.stdout)) return (this.url = JSON.parse(line).url);
    throw new Error("the workbench printed no address");
  }

  async stop() {
    if (this.#child?.kill("SIGINT")) await once(this.#child, "exit");
    this.#child = null;
  }

  async remove() {
    await this.stop();
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}

/** @param {string} body */
export const myplay = (body) => `fn myplay(board, width) {\n    ${body}\n}\n`;
