// Whether the scripts that the bar names really play: loading one does not call its function.

import { news } from "./scripts.js";
import { Failure, run } from "./transport.js";
import { hello } from "./words.js";

/** @typedef {import("./transport.js").Script} Script */
/** @typedef {{ fault: string | null }} Checked The first fault in the games of `check`, as HTML. */

export const MOST_NAMED = 2;
/** What a save sets off in the open view goes first. */
const DELAY_MS = 400;
/** @type {Map<string, { life: AbortController, result?: Checked }>} */
const checks = new Map();

/** @param {Script} script */
const keyOf = ({ name, version }) => JSON.stringify([name, version, hello.language, news.assignment.name]);

/** @param {Script} script Gives nothing until its check has ended. */
export const checked = (script) => checks.get(keyOf(script))?.result;

/** An exercise's files are not checked: a starter is meant to fail, and the score says what to do next. */
export const scriptsToCheck = () => (news.assignment.is_exercise ? [] : news.scripts.slice(news.scripts.length > MOST_NAMED ? -1 : 0))
  .filter((it) => !it.trouble && it.games.some((game) => news.assignment.games.includes(game)));

/** @param {() => void} onResult */
export function checkScripts(onResult) {
  const wanted = new Map(scriptsToCheck().map((it) => [keyOf(it), it.name]));
  for (const [key, { life }] of checks) {
    if (wanted.has(key)) continue;
    life.abort();
    checks.delete(key);
  }
  for (const [key, script] of wanted) {
    if (checks.has(key)) continue;
    const life = new AbortController();
    checks.set(key, { life });
    /** @param {string | null} fault */
    const finish = (fault) => {
      if (life.signal.aborted) return;
      checks.set(key, { life, result: { fault } });
      onResult();
    };
    // Without a result, the next news starts it again.
    const forget = (/** @type {unknown} */ error) => error instanceof Failure && !life.signal.aborted && checks.delete(key);
    setTimeout(() => run("check", { script }, { signal: life.signal }).then((fault) => finish(fault?.html ?? null), forget), DELAY_MS);
  }
}
