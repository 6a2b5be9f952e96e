// A board to click, or to play by keyboard. The reports' code draws it, and this adds the buttons.

import { digitsOf, drawBoard, offsetOf, symbolOf, widthOf } from "../../../report/html/modules/board.js";
import { element } from "../widgets.js";
import { say } from "../words.js";
import { endsOf, moveKey, route } from "./line.js";

/** @import { AnalysedTurn as Turn, Route } from "../replies.js" */

/**
 * @typedef {object} Handle A button on a cell.
 * @property {number} cell
 * @property {string} label
 * @property {() => void} act
 * @property {Route[]} [moves] Those that it leads to. Their cells are marked while it is pointed at.
 * @property {string} [tone] A class for the cell.
 * @property {(Node | string)[]} [face] What is written on the cell.
 */

/**
 * @typedef {object} Offer A move that the reader may make.
 * @property {Route} move
 * @property {() => void} act
 * @property {string[]} [remarks] For a screen reader, in place of the face.
 * @property {string} [tone]
 * @property {() => (Node | string)[]} [face] Unless given, a symbol for the kind of move.
 */

/** @param {Route} move The cell that is clicked first, and the one that is clicked next if the first has several moves. */
const clicksOf = ({ move }) => (Array.isArray(move) ? move : [move, move]);

/** @param {Route} move */
function moveLabel(move) {
  if (move.from === null) return say("board-place-stone", { cell: route(move) });
  return move.to === null ? say("board-remove-stone", { cell: route(move) }) : say("board-move-stone", { route: route(move) });
}

