// A call as a place in the address, and the links that lead to one from other views.

import { lineOf, placeOf } from "../board/line.js";
import { linkTo } from "../router.js";
import { isOffered } from "../scripts.js";
import { link } from "../widgets.js";
import { say } from "../words.js";

/** @import { Place } from "../router.js" */

/**
 * The call that a place names, as the program's `CallPlace`.
 * @param {URLSearchParams} place
 * @returns {unknown} Null if it names none.
 */
export function callOf(place) {
  const [history, code, recorded, seed] = ["history", "code", "recorded", "seed"].map((key) => place.get(key));
  if (place.has("first")) return { move: { line: lineOf(place), seed: seed ? Number(seed) : null, chance: place.get("chance") } };
  if (history) return { guess: { history, streams: place.get("streams")?.split(".") ?? [], after_secret: place.has("duel") } };
  if (place.has("secret")) return { secret: place.get("chance") };
  if (code) return { code };
  try {
    return recorded ? { recorded: JSON.parse(recorded) } : null;
  } catch {
    return null;
  }
}

/**
 * Nothing, if the player is not a script.
 * @param {string | null} script
 * @param {Place} call
 * @param {string} [text]
 */
export function debugLink(script, call, text = say("debug-open")) {
  return isOffered(script) ? link(text, linkTo("debug", { script, ...call }), "button to-debug") : "";
}

/**
 * The move at a line's end.
 * @param {import("../board/line.js").Line} line
 * @param {{ seed?: number | null, chance?: string }} draws As on the analysis board, or as in a game in which the script's stream began so.
 * @returns {Place}
 */
export const moveCall = (line, draws) => ({ ...placeOf(line), ...draws });

/**
 * The guess after these turns.
 * @param {import("../replies.js").NumeronTurn[]} turns
 * @param {string[]} [streams] The script's, before each of the game's calls.
 * @returns {Place}
 */
export function guessCall(turns, streams = []) {
  return { history: turns.map(({ guess, hit, miss }) => `${guess}:${hit}${miss}`).join(",") || "none", streams: streams.join(".") };
}

/** @type {(call: object) => Place} One that the program has described. */
export const recordedCall = (call) => ({ recorded: JSON.stringify(call) });

/**
 * A table's column of links, one to the call of each guess.
 * @param {string} script
 * @param {number} count
 * @param {(index: number) => Place} callAt
 * @returns {[heading: string, cells: (Node | string)[]][]}
 */
export function debugColumn(script, count, callAt) {
  const cell = (/** @type {number} */ index) => Object.assign(link("▶", linkTo("debug", { script, ...callAt(index) }), "to-debug"),
    { title: say("debug-open-guess", { number: index + 1 }), ariaLabel: say("debug-open-guess", { number: index + 1 }) });
  return isOffered(script) ? [[say("debug-tab"), Array.from({ length: count }, (_, index) => cell(index))]] : [];
}
