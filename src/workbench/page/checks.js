// Whether the scripts that the bar names really play: loading one does not call its function.

import { jobSlot } from "./job.js";
import { news } from "./scripts.js";
import { hello } from "./words.js";

/** @import { ScriptNews } from "./replies.js" */
/** @typedef {{ fault: string | null }} Checked The first fault in the games of `check`, as HTML. */

export const MOST_NAMED = 2;
/** A check waits this long, so that the requests of the open view go first. */
const DELAY_MS = 400;
/** @type {Map<string, { job: ReturnType<typeof jobSlot>, result?: Checked }>} */
const checks = new Map();

/** @param {ScriptNews} script */
const keyOf = ({ name, version }) => JSON.stringify([name, version, hello.language, news.assignment.name, news.game.version]);

/** @param {ScriptNews} script Gives nothing until its check has ended. */
export const checked = (script) => checks.get(keyOf(script))?.result;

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
      await request("check", { script }).then((fault) => {
        checks.set(key, { job, result: { fault } });
        onResult();
      // Without a result, the next news starts it again.
      }, () => signal.aborted || checks.delete(key));
    });
  }
}
