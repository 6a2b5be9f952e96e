// The only module that knows that the program is at the other end of HTTP.

import { Failure } from "./failure.js";

/** @import { News, Progress, Replies } from "./replies.js" */

/**
 * @template Reply
 * @typedef {object} Listening
 * @property {AbortSignal} [signal] Cancels the request, in the program too.
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(partial: Reply) => void} [onPartial] Gets a reply that is not yet complete.
 */

/** A browser opens six connections to one server. Long jobs must leave some for everything else. */
const LONG_JOBS = 3;
const RETRY_MS = 700;

let language = "";
/** @type {Promise<void> | null} Pending while the program is gone. */
let absence = null;
/** @type {(isThere: boolean) => void} */
let onPresence = () => {};
let waitingForNews = new AbortController();
/** @type {Set<Promise<unknown>>} */
const longJobs = new Set();

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @param {Record<string, string>} [more] */
const query = (more) => new URLSearchParams({ ...(language && { lang: language }), ...more });

/** @param {string} code The language of all that the program says from now on. */
export function setLanguage(code) {
  language = code;
  waitingForNews.abort();
}

/** Another user may have taken the port, so the secret stays here until the server shows that it knows it. */
async function isOurProgram() {
  const challenge = crypto.randomUUID();
  const secret = location.pathname.split("/")[1];
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${challenge}:${secret}`));
  const expected = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const proof = await fetch(`/proof/${challenge}`, { referrerPolicy: "no-referrer" }).then((it) => it.text(), () => "");
  return proof === expected;
}

function awaitReturn() {
  absence ??= (async () => {
    onPresence(false);
    do await pause(RETRY_MS); while (!(await isOurProgram()));
    absence = null;
    onPresence(true);
  })();
  return absence;
}

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @returns {AsyncGenerator<any>}
 */
async function* jsonLines(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/**
 * Asks for something quick. If the program is gone, it is asked when it returns. Rejects with a
 * `Failure`, or with the signal's reason.
 * @template {keyof Replies} Name
 * @param {Name} name
 * @param {object} [params]
 * @param {Listening<Replies[Name]>} [listening]
 * @returns {Promise<Replies[Name]>}
 */
export async function ask(name, params = {}, { signal, onProgress, onPartial } = {}) {
  const sending = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(params), signal };
  for (;;) {
    await absence;
    const response = await fetch(`ask/${name}?${query()}`, sending).catch(() => null);
    const lines = response?.ok && response.body ? jsonLines(response.body) : null;
    if (response && !lines) throw new Failure({ message: `${name}: ${response.statusText}`, code: null, html: null });
    let outcome;
    for (let line; lines && (line = await lines.next().catch(() => null)) && !line.done;) {
      signal?.throwIfAborted();
      if ("progress" in line.value) onProgress?.(line.value.progress);
      else if ("partial" in line.value) onPartial?.(line.value.partial);
      else outcome = line.value;
    }
    signal?.throwIfAborted();
    if (outcome?.failure) throw new Failure(outcome.failure);
    if (outcome) return outcome.answer;
    await awaitReturn();
  }
}

/**
 * As `ask`, for anything that runs a script or may take long. Only a few run at once.
 * @type {typeof ask}
 */
export async function run(name, params, listening) {
  while (longJobs.size >= LONG_JOBS) await Promise.race(longJobs);
  const answer = ask(name, params, listening);
  /** @type {Promise<unknown>} */
  const job = answer.catch(() => {}).then(() => longJobs.delete(job));
  longJobs.add(job);
  return answer;
}

/**
 * Follows the loaded scripts, and whether the program is there, for as long as the page is open.
 * @param {{ onNews(news: News): void, onPresence(isThere: boolean): void }} listener
 */
export async function listen(listener) {
  onPresence = listener.onPresence;
  for (let revision = ""; ;) {
    const { signal } = (waitingForNews = new AbortController());
    // A hidden tab holds no connection, or a few forgotten ones would use them all up.
    const waits = revision !== "" && !document.hidden;
    if (revision !== "" && !waits) await pause(RETRY_MS);
    /** @type {News | null} */
    const news = await fetch(`news?${query(waits ? { after: revision } : {})}`, { signal })
      .then((it) => it.json()).catch(() => null);
    if (news && news.revision !== revision) listener.onNews(news);
    if (!news && !signal.aborted) await awaitReturn();
    revision = news?.revision ?? "";
  }
}

document.addEventListener("visibilitychange", () => waitingForNews.abort());
