// The messages of src/browser/protocol.rs, which has the comments, and the orders that a worker takes.

import type { News } from "../../../workbench/page/replies.js";

export type Queue = { type: "pool", kind: string } | { type: "chances" } | { type: "prompt", generation: number } | { type: "question" };

export type JobEnd = { type: "done", output: string } | { type: "out_of_memory" } | { type: "keeps_dying" } | { type: "bug", cause: string };

export type KilledCall = { call: string, cause: "Memory" | "Time" | "Crash", safe_operations: number | null };

export type ToCoordinator =
  | { type: "start", request: number, name: string, params: object }
  | { type: "cancel" | "interrupt", request: number }
  | { type: "job_progress", request: number, number: number, share: number }
  | { type: "job_ended", request: number, number: number, end: JobEnd }
  | { type: "write", path: string, text: string | null }
  | { type: "language", locale: string };

export type WantedJob = { type: "job", request: number, number: number, queue: Queue, job: string };

export type FromCoordinator =
  | { type: "reply", request: number, kind: "progress" | "partial" | "output" | "answer" | "failure", data: any }
  | WantedJob
  | { type: "ended", request: number }
  | { type: "news", news: News }
  | { type: "written", path: string, text: string | null }
  | { type: "bug", cause: string };

export type FromWorker =
  | { type: "running", call: string | null, allowed_ms: number, is_exact: boolean }
  | { type: "progress", share: number }
  | { type: "solved", digest: string, game: Blob }
  | { type: "done", output: string, is_bloated: boolean }
  | { type: "killed", killed: KilledCall }
  | { type: "out_of_memory" }
  | { type: "bug", cause: string };

export type JobOrder = { type: "run", job: string, killedCalls: KilledCall[], announcesAll: boolean, solvedGames: Map<string, Blob> };

/** A worker's first order. With a `locale`, it becomes the coordinator. */
export type StartOrder = { type: "start-worker", module: WebAssembly.Module, locale?: string, shipped: string };
