// What the parts of the Numeron view share.

import { keyed } from "../job.js";
import { element } from "../widgets.js";
import { say } from "../words.js";

/** @import { Answer, CountedTurn as Turn } from "../replies.js" */

/** @param {string} code */
export function codeView(code) {
  return element("span", "code", ...[...code].map((digit) => element("b", "", digit)));
}

/** @param {Answer} answer */
export const answerInWords = ({ hit, miss }) => say("numeron-answer", { hit, miss });

/**
 * A disc for each hit and a triangle for each miss, beside the words.
 * @param {Answer} answer
 */
export function answerView(answer) {
  const peg = (/** @type {number} */ place) => element("i", place < answer.hit ? "hit" : place < answer.hit + answer.miss ? "miss" : "");
  // A narrow button may break the words only between the hit and the miss.
  const words = answerInWords(answer).replace(/(?<!,) /g, "\u00a0");
  return element("span", "answer", element("span", "pegs", ...[0, 1, 2, 3].map(peg)), element("span", "", words));
}

/**
 * @param {Turn[]} turns
 * @param {[heading: string, cells: (Node | string)[]][]} [more] Further columns.
 */
export function turnsTable(turns, more = []) {
  if (turns.length === 0) return element("p", "aside", say("numeron-no-guesses"));
  const head = element("tr", "", element("td", ""), element("th", "", say("numeron-guess")), element("th", "", say("numeron-answer-column")),
    ...[say("numeron-left"), ...more.map(([heading]) => heading)].map((it) => element("th", "figure", it)));
  const rows = turns.map((turn, index) => element("tr", "",
    element("td", "aside", String(index + 1)), element("td", "", codeView(turn.guess)), element("td", "", answerView(turn)),
    ...[turn.left.toLocaleString("en"), ...more.map(([, cells]) => cells[index] ?? "")].map((it) => element("td", "figure", it))));
  return element("div", "scroll", element("table", "guesses", element("thead", "", head), element("tbody", "", ...rows)));
}

/**
 * A field for four digits. The program judges what is typed, so that its reasons are those of the terminal.
 * @param {string} label
 * @param {string} action
 * @param {(typed: string) => void} onCode
 */
export function codeForm(label, action, onCode) {
  const input = keyed("turn", Object.assign(element("input", "code-input"), { type: "text", inputMode: "numeric", autocomplete: "off", maxLength: 12, required: true }));
  const form = element("form", "toolbar", element("label", "field", element("span", "", label), input), element("button", "button primary", action));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onCode(input.value);
  });
  return { form, input };
}
