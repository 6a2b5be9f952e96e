// The list of a game's turns.

import { withStones } from "../../../report/html/modules/stones.js";
import { element } from "../widgets.js";
import { say } from "../words.js";
import { route, sign } from "./line.js";

/** @import { AnalysedTurn as Turn } from "../replies.js" */

/** @param {Turn} turn */
export function turnText({ to_move, played }) {
  return played ? say("board-turn", { side: sign(to_move), route: route(played) }) : say("board-pass", { side: sign(to_move) });
}

/** @param {Turn} turn Its move was a mistake. */
export function mistakeText({ analysis }) {
  if (analysis?.mistake === "slip") return say("board-slip");
  return analysis?.favourite ? say("board-blunder") : say("board-lost-draw");
}

/**
 * @param {HTMLElement} list
 * @param {Turn[]} turns
 * @param {object} [options]
 * @param {number} [options.at] How many have been played on the board that is shown.
 * @param {(at: number) => void} [options.onChoice] With it, turns can be clicked and their mistakes are marked.
 * @param {number} [options.branch] The index of the first turn of a side line.
 */
export function drawTurns(list, turns, { at = turns.length - 1, onChoice, branch = Infinity } = {}) {
  const items = turns.slice(0, -1).map((turn, index) => {
    const item = element(onChoice ? "button" : "span", "turn", element("small", "", String(index + 1)), ...withStones(turnText(turn)));
    item.classList.toggle("branched", index >= branch);
    item.ariaCurrent = index === at - 1 ? "step" : null;
    const mistake = turn.analysis?.mistake;
    // A mistake opens before the move, where the better ones can be seen.
    item.addEventListener("click", () => onChoice?.(mistake ? index : index + 1));
    if (onChoice && mistake) {
      item.classList.toggle("upcoming", index === at);
      item.append(element("b", "bad", mistake === "blunder" ? "✗" : "?"));
      item.title = mistakeText(turn);
    }
    // One stop for Tab is enough: the arrow keys reach the rest.
    if (onChoice) item.tabIndex = index === Math.max(at - 1, 0) ? 0 : -1;
    return item;
  });
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...(items.length > 0 ? items : [element("p", "aside", say("board-no-turns"))]));
  const current = items[Math.max(at - 1, 0)];
  if (hadFocus) current?.focus({ preventScroll: true });
  if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
}