export class LiveBoard {
  root = element("div", "live");
  /** Tells the reader what to do once they have chosen a stone that has several moves. */
  prompt = Object.assign(element("p", "aside prompt"), { role: "status" });
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #board = "";
  /** @type {number | null} The cell last used by keyboard, near which the focus returns after each drawing. */
  #cursor = null;
  /** @type {{ board: string, offers: Offer[], last?: Turn, held: number | null }} `held` is the cell of a stone whose moves are shown. */
  #offered = { board: "", offers: [], held: null };
  /** @type {Route | null} */
  #picked = null;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    addEventListener("pointerdown", () => (this.#cursor = null), { signal });
  }

  /**
   * @param {string} board
   * @param {Offer[]} offers A stone that has several shows the face of its first.
   * @param {Turn} [last] The turn of the move that led here.
   */
  offer(board, offers, last) {
    const isStillOpen = board === this.#offered.board && offers.some((it) => clicksOf(it.move)[0] === this.#offered.held);
    this.#offered = { board, offers, last, held: isStillOpen ? this.#offered.held : null };
    this.#hold(this.#offered.held);
  }

  /** Tells whether a stone was held. */
  putBack() {
    const wasHeld = this.#offered.held !== null;
    if (wasHeld) this.#hold(null);
    return wasHeld;
  }

  /** @param {number | null} held */
  #hold(held) {
    const { board, offers, last } = Object.assign(this.#offered, { held });
    /** @type {(offer: Offer, cell: number) => Handle} */
    const single = ({ move, act, remarks = [], tone, face }, cell) => ({
      cell, act, tone, moves: [move], label: [moveLabel(move), ...remarks].join(", "),
      face: face?.() ?? [element("b", "arrow", symbolOf(endsOf(move), widthOf(board)))],
    });
    /** @param {number} cell */
    const offersOn = (cell) => offers.filter((it) => clicksOf(it.move)[0] === cell);
    /** @type {Map<number, Handle>} */
    const handles = new Map();
    for (const cell of new Set(offers.map((it) => clicksOf(it.move)[0]))) {
      const own = offersOn(cell);
      handles.set(cell, own.length === 1 ? single(own[0], cell) : {
        cell, act: () => this.#hold(cell === held ? null : cell), moves: own.map((it) => it.move),
        label: say("board-several-moves", { cell, count: own.length }), tone: cell === held ? "held" : own[0].tone,
        face: cell === held ? [] : [...own[0].face?.() ?? [element("b", "arrow", "…")], element("i", "several", `×${own.length}`)],
      });
    }
    for (const it of held === null ? [] : offersOn(held)) handles.set(clicksOf(it.move)[1], single(it, clicksOf(it.move)[1]));
    this.prompt.textContent = held === null ? "" : say("board-choose-target", { cell: held });
    this.draw(board, [...handles.values()].sort((a, b) => a.cell - b.cell), last);
    this.markPick(this.#picked);
  }

  /**
   * @param {string} board
   * @param {Handle[]} handles
   * @param {Turn} [last] The turn of the move that led here.
   */
  draw(board, handles, last) {
    const isNextPosition = last?.board === this.#board;
    const hadFocus = this.root.contains(document.activeElement) || document.activeElement === document.body;
    this.#board = board;
    drawBoard(this.root, { board, played: null, better: [] }, say("board-position"));
    this.root.setAttribute("role", "group");
    this.root.dataset.board = board;
    if (last?.played) this.#markLastMove(last.board, last.played, isNextPosition);
    this.#buttons = handles.map((handle) => this.#attach(handle));
    const cursor = this.#cursor;
    if (cursor === null || !hadFocus) return;
    const distances = handles.map((it) => Math.abs(it.cell - cursor));
    this.#buttons[distances.indexOf(Math.min(...distances))]?.focus({ preventScroll: true });
  }

  /** @type {(before: string, played: Route, slides: boolean) => void} */
  #markLastMove(before, { from, to }, slides) {
    const digits = digitsOf(this.#board);
    // Stones that were captured or turned over.
    digitsOf(before).forEach((digit, cell) => this.#cell(cell).classList.toggle("changed", digit !== digits[cell] && cell !== from && cell !== to));
    if (from !== null) this.#cell(from).classList.add("left");
    if (to !== null) this.#cell(to).classList.add("reached");
    if (from === null || to === null || !slides) return;
    const [right, down] = offsetOf(to, from, widthOf(before));
    this.#cell(to).classList.add("sliding");
    this.#cell(to).style.setProperty("--right", String(right));
    this.#cell(to).style.setProperty("--down", String(down));
  }

  /** @param {Route | null} move The script's, which is marked until the next call. */
  markPick(move) {
    this.#picked = move;
    markPickIn(this.root, move);
  }

  /** @param {1 | -1} by Moves the focus to the next button, or the one before. */
  choose(by) {
    const at = this.#buttons.findIndex((it) => it === document.activeElement);
    this.#buttons.at((at < 0 && by < 0 ? -1 : at + by) % this.#buttons.length)?.focus();
  }

  /**
   * Shows where moves go while `pointer` is pointed at or has the focus.
   * @param {HTMLElement} pointer
   * @param {Route[]} moves
   */
  preview(pointer, moves) {
    pointer.dataset.moves = moves.map((it) => moveKey(it.move)).join(" ");
    for (const type of ["pointerenter", "focusin", "pointerleave", "focusout"]) {
      const isOn = type === "pointerenter" || type === "focusin";
      pointer.addEventListener(type, () => moves.forEach(({ from, to }) => {
        if (from !== null) this.root.children[from]?.classList.toggle("lifted", isOn);
        if (to !== null) this.root.children[to]?.classList.toggle("target", isOn);
      }));
    }
  }

  /** @param {number} number */
  #cell(number) {
    return /** @type {HTMLElement} */ (this.root.children[number]);
  }

  /** @param {Handle} handle */
  #attach({ cell, label, act, moves = [], tone, face = [] }) {
    const made = Object.assign(element("button", "handle", ...face), { type: "button", ariaLabel: label, title: label });
    made.dataset.cell = String(cell);
    made.addEventListener("click", act);
    made.addEventListener("focus", () => (this.#cursor = made.matches(":focus-visible") ? cell : null));
    this.preview(made, moves);
    if (tone) this.#cell(cell).classList.add(tone);
    this.#cell(cell).append(made);
    return made;
  }
}

/** @type {(parent: Element, move: Route | null) => void} Marks the parts that were given to `preview` with this move, and no others. */
export function markPickIn(parent, move) {
  for (const it of parent.querySelectorAll("[data-moves]")) it.classList.toggle("picked", move !== null && it.matches(`[data-moves~="${moveKey(move.move)}"]`));
}

/**
 * Gives keys to a view, except while the reader is typing, choosing from a list, or in the editor, whose link to the debugger does not count.
 * @param {Record<string, () => void>} actions By the key's name, or its small letter.
 * @param {AbortSignal} signal
 */
export function onKeys(actions, signal) {
  document.addEventListener("keydown", (event) => {
    const act = actions[event.key] ?? actions[event.code.replace("Key", "").toLowerCase()];
    const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea, .editor :not(.to-debug)");
    if (!act || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  }, { signal });
}
