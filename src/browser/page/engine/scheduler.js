// Decides which worker runs each job, and when.

import { JobWorker } from "./job-worker.js";

/** @import { KilledCall, ToCoordinator, WantedJob } from "./protocol.js" */

/** More would not fit in a tablet's memory: a worker holds up to 150 MiB in an exact grade. */
const CORES = Math.min(3, Math.max(2, navigator.hardwareConcurrency || 2));
/** A job that is no longer wanted may run for this long in all, since ending its worker would lose the worker's caches. */
const GRACE_MS = 150;

/**
 * @typedef {object} Slot
 * @property {JobWorker} worker
 * @property {WantedJob | null} job
 * @property {number} startedAt
 * @property {string} lastQueue The queue of its last job, as JSON.
 */

/** @returns {Slot} */
const newSlot = () => ({ worker: new JobWorker(), job: null, startedAt: 0, lastQueue: "" });

export class Scheduler {
  /** @type {WantedJob[]} */
  #waiting = [];
  /** @type {Slot[]} One is kept idle, so that a new request need not wait for a worker to start. */
  #pool = [newSlot()];
  /** @type {Map<string, Slot>} The workers that have one purpose, by their queue's type. */
  #dedicated = new Map();
  /** @type {Map<number, Map<string, KilledCall>>} For each request that still wants its jobs. */
  #killedCalls = new Map();
  #tell;

  /** @param {(message: ToCoordinator) => void} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /** @param {WantedJob} job */
  add(job) {
    if (!this.#killedCalls.has(job.request)) this.#killedCalls.set(job.request, new Map());
    this.#waiting.push(job);
    this.#dispatch();
  }

  /** @param {number} request */
  cancel(request) {
    this.#killedCalls.delete(request);
    this.#waiting = this.#waiting.filter((it) => it.request !== request);
    // A job on the queue for chances is left to end, since the next one needs the same tables.
    for (const slot of [...this.#pool, this.#dedicated.get("prompt")]) {
      const job = slot?.job;
      if (job?.request === request && slot) setTimeout(() => slot.job === job && slot.worker.stop(), slot.startedAt + GRACE_MS - performance.now());
    }
    this.#dispatch();
  }

  cancelAll() {
    [...this.#killedCalls.keys()].forEach((request) => this.cancel(request));
  }

  #dispatch() {
    for (const job of [...this.#waiting]) {
      const slot = job.queue.type === "pool" ? this.#poolSlot(job) : this.#dedicatedSlot(job);
      if (!slot) continue;
      this.#waiting.splice(this.#waiting.indexOf(job), 1);
      this.#run(slot, job);
    }
    const idle = this.#pool.filter((it) => !it.job);
    if (idle.length === 0) this.#pool.push(newSlot());
    for (const slot of idle.toSorted((a, b) => b.startedAt - a.startedAt).slice(CORES + 1)) this.#retire(slot);
  }

  /** @param {WantedJob} job Every request may run one job, so that a long request delays no other. */
  #poolSlot(job) {
    const requests = this.#pool.flatMap((it) => (it.job && this.#killedCalls.has(it.job.request) ? [it.job.request] : []));
    if (requests.length >= CORES && requests.includes(job.request)) return null;
    const idle = this.#pool.filter((it) => !it.job);
    const isAlike = (/** @type {Slot} */ slot) => slot.lastQueue === JSON.stringify(job.queue);
    return idle.find(isAlike) ?? idle.at(-1) ?? this.#pool[this.#pool.push(newSlot()) - 1];
  }

  /** @param {WantedJob} job */
  #dedicatedSlot({ queue }) {
    const slot = this.#dedicated.get(queue.type) ?? newSlot();
    this.#dedicated.set(queue.type, slot);
    if (slot.job) return null;
    if (![JSON.stringify(queue), ""].includes(slot.lastQueue)) slot.worker.stop();
    return slot;
  }

  /** @param {Slot} slot */
  #retire(slot) {
    slot.worker.stop();
    this.#pool = this.#pool.filter((it) => it !== slot);
  }

  /**
   * @param {Slot} slot
   * @param {WantedJob} job
   */
  async #run(slot, job) {
    const { request, number, queue } = job;
    Object.assign(slot, { job, startedAt: performance.now(), lastQueue: JSON.stringify(queue) });
    const onProgress = (/** @type {number} */ share) => this.#tell({ type: "job_progress", request, number, share });
    const end = await slot.worker.run(job.job, this.#killedCalls.get(request) ?? new Map(), { hasVariables: queue.type === "prompt", onProgress });
    slot.job = null;
    if (end) this.#tell({ type: "job_ended", request, number, end });
    else this.#retire(slot);
    this.#dispatch();
  }
}
