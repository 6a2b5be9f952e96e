// A worker for jobs, which is replaced when a script's call ends it or has to be stopped.

import { spawn } from "./spawn.js";

/** @import { FromWorker, JobEnd, KilledCall } from "./protocol.js" */

/** Time is counted in ticks, so that a computer that has slept does not blame a script for it. */
const TICK_MS = 250;
/** While calls go unannounced, a silent worker may as well be doing Sakusen's own work, so it is given longer. */
const LEAST_SILENCE_MS = 15_000;
/** Jobs stop by themselves after far fewer killed calls. */
const MAX_ATTEMPTS = 100;
const MAX_SOLVED_BYTES = 64 << 20;

/** @type {Map<string, Blob>} The rules games that have been solved, oldest first, for every worker to use. */
const solvedGames = new Map();

/** @type {(digest: string, game: Blob) => void} */
function keepSolved(digest, game) {
  solvedGames.set(digest, game);
  const size = () => [...solvedGames.values()].reduce((sum, it) => sum + it.size, 0);
  for (const oldest of solvedGames.keys()) if (size() > MAX_SOLVED_BYTES) solvedGames.delete(oldest);
}

/** @typedef {Exclude<FromWorker, { type: "running" | "progress" | "solved" }> | { type: "silent" } | { type: "stopped" }} AttemptEnd */

export class JobWorker {
  /** @type {(message: FromWorker | AttemptEnd) => void} */
  #hear = () => {};
  /** @type {ReturnType<typeof spawn> | null} */
  #worker = this.#spawn();

  #spawn() {
    return spawn((message) => this.#hear(message));
  }

  /** Ends the worker and its job. A later job starts another. */
  stop() {
    this.#worker?.end();
    this.#worker = null;
    this.#hear({ type: "stopped" });
  }

  /**
   * Runs a job as the desktop does: if a call ends the worker, the job is done again with that call as a fault.
   * @param {string} job
   * @param {Map<string, KilledCall>} killedCalls Those of the request so far, which this adds to.
   * @param {{ hasVariables: boolean, onProgress: (share: number) => void }} options
   * @returns {Promise<JobEnd | null>} `null` if it was stopped.
   */
  async run(job, killedCalls, { hasVariables, onProgress }) {
    let announcesAll = false;
    for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
      const known = [...killedCalls.values()];
      const end = await this.#attempt({ job, killedCalls: known, announcesAll }, onProgress);
      // A worker remembers a killed call as a fault, though the call may only have met a busy machine.
      const isSound = end.type === "done" && (hasVariables || !end.is_bloated) && known.length === 0;
      if (!isSound) this.stop();
      if (end.type === "stopped") return null;
      if (end.type === "silent") announcesAll = true;
      else if (end.type !== "killed") return end;
      else {
        // If even the part that seemed safe has ended a worker, or the variables went with it, none of the call is run again.
        const isHopeless = hasVariables || known.some((it) => it.call === end.killed.call);
        killedCalls.set(end.killed.call, isHopeless ? { ...end.killed, safe_operations: null } : end.killed);
      }
    }
    return { type: "keeps_dying" };
  }

  /**
   * @param {{ job: string, killedCalls: KilledCall[], announcesAll: boolean }} order
   * @param {(share: number) => void} onProgress
   * @returns {Promise<AttemptEnd>}
   */
  #attempt(order, onProgress) {
    /** @type {Extract<FromWorker, { type: "running" }> | null} */
    let running = null;
    let silentMs = 0;
    const clock = setInterval(() => {
      silentMs += TICK_MS;
      if (!running || silentMs <= running.allowed_ms) return;
      if (running.is_exact && running.call) this.#hear({ type: "killed", killed: { call: running.call, cause: "Time", safe_operations: null } });
      else if (!running.is_exact && silentMs > LEAST_SILENCE_MS) this.#hear({ type: "silent" });
    }, TICK_MS);
    (this.#worker ??= this.#spawn()).send({ type: "run", ...order, solvedGames });
    return new Promise((resolve) => {
      this.#hear = (message) => {
        silentMs = 0;
        if (message.type === "running") running = message;
        else if (message.type === "progress") onProgress(message.share);
        else if (message.type === "solved") keepSolved(message.digest, message.game);
        else {
          clearInterval(clock);
          this.#hear = () => {};
          resolve(message);
        }
      };
    });
  }
}
