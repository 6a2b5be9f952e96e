// A position with the move played and the better ones, and what the reader can do with it.

import { drawBoard } from "../../../report/html/modules/board.js";
import { analysisLink } from "../board/line.js";
import { scriptsOf } from "../scripts.js";
import { pinned, reported } from "../store.js";
import { button, element, field, link, phrase, select } from "../widgets.js";
import { percent, say } from "../words.js";
import { saveBoardImage } from "./files.js";
import { faultView, keyed } from "./job.js";

/** @typedef {import("../store.js").KeptPosition} KeptPosition */
/** @typedef {{ from: number, to: number, value: "win" | "loss", turns: number, chance?: number | null }} Move */
/** @typedef {{ position: string, won: boolean, played: Move, better: Move[], moves: Move[] }} Comparison */
/** @typedef {Comparison & { reached: number, games_lost: number }} CostlyPosition */

/**
 * @typedef {object} Assessment
 * @property {string} position As the script sees it.
 * @property {string} opponent
 * @property {boolean} sound
 * @property {boolean} varies Whether the script was asked, and uses chance or `this`.
 * @property {Comparison | null} comparison
 * @property {import("./job.js").Fault | null} fault
 */

/** @type {(move: Move) => [from: number, to: number]} */
export const ends = ({ from, to }) => [from, to];

/**
 * @param {Move} move
 * @param {boolean} isWon Where a forced win is at stake, that says more than the chances do.
 */
export function moveInWords({ from, to, value, turns, chance }, isWon) {
  const route = `${from}→${to}`;
  if (!isWon && typeof chance === "number") return say("position-chance", { route, chance: percent(chance) });
  return value === "win" ? say("position-wins", { route, turns }) : say("position-loses", { route, turns });
}

/** @param {import("../../../report/html/modules/board.js").Diagram} diagram */
export function boardView(diagram) {
  const board = element("div", "");
  drawBoard(board, diagram, say("position-label"));
  return board;
}

/**
 * The board, and a line each for the move and for the better ones.
 * @param {Comparison} comparison
 * @param {{ sound: boolean, opponent: string, script?: string | null, origin?: import("../store.js").MoveOrigin }} about
 *   The move is that of `script`, if there is one.
 */
export function comparisonView({ position, won, played, better }, { sound, opponent, script, origin = "unknown" }) {
  const choice = moveInWords(played, won);
  const told = script ? phrase("position-script-plays", { script, choice }) : say(`position-${origin}`, { choice });
  const moves = better.map((it) => moveInWords(it, won)).join(", ");
  return [
    boardView({ board: position, played: ends(played), better: sound ? [] : better.map(ends) }),
    element("p", sound ? "good" : "bad", sound ? "✓ " : "✗ ", told),
    ...(sound ? [] : [element("p", "good", `✓ ${say("position-better", { moves })}`)]),
    ...(won ? [] : [element("p", "aside", phrase("position-against", { opponent }))]),
  ];
}

/**
 * @param {Assessment} assessment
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
 * @param {Comparison} comparison
 * @param {string} opponent
 * @param {string} script
 * @returns {KeptPosition}
 */
export function keptOf({ position, played }, opponent, script) {
  return { board: position, to_move: "black", played: played.from, origin: "played", opponent, script, line: null, seed: null };
}

/** @param {KeptPosition} kept */
export function analyseButton({ board, to_move, line, opponent, script, seed }) {
  const href = analysisLink(line ?? { start: board, first: to_move, moves: [] }, { opponent, script, seed, given: line?.moves.length || null });
  return link(say("position-analyse"), href, "button");
}

/**
 * Shows which script a position is about, and lets the reader choose another.
 * @param {string | null} script
 * @param {(script: string) => void} onChoice
 */
export function scriptField(script, onChoice) {
  const names = [...new Set([...scriptsOf("jump"), ...(script ? [script] : [])])].sort();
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
 * @param {import("../store.js").Positions} list
 * @param {KeptPosition} kept
 */
function keepButton(text, list, kept) {
  const made = button(list.has(kept) ? `✓ ${text}` : text, () => list.toggle(kept));
  return keyed(`${list.name} ${kept.board}`, Object.assign(made, { ariaPressed: String(list.has(kept)) }));
}

/** @param {KeptPosition} kept Draw them again when the lists change. */
export function keepButtons(kept) {
  return [analyseButton(kept), keepButton(say("position-pin"), pinned, kept), keepButton(say("position-report"), reported, kept)];
}
