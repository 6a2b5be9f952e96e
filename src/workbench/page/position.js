// A position with the move played and the better ones, and what the reader can do with it.

import { drawBoard } from "../../report/html/modules/board.js";
import { analysisLink, endsOf, route as routeOf } from "./board/line.js";
import { debugLink, moveCall } from "./debug/place.js";
import { news, scriptsOf } from "./scripts.js";
import { pinned, reported } from "./store.js";
import { button, element, field, link, phrase, select } from "./widgets.js";
import { percent, say } from "./words.js";
import { saveBoardImage } from "./downloads.js";
import { faultView, keyed } from "./job.js";

/** @import { AssessAnswer, Choice, KeptPosition, MoveComparison, MoveOrigin, Outcome } from "./replies.js" */

/**
 * @param {Choice} move
 * @param {Outcome} best The result of best play. Where a move gives that away, its value says more than its chance does.
 */
export function moveInWords(move, best) {
  const [route, { value, turns, chance }] = [routeOf(move), move];
  if (value === best && best !== "win" && chance !== null) {
    return best === "draw" ? say("position-draws-with-chance", { route, chance: percent(chance) }) : say("position-chance", { route, chance: percent(chance) });
  }
  if (turns === null) return say("position-draws", { route });
  return value === "win" ? say("position-wins", { route, turns }) : say("position-loses", { route, turns });
}

/** @param {import("../../report/html/modules/board.js").Diagram} diagram */
export function boardView(diagram) {
  const board = element("div", "");
  drawBoard(board, diagram, say("position-label"));
  return board;
}

/**
 * The board, and a line each for the move and for the better ones.
 * @param {MoveComparison} comparison
 * @param {{ sound: boolean, opponent: string, script?: string | null, origin?: MoveOrigin }} about
 *   The move is that of `script`, if there is one.
 */
export function comparisonView({ position, value, played, better }, { sound, opponent, script, origin = "unknown" }) {
  const choice = moveInWords(played, value);
  const told = script ? phrase("position-script-plays", { script, choice }) : say(`position-${origin}`, { choice });
  const moves = better.map((it) => moveInWords(it, value)).join(", ");
  return [
    boardView({ board: position, played: endsOf(played), better: sound ? [] : better.map(endsOf) }),
    element("p", sound ? "good" : "bad", sound ? "✓ " : "✗ ", told),
    ...(sound ? [] : [element("p", "good", `✓ ${say("position-better", { moves })}`)]),
    ...(value === "win" ? [] : [element("p", "aside", phrase("position-against", { opponent }))]),
  ];
}

/**
 * @param {AssessAnswer} assessment
 * @param {KeptPosition} kept
 * @param {string | null} script The one that was asked, if one was.
 */
export function assessmentView({ position, comparison, sound, varies, opponent, fault }, kept, script) {
  const shown = comparison ? comparisonView(comparison, { sound, opponent, script, origin: kept.origin })
    : [boardView({ board: position, played: null, better: [] }), faultView(fault?.message ?? "")];
  if (varies && script) shown.push(element("p", "aside", phrase("position-varies", { script })));
  return kept.to_move === "white" ? [...shown, element("p", "aside", say("position-turned"))] : shown;
}

/**
 * A position in which a script made this move in its games.
 * @param {MoveComparison} comparison
 * @param {string} opponent
 * @param {string} script
 * @returns {KeptPosition}
 */
export function keptOf({ position, played }, opponent, script) {
  return { game: news.game.key ?? undefined, board: position, to_move: "black", played: played.move, origin: "played", opponent, script, line: null, seed: null };
}

/** @param {KeptPosition} kept */
export function analyseButton({ board, to_move, line, opponent, script, seed }) {
  const href = analysisLink(line ?? { start: board, first: to_move, moves: [] }, { opponent, script, seed, given: line?.moves.length || null });
  return link(say("position-analyse"), href, "button");
}

/** @param {KeptPosition} kept */
export function debugButton({ board, to_move, line, script, seed }) {
  return debugLink(script, moveCall(line ?? { start: board, first: to_move, moves: [] }, { seed }), say("debug-tab"));
}

/**
 * Shows which script a position is about, and lets the reader choose another.
 * @param {string | null} script
 * @param {(script: string) => void} onChoice
 */
export function scriptField(script, onChoice) {
  const names = [...new Set([...scriptsOf("board"), ...(script ? [script] : [])])].sort();
  const list = Object.assign(select(names.map((it) => [it, it]), onChoice), { value: script ?? "" });
  return names.length > 0 ? field(say("score-script"), keyed("script", list)) : "";
}

/** @param {HTMLElement} holder Of the board. */
export function imageButton(holder) {
  return button(say("position-image"), () => {
    const board = holder.querySelector(".board");
    if (board instanceof HTMLElement) saveBoardImage(board);
  });
}

/**
 * @param {string} text
 * @param {import("./store.js").Positions} list
 * @param {KeptPosition} kept
 */
function keepButton(text, list, kept) {
  const made = button(list.has(kept) ? `✓ ${text}` : text, () => list.toggle(kept));
  return keyed(`${list.name} ${kept.board}`, Object.assign(made, { ariaPressed: String(list.has(kept)) }));
}

/** @param {KeptPosition} kept Draw them again when the lists change. */
export function keepButtons(kept) {
  return [analyseButton(kept), debugButton(kept), keepButton(say("position-pin"), pinned, kept), keepButton(say("position-report"), reported, kept)];
}
