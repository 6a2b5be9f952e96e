// The moves of one position, on the board and in a table, and what the script makes of them.

import { news } from "../scripts.js";
import { element, fragment, phrase } from "../widgets.js";
import { percent, say } from "../words.js";
import { isSameMove, printedBy, route, sideName } from "./line.js";

/** @import { AnalysedTurn as Turn, MoveOrigin, MoveReply, RankedChoice, Route, TurnAnalysis } from "../replies.js" */

const LOOKS = {
  win: { symbol: "✓", tone: "winning", className: "good" },
  draw: { symbol: "=", tone: "drawing", className: "" },
  loss: { symbol: "✗", tone: "losing", className: "bad" },
};

/** @param {RankedChoice} choice */
function valueInWords({ value, turns }) {
  if (turns === null) return say("board-draws");
  return value === "win" ? say("board-wins-in", { count: turns }) : say("board-loses-in", { count: turns });
}

/** @param {TurnAnalysis} analysis Wins, draws and then losses. Within each, the best chance and then the best distance is first. */
export function bestFirst({ choices }) {
  const order = (/** @type {RankedChoice} */ it) => Object.keys(LOOKS).indexOf(it.value);
  const distance = (/** @type {RankedChoice} */ it) => (it.value === "win" ? 1 : -1) * (it.turns ?? 0);
  return choices.toSorted((a, b) => order(a) - order(b) || Number(b.best) - Number(a.best) || (b.chance ?? 0) - (a.chance ?? 0) || distance(a) - distance(b));
}

/**
 * @param {Turn} turn
 * @param {(move: Route) => void} onChoice
 * @returns {import("./live.js").Offer[]}
 */
export function valuedOffers({ moves, analysis }, onChoice) {
  if (!analysis) return moves.map((move) => ({ move, act: () => onChoice(move) }));
  return bestFirst(analysis).map((move) => {
    const chance = move.chance === null ? [] : [percent(move.chance)];
    return {
      move, act: () => onChoice(move), tone: LOOKS[move.value].tone,
      remarks: [valueInWords(move), ...chance, ...(move.best ? [say("board-best")] : [])],
      face: () => [
        element("b", "", `${LOOKS[move.value].symbol}${move.turns ?? ""}`),
        ...chance.map((it) => element("small", "", it)),
        element("i", "star", move.best ? "★" : ""),
      ],
    };
  });
}

/**
 * @param {Turn} turn
 * @param {TurnAnalysis} analysis Of that turn.
 * @param {import("./live.js").LiveBoard} board
 * @param {MoveOrigin} origin Of the move that follows in the line.
 * @param {(move: Route) => void} onChoice
 */
export function choicesTable(turn, analysis, board, origin, onChoice) {
  const rows = bestFirst(analysis).map((move) => {
    const tags = [
      ...(move.best ? [element("span", "tag", `★ ${say("board-best")}`)] : []),
      ...(isSameMove(move, turn.played) && origin !== "unknown" ? [element("span", "tag", say(`board-${origin}`))] : []),
      element("span", "tag pick", `▼ ${say("board-script")}`),
    ];
    const row = element("tr", "",
      element("td", "", element("button", "route", route(move))),
      element("td", LOOKS[move.value].className, `${LOOKS[move.value].symbol} ${valueInWords(move)}`),
      element("td", "figure", move.chance === null ? "…" : percent(move.chance)),
      element("td", "", element("span", "tags", ...tags)));
    row.addEventListener("click", () => onChoice(move));
    board.preview(row, [move]);
    return row;
  });
  const head = element("tr", "", element("th", "", say("board-move")), element("th", "", say("board-value")),
    element("th", "figure", phrase("board-chance", { side: sideName(turn.to_move) })), element("td", ""));
  return element("table", "choices", element("thead", "", head), element("tbody", "", ...rows));
}

/** @type {(script: string, turn: Turn, played: Route | null) => HTMLElement} */
function judgement(script, { to_move, analysis }, played) {
  if (!played) return element("p", "bad", "✗ ", phrase("board-script-fails", { script }));
  const [slots, move] = [{ script, route: route(played) }, analysis?.choices.find((it) => isSameMove(it, played))];
  if (!analysis || !move) return element("p", "", "▼ ", phrase("board-script-plays", slots));
  if (move.best) return element("p", "good", "★ ", phrase("board-script-best", slots));
  if (move.value === "win") return element("p", "good", "✓ ", phrase("board-script-wins", slots));
  if (analysis.favourite === to_move) return element("p", "bad", "✗ ", phrase("board-script-blunders", slots));
  if (analysis.favourite !== null) return element("p", "", phrase("board-script-slips", slots));
  return move.value === "draw" ? element("p", "", "= ", phrase("board-script-draws", slots)) : element("p", "bad", "✗ ", phrase("board-script-loses-draw", slots));
}

/**
 * @param {string} script
 * @param {Turn} turn
 * @param {MoveReply} reply
 */
export function scriptVerdict(script, turn, reply) {
  const showsWhitesView = turn.to_move === "white" && (reply.printed || reply.fault);
  return [
    judgement(script, turn, reply.route),
    ...(reply.varies ? [element("p", "aside", phrase("position-varies", { script }))] : []),
    ...(reply.fault ? [fragment(reply.fault)] : []),
    ...printedBy(script, reply.printed),
    ...(showsWhitesView ? [element("p", "aside", say(`board-white-sees-${news.game.perspective}`))] : []),
  ];
}
