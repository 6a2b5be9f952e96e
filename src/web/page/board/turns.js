// The list of a game's turns.

import { withStones } from "../../../report/html/modules/stones.js";
import { element } from "../widgets.js";
import { say } from "../words.js";
import { playedIn, route, sign } from "./line.js";

/** @param {import("./line.js").Turn} turn */
export function turnText(turn) {
  const move = playedIn(turn);
  return move ? say("board-turn", { side: sign(turn.to_move), route: route(move) }) : say("board-pass", { side: sign(turn.to_move) });
}

/**
 * @param {HTMLElement} list
 * @param {import("./line.js").Turn[]} turns
 * @param {object} [options]
 * @param {number} [options.at] How many have been played on the board that is shown.
 * @param {(at: number) => void} [options.onChoice] With it, turns can be clicked and their flaws show.
 * @param {number} [options.branch] The index of the first turn of a side line.
 */
export function drawTurns(list, turns, { at = turns.length - 1, onChoice, branch = Infinity } = {}) {
  const items = turns.slice(0, -1).map((turn, index) => {
    const item = element(onChoice ? "button" : "span", "turn", element("small", "", String(index + 1)), ...withStones(turnText(turn)));
    item.classList.toggle("branched", index >= branch);
    item.ariaCurrent = index === at - 1 ? "step" : null;
    // A mistake opens before the move, where the better ones can be seen.
    item.addEventListener("click", () => onChoice?.(turn.flaw ? index : index + 1));
    if (onChoice && turn.flaw) {
      item.classList.toggle("upcoming", index === at);
      item.append(element("b", "bad", turn.flaw === "blunder" ? "✗" : "?"));
      item.title = turn.flaw === "blunder" ? say("board-blunder") : say("board-slip");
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
