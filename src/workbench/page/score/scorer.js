// Scores a script again on every save, in whichever view the reader is, so that its figures are ready.

import { news, onNews } from "../scripts.js";
import { jobSlot } from "../job.js";
import { session } from "../web-storage.js";
import { hello } from "../words.js";

/** @import { Card } from "../replies.js" */

const CHOICE = "scored script";
const events = new EventTarget();
export const scoring = jobSlot();
/** @type {Card | null} */
export let card = null;
/** Whether scoring was cancelled, or failed, before the card was full. */
export let isCutShort = false;
/** Whether the program has answered, and so has stored the score. The card is full a little earlier. */
export let isScored = false;
/** @type {string | null} What the program stores scores under, once it has told. */
export let assignmentHash = null;
/** @type {{ script?: string, assignment?: string, version?: string }} What the card is of. */
let scored = {};

/** Those that play a game of the assignment. An exercise's file may hold only helper functions. */
export function scriptsToScore() {
  const { games, is_exercise } = news.assignment;
  return news.scripts.filter((it) => it.games.some((game) => games.includes(game)) || (is_exercise && it.version && it.games.length === 0));
}

/** The script that the reader chose, or else the latest. */
export function scriptToScore() {
  const playing = scriptsToScore();
  return playing.find((it) => it.name === session.getItem(CHOICE)) ?? playing.at(-1);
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
  const assignment = JSON.stringify([news.assignment.name, news.game.version]);
  const isSameCard = isOnTheCard && assignment === scored.assignment;
  if (assignment !== scored.assignment) assignmentHash = null;
  const before = scored;
  scored = { script: script?.name, assignment, version };
  if (isSameCard && version === before.version) return before.script === scored.script || publish(card);
  if (!isSameCard) card = null;
  if (script) return scoring.start((request, signal) => fillCard(script.name, request, signal));
  isScored = false;
  scoring.stop();
  publish(null);
}

/** @type {(script: string, request: import("../job.js").Request, signal: AbortSignal) => Promise<void>} */
async function fillCard(script, request, signal) {
  isCutShort = isScored = false;
  publish(card && { ...card, score: 0, tests: card.tests.map((it) => ({ ...it, outcome: null })) });
  const noteCutShort = () => {
    isCutShort = !isScored && !card?.tests.every((it) => it.outcome);
    publish(card);
  };
  // This runs before any job that replaces this one has begun.
  signal.addEventListener("abort", noteCutShort);
  try {
    const whole = await request("score", { script }, { onPartial: publish });
    [isScored, assignmentHash] = [true, whole.assignment_hash];
    publish(whole);
  } catch (error) {
    if (!signal.aborted) noteCutShort();
    throw error;
  } finally {
    signal.removeEventListener("abort", noteCutShort);
  }
}

/** @param {string} script From now on it is scored on every save. */
export function followScript(script) {
  session.setItem(CHOICE, script);
  rescore();
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onCard(listener, signal) {
  events.addEventListener("card", listener, { signal });
}

// A reader who has never opened the score spends no time on it.
onNews(() => session.getItem(CHOICE) !== null && rescore());
