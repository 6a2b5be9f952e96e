// The workbench's transport in the page: requests go to the coordinator, and its jobs to other workers.

import { Failure } from "../../../workbench/page/failure.js";
import { hello, say } from "../../../workbench/page/words.js";
import { Scheduler } from "./scheduler.js";
import { spawn } from "./spawn.js";

/** @import { News, Progress, Replies } from "../../../workbench/page/replies.js" */
/** @import { FromCoordinator, ToCoordinator } from "./protocol.js" */

/**
 * @template Reply
 * @typedef {object} Listening
 * @property {AbortSignal} [signal] Cancels the request.
 * @property {AbortSignal} [interruption] Stops the request as Ctrl-C does, so that it still replies.
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(partial: Reply) => void} [onPartial] Gets a reply that is not yet complete.
 * @property {(spans: { text: string, classes: string[] }[]) => void} [onOutput] Gets what the prompt prints.
 * @property {(question: string) => Promise<string | null>} [onQuestion]
 */

/** @typedef {{ files: Record<string, string>, assignment: string | null, game: string | null, folder?: string }} Project `folder` is a name that tells it from other projects. */

/** @type {Map<number, Listening<any> & { resolve(answer: any): void, reject(reason: unknown): void }>} */
const requests = new Map();
let lastRequest = 0;
let locale = navigator.language;
/** @type {Project | null} With its files as they now are, in case the coordinator has to be replaced. */
let project = null;
/** @type {News | null} */
let latestNews = null;
/** @type {(news: News) => void} */
let onNews = () => {};
/** @type {((path: string, text: string | null) => void)[]} */
const fileListeners = [];
/** Whether the coordinator has answered a request, so that a new one would not fail in the same way at once. */
let hasWorked = false;
/** @type {Failure | null} */
let breakdown = null;
let coordinator = spawn(hear, locale);
const scheduler = new Scheduler(tell);

/** @param {ToCoordinator} message */
function tell(message) {
  coordinator.send(message);
}

/** @param {FromCoordinator} message */
function hear(message) {
  if (message.type === "reply") hearReply(message);
  else if (message.type === "job") {
    if (message.queue.type === "question") askUser(message);
    else scheduler.add(message);
  } else if (message.type === "ended") scheduler.cancel(message.request);
  else if (message.type === "news") onNews((latestNews = message.news));
  else if (message.type === "bug") replaceCoordinator(message.cause);
  else {
    noteFile(message.path, message.text);
    fileListeners.forEach((listener) => listener(message.path, message.text));
  }
}

/** @param {Extract<FromCoordinator, { type: "reply" }>} message */
function hearReply({ request, kind, data }) {
  const listener = requests.get(request);
  if (kind === "progress") listener?.onProgress?.(data);
  else if (kind === "partial") listener?.onPartial?.(data);
  else if (kind === "output") listener?.onOutput?.(data);
  else if (kind === "failure") listener?.reject(new Failure(data));
  else listener?.resolve(data);
}

/** @param {Extract<FromCoordinator, { type: "job" }>} message */
async function askUser({ request, number, job }) {
  const line = (await requests.get(request)?.onQuestion?.(job)) ?? null;
  const scripts = Object.fromEntries(Object.entries(project?.files ?? {}).filter(([path]) => path.endsWith(".rhai")));
  tell({ type: "job_ended", request, number, end: { type: "done", output: JSON.stringify({ Ok: { line, scripts } }) } });
}

/** @param {string} cause */
function replaceCoordinator(cause) {
  const failure = new Failure({ message: hello.language ? say("engine-failed", { cause }) : cause, code: null, html: null });
  coordinator.end();
  scheduler.cancelAll();
  [...requests.values()].forEach((it) => it.reject(failure));
  breakdown = hasWorked ? null : failure;
  hasWorked = false;
  if (breakdown) return;
  coordinator = spawn(hear, locale);
  if (project) openProject(project).catch(() => {});
}

/**
 * @param {string} name
 * @param {object} params
 * @param {Listening<any>} listening
 * @returns {Promise<any>}
 */
export function start(name, params, listening) {
  const [request, life] = [++lastRequest, new AbortController()];
  const reply = new Promise((resolve, reject) => {
    const { signal, interruption } = listening;
    signal?.throwIfAborted();
    if (breakdown) throw breakdown;
    requests.set(request, { ...listening, resolve, reject });
    tell({ type: "start", request, name, params });
    interruption?.addEventListener("abort", () => tell({ type: "interrupt", request }), life);
    signal?.addEventListener("abort", () => {
      tell({ type: "cancel", request });
      requests.delete(request);
      reject(signal.reason);
    }, life);
  });
  reply.then(() => (hasWorked = true), () => {});
  return reply.finally(() => {
    requests.delete(request);
    life.abort();
  });
}

/**
 * Rejects with a `Failure`, or with the signal's reason.
 * @template {keyof Replies} Name
 * @param {Name} name
 * @param {object} [params]
 * @param {Listening<Replies[Name]>} [listening]
 * @returns {Promise<Replies[Name]>}
 */
export function ask(name, params = {}, listening = {}) {
  return start(name, params, listening);
}

/** Long requests need no queue here, since the scheduler shares the workers among them. */
export const run = ask;

/** @param {string} code The language of all that the core says from now on, or "" for the browser's. */
export function setLanguage(code) {
  locale = code || navigator.language;
  tell({ type: "language", locale });
}

/** @param {{ onNews(news: News): void, onPresence?(isThere: boolean): void }} listener The core is always there. */
export async function listen(listener) {
  onNews = listener.onNews;
  if (latestNews) onNews(latestNews);
}

/** @param {Project} wanted Replaces all of the core's files. Rejects with a `Failure` if its assignment or game does not load. */
export async function openProject(wanted) {
  await start("open", wanted, {});
  project = { ...wanted, files: { ...wanted.files } };
}

/** @type {(path: string, text: string | null) => void} */
function noteFile(path, text) {
  if (project && text !== null) project.files[path] = text;
  else delete project?.files[path];
}

/** @type {(path: string, text: string | null) => void} As a save on the desktop: the script is reloaded. */
export function writeFile(path, text) {
  noteFile(path, text);
  tell({ type: "write", path, text });
}

/** @param {string} path */
export const removeFile = (path) => writeFile(path, null);

/** @param {(path: string, text: string | null) => void} listener Called when the core itself writes or removes a file. */
export function onFileWritten(listener) {
  fileListeners.push(listener);
}
