// The moves of one position, on the board and in a table, and what the script makes of them.

import { element, fragment, phrase } from "../widgets.js";
import { percent, say } from "../words.js";
import { printedBy, route, sideName } from "./line.js";
import { moveHandle } from "./live.js";

/** @typedef {import("./line.js").Move} Move */
/** @typedef {import("./line.js").Turn} Turn */

/** @param {Move} move */
const tick = (move) => (move.value === "win" ? "✓" : "✗");

/** @param {Move} move */
const worth = ({ value, turns: count }) => (value === "win" ? say("board-wins-in", { count }) : say("board-loses-in", { count }));

/**
 * @param {Move} move
 * @param {() => void} act
 * @returns {import("./live.js").Handle}
 */
export function valuedHandle(move, act) {
  const plain = moveHandle(move, act);
  const chance = move.chance === null ? [] : [percent(move.chance)];
  const face = [
    element("b", "", `${tick(move)}${move.turns}`),
    ...chance.map((it) => element("small", "", it)),
    element("i", "star", move.best ? "★" : ""),
    element("i", "pick", "▼"),
  ];
  const label = [plain.label, worth(move), ...chance, ...(move.best ? [say("board-best")] : [])].join(", ");
  return { ...plain, label, face, tone: move.value === "win" ? "winning" : "losing" };
}

/**
 * @param {Turn} turn
 * @param {import("./live.js").LiveBoard} board
 * @param {import("../store.js").MoveOrigin} origin Of the move that follows in the line.
 * @param {(from: number) => void} onChoice
 */
export function choicesTable(turn, board, origin, onChoice) {
  const rank = (/** @type {Move} */ move) => (move.value === "win" ? move.turns : 1000 - move.turns);
  const sorted = turn.moves.toSorted((a, b) => (b.chance ?? 0) - (a.chance ?? 0) || rank(a) - rank(b));
  const rows = sorted.map((move) => {
    const tags = [
      ...(move.best ? [element("span", "tag", `★ ${say("board-best")}`)] : []),
      ...(move.from === turn.played && origin !== "unknown" ? [element("span", "tag", say(`board-${origin}`))] : []),
      element("span", "tag pick", `▼ ${say("board-script")}`),
    ];
    const row = element("tr", "",
      element("td", "", element("button", "route", route(move))),
      element("td", move.value === "win" ? "good" : "bad", `${tick(move)} ${worth(move)}`),
      element("td", "figure", move.chance === null ? "…" : percent(move.chance)),
      element("td", "", element("span", "tags", ...tags)));
    row.dataset.cell = String(move.from);
    row.addEventListener("click", () => onChoice(move.from));
    board.preview(row, move.from, move.to);
    return row;
  });
  const head = element("tr", "", element("th", "", say("board-move")), element("th", "", say("board-value")),
    element("th", "figure", phrase("board-chance", { side: sideName(turn.to_move) })), element("td", ""));
  return element("table", "choices", element("thead", "", head), element("tbody", "", ...rows));
}

/**
 * @param {string} script
 * @param {Turn} turn
 * @param {import("./line.js").Reply} reply
 */
export function scriptVerdict(script, turn, reply) {
  const move = turn.moves.find((it) => it.from === reply.from);
  const verdict = () => {
    if (!move) return element("p", "bad", "✗ ", phrase("board-script-fails", { script }));
    const slots = { script, route: route(move) };
    if (move.best) return element("p", "good", "★ ", phrase("board-script-best", slots));
    if (move.value === "win") return element("p", "good", "✓ ", phrase("board-script-wins", slots));
    if (turn.favourite === turn.to_move) return element("p", "bad", "✗ ", phrase("board-script-blunders", slots));
    return element("p", "", phrase("board-script-slips", slots));
  };
  const isMirrored = turn.to_move === "white" && (reply.printed || reply.fault);
  return [
    verdict(),
    ...(reply.varies ? [element("p", "aside", phrase("position-varies", { script }))] : []),
    ...(reply.fault ? [fragment(reply.fault)] : []),
    ...printedBy(script, reply.printed),
    ...(isMirrored ? [element("p", "aside", say("board-script-as-white"))] : []),
  ];
}
