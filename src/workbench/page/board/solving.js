// A rules file's game is solved before its first analysis. That can take minutes, or be impossible.

import { jobSlot } from "../job.js";
import { isJump, news } from "../scripts.js";
import { element, withCode } from "../widgets.js";
import { hello, say } from "../words.js";

/** @import { Line } from "./line.js" */
/** @typedef {{ whyNot: string | null }} Solving `whyNot` is null if the game is solved, and otherwise says how large it is. */

/** @type {Map<string, Solving>} */
const known = new Map();

/** @param {Line} line Only its start matters. */
const keyOf = ({ start, width, first }) => JSON.stringify([news.game.version, hello.language, start ?? width, first]);

/** @param {Line} line */
const knownOf = (line) => (isJump() ? { whyNot: null } : known.get(keyOf(line)));

/** @param {string} player */
export const needsSolver = (player) => ["expert", "perfect"].includes(player);

/** @type {(request: import("../job.js").Request, line: Line) => Promise<Solving>} */
export async function solve(request, line) {
  const key = keyOf(line);
  const solving = knownOf(line) ?? { whyNot: await request("board-solve", { ...line, moves: [] }) };
  known.set(key, solving);
  return solving;
}

/**
 * Solves in a job of its own, so that the reader can make moves meanwhile without restarting it.
 * @param {AbortSignal} life
 * @param {() => void} onKnown Called when `of` has an answer that it did not have before.
 */
export function solvingSlot(life, onKnown) {
  const job = jobSlot(life);
  let started = "";
  const stop = () => {
    started = "";
    job.stop();
  };
  /** @param {Line} line Gives nothing until its game has been solved, or found too large. */
  function of(line) {
    const solving = knownOf(line);
    if (solving) stop();
    else if (started !== keyOf(line)) {
      started = keyOf(line);
      job.start((request) => solve(request, line).then(onKnown));
    }
    return solving;
  }
  return { status: job.status, of, stop };
}

/** @param {string} whyNot */
export function noAnalysisView(whyNot) {
  return element("p", "aside no-analysis", ...withCode(say("board-no-analysis", { reason: whyNot })));
}
