// Scores a script again on every save, in whichever view the reader is, so that its figures are ready.

import { news, onNews } from "../scripts.js";
import { jobSlot } from "../study/job.js";
import { hello } from "../words.js";

/** @typedef {{ a: string, b: string, start: string, first: "a" | "b", moves: number[] }} GameRecord A is black. */

/**
 * @typedef {object} Outcome
 * @property {number | null} result
 * @property {string} shown
 * @property {number} score
 * @property {string | null} verdict Only of a fault.
 * @property {boolean} sampled
 * @property {string} summary
 * @property {string | null} difference
 * @property {string | null} fault As HTML.
 * @property {GameRecord | null} lost
 */

/**
 * @typedef {object} Test
 * @property {string} name
 * @property {string} title Its name in the reader's language.
 * @property {number} points
 * @property {boolean} counts_guesses If not, its result is a share.
 * @property {"jump" | "numeron"} game
 * @property {boolean} is_step
 * @property {string | null} script The one that takes it, in an assignment of several files.
 * @property {string | null} opponent Only a built-in one.
 * @property {{ width: number, seat: "first" | "second" } | null} seat
 * @property {Outcome | null} outcome
 */

/**
 * @typedef {object} Card
 * @property {number} score
 * @property {number} max_score
 * @property {Test[]} tests
 * @property {string | null} next_step As HTML.
 */

const CHOICE = "scored script";
const events = new EventTarget();
export const scoring = jobSlot(new AbortController().signal);
/** @type {Card | null} */
export let card = null;
/** Whether scoring was cancelled, or failed, before the card was full. */
export let isCutShort = false;
/** Whether the program has answered, and so has stored the score. The card is full a little earlier. */
export let isScored = false;
/** @type {{ script?: string, assignment?: string | null, version?: string }} What the card is of. */
let scored = {};
let runs = 0;

/** Those that play a game of the assignment. An exercise's file may hold only helper functions. */
export function scriptsToScore() {
  const { games, is_exercise } = news.assignment;
  return news.scripts.filter((it) => it.games.some((game) => games.includes(game)) || (is_exercise && it.version && it.games.length === 0));
}

/** The script that the reader chose, or else the latest. */
export function scriptToScore() {
  const playing = scriptsToScore();
  return playing.find((it) => it.name === sessionStorage.getItem(CHOICE)) ?? playing.at(-1);
}

/** @param {Card | null} latest */
function publish(latest) {
  card = latest;
  events.dispatchEvent(new Event("card"));
}

function rescore() {
  const script = scriptToScore();
  // Any script's save counts, since an assignment may score several files together.
  const version = JSON.stringify([news.scripts.map((it) => [it.name, it.version]).sort(), hello.language]);
  const isOnTheCard = script?.name === scored.script || card?.tests.some((it) => it.script === script?.name);
  const isSameCard = isOnTheCard && news.assignment.name === scored.assignment;
  const before = scored;
  scored = { script: script?.name, assignment: news.assignment.name, version };
  if (isSameCard && version === before.version) return before.script === scored.script || publish(card);
  if (!isSameCard) card = null;
  if (script) return scoring.start((request) => fillCard(script.name, request));
  [runs, isScored] = [runs + 1, false];
  scoring.stop();
  publish(null);
}

/** @type {(script: string, request: import("../study/job.js").Request) => Promise<void>} */
async function fillCard(script, request) {
  const run = ++runs;
  isCutShort = isScored = false;
  publish(card && { ...card, score: 0, tests: card.tests.map((it) => ({ ...it, outcome: null })) });
  await request("score", { script }, publish).then((whole) => {
    isScored = true;
    publish(whole);
  }, (error) => {
    isCutShort ||= run === runs && !card?.tests.every((it) => it.outcome);
    publish(card);
    throw error;
  });
}

/** @param {string} script From now on it is scored on every save. */
export function followScript(script) {
  sessionStorage.setItem(CHOICE, script);
  rescore();
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onCard(listener, signal) {
  events.addEventListener("card", listener, { signal });
}

// A reader who has never opened the score spends no time on it.
onNews(() => sessionStorage.getItem(CHOICE) !== null && rescore());
