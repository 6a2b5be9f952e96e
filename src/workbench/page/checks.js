// Whether the scripts that the bar names really play: loading one does not call its function.

import { jobSlot } from "./job.js";
import { news } from "./scripts.js";
import { hello } from "./words.js";

/** @import { CheckReply, ScriptNews } from "./replies.js" */

export const MOST_NAMED = 2;
/** A check waits this long, so that the requests of the open view go first. */
const DELAY_MS = 400;
/** @type {Map<string, { job: ReturnType<typeof jobSlot>, result?: CheckReply }>} */
const checks = new Map();
const events = new EventTarget();

/** @param {ScriptNews} script */
const keyOf = ({ name, version }) => JSON.stringify([name, version, hello.language, news.assignment.name, news.game.version]);

/** @param {ScriptNews} script Gives nothing until its check has ended. */
export const checked = (script) => checks.get(keyOf(script))?.result;

/** @type {(listener: () => void, signal: AbortSignal) => void} Calls back when a check has ended. */
export const onChecked = (listener, signal) => events.addEventListener("result", listener, { signal });

/** An exercise's files are not checked: a starter is meant to fail, and the score says what to do next. */
export const scriptsToCheck = () => (news.assignment.is_exercise ? [] : news.scripts.slice(news.scripts.length > MOST_NAMED ? -1 : 0))
  .filter((it) => !it.load_error && it.games.some((game) => news.assignment.games.includes(game)));

/** @param {() => void} onResult */
export function checkScripts(onResult) {
  const wanted = new Map(scriptsToCheck().map((it) => [keyOf(it), it.name]));
  for (const [key, { job }] of checks) {
    if (wanted.has(key)) continue;
    job.stop();
    checks.delete(key);
  }
  for (const [key, script] of wanted) {
    if (checks.has(key)) continue;
    const job = jobSlot();
    checks.set(key, { job });
    job.start(async (request, signal) => {
      await new Promise((resume) => setTimeout(resume, DELAY_MS));
      await request("check", { script }).then((result) => {
        checks.set(key, { job, result });
        onResult();
        events.dispatchEvent(new Event("result"));
      // Without a result, the next news starts it again.
      }, () => signal.aborted || checks.delete(key));
    });
  }
}
