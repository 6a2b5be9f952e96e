// Who is winning through a game: black above the middle, white below, and a draw on it.

import { element } from "../widgets.js";
import { say } from "../words.js";
import { sentence } from "./line.js";
import { mistakeText, turnText } from "./turns.js";

/** @import { AnalysedTurn as Turn, TurnAnalysis } from "../replies.js" */

/** A short line is not stretched over the whole graph. */
const LEAST_TURNS = 20;
/** Half the height of a draw's band, in percent. */
const DRAW_BAND = 6;

/**
 * In percent from the top. A forced win is always clear of the middle.
 * @param {TurnAnalysis} analysis
 */
function level({ favourite, comeback }) {
  return 50 + (favourite === "black" ? -1 : 1) * (8 + 34 * (1 - (comeback ?? 0)));
}

/** @type {(tag: string, attributes: Record<string, string>, ...children: Element[]) => Element} */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

/**
 * @param {Turn[]} turns
 * @param {number} at
 * @param {(at: number) => void} onChoice
 */
export function graph(turns, at, onChoice) {
  const span = Math.max(turns.length, LEAST_TURNS);
  // Each position is a step of the same width, so that a change is at the move that made it.
  const left = (/** @type {number} */ index) => (100 * index) / span;
  const area = (/** @type {string} */ colour) => {
    const steps = turns.map(({ analysis }, index) => `V${analysis?.favourite === colour ? level(analysis) : 50}H${left(index + 1)}`);
    return shape("path", { class: colour, d: `M0 50${steps.join("")}V50Z` });
  };
  const draws = turns.flatMap(({ analysis }, index) => (analysis?.favourite === null
    ? `M${left(index)} ${50 - DRAW_BAND}H${left(index + 1)}V${50 + DRAW_BAND}H${left(index)}Z` : []));
  const drawing = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    area("black"), area("white"), shape("path", { class: "draw", d: draws.join("") }), shape("path", { class: "axis", d: "M0 50H100" }),
    shape("rect", { class: "now", x: String(left(at)), width: String(left(1)), y: "0", height: "100" }));
  const marks = turns.flatMap((turn, index) => {
    if (turn.analysis?.mistake !== "blunder") return [];
    const label = `${say("board-turn-number", { number: index + 1 })}: ${turnText(turn)}: ${mistakeText(turn)}`;
    const mark = Object.assign(element("button", `mark ${turn.to_move}`, "✗"), { type: "button", title: label, ariaLabel: label });
    mark.style.left = `${left(index + 0.5)}%`;
    mark.addEventListener("click", () => onChoice(index));
    return mark;
  });
  drawing.addEventListener("click", (event) => {
    const box = drawing.getBoundingClientRect();
    if (event instanceof MouseEvent) onChoice(Math.floor((span * (event.clientX - box.left)) / box.width));
  });
  const sides = element("div", "sides", sentence("", say("board-graph-black")), sentence("", say("board-graph-white")));
  return element("div", "graph", sides, element("div", "plot", drawing, ...marks));
}
