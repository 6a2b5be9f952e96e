// Draws the board of any game, with board.css. It knows no rules: every move comes with its cells.

import { element } from "./stones.js";

/** @typedef {[from: number | null, to: number | null]} Route `from` is null for a stone that is placed, and `to` for one that is taken away. */

/**
 * @typedef {object} Diagram
 * @property {string} board The rows, a digit a cell, with `/` between them.
 * @property {Route | null} played
 * @property {Route[]} better If there are any, `played` is marked as wrong.
 */

/** The class of a cell, by its digit. */
const CONTENTS = ["empty", "black", "white", "nobodys"];

/** @param {string} board */
export const digitsOf = (board) => [...board.replaceAll("/", "")];

/** @param {string} board */
export const widthOf = (board) => board.split("/")[0].length;

/** @type {(digits: string[], width: number) => string} */
export const boardOf = (digits, width) => digits.map((digit, cell) => (cell > 0 && cell % width === 0 ? `/${digit}` : digit)).join("");

/** @type {(from: number, to: number, width: number) => [right: number, down: number]} In cells. */
export const offsetOf = (from, to, width) => [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];

/** @type {(route: Route, width: number) => string} An arrow for a stone that moves, + for one that is placed, and − for one that is taken away. */
export function symbolOf([from, to], width) {
  if (from === null || to === null) return from === null ? "+" : "−";
  const [right, down] = offsetOf(from, to, width).map(Math.sign);
  // Without U+FE0E, phones draw the slanting arrows as emoji.
  return `${["↖↑↗", "←·→", "↙↓↘"][down + 1][right + 1]}${right && down ? "\ufe0e" : ""}`;
}

/** @param {Route} route As the program writes it: `2→3`, or a cell alone. */
export const routeText = (route) => route.filter((cell) => cell !== null).join("→");

/**
 * Makes `target` show the diagram. Its children are the cells, in the order of their numbers.
 * @param {HTMLElement} target
 * @param {Diagram} diagram
 * @param {string} label The word for "position", for a screen reader.
 */
export function drawBoard(target, { board, played, better }, label) {
  const [routes, width] = [played ? [played, ...better] : better, widthOf(board)];
  /** @param {Route} route Its mark is on its stone or, if that cannot tell it from the others, where the stone lands. */
  const markedCell = ([from, to]) => (routes.filter((it) => it[0] === from).length > 1 ? to ?? from : from ?? to);
  const cells = digitsOf(board).map((digit, number) => {
    const cell = element("div", `cell ${CONTENTS[Number(digit)]}`, element("span", "", String(number)));
    if (played && markedCell(played) === number) {
      cell.classList.add(better.length > 0 ? "wrong" : "moving");
      cell.dataset.symbol = symbolOf(played, width);
    }
    cell.classList.toggle("better", better.some((it) => markedCell(it) === number));
    cell.classList.toggle("target", routes.some(([, to]) => to === number));
    return cell;
  });
  target.classList.add("board");
  target.style.setProperty("--width", String(width));
  target.style.setProperty("--rows", String(cells.length / width));
  target.setAttribute("role", "img");
  target.setAttribute("aria-label", `${label} ${board}`);
  target.replaceChildren(...cells);
}
