// A game with its side lines, as a place in the address. Each side line leaves the game itself.

import { lineOf, moveKey, parseMoves, writeMoves } from "./line.js";

/** @import { AnalysedTurn as Turn, Move, MoveOrigin } from "../replies.js" */
/** @import { Place } from "../router.js" */

/** @type {(moves: Move[], others: Move[]) => number} How many moves they have in common at the start. */
function commonLength(moves, others) {
  const parting = moves.findIndex((move, index) => index >= others.length || moveKey(move) !== moveKey(others[index]));
  return parting < 0 ? moves.length : parting;
}

/** @type {(moves: Move[], start: Move[]) => boolean} */
const startsWith = (moves, start) => commonLength(start, moves) === start.length;

export class BranchedGame {
  /** @param {URLSearchParams} place `lines` holds each side line as `SHARED-MOVE.MOVE`, and `line` says which is shown. */
  constructor(place) {
    this.game = lineOf(place);
    /** How many of the game's moves came with a position, and may have been played or only tried. */
    this.given = Number(place.get("given"));
    /** How many it had when it was opened. The rest were tried here. */
    this.played = Number(place.get("played") ?? this.game.moves.length);
    /** Each from the game's start. */
    this.sideLines = (place.get("lines")?.split("_") ?? []).map((text) => {
      const [shared, own] = text.split("-");
      return [...this.game.moves.slice(0, Number(shared)), ...parseMoves(own)];
    });
    const index = Number(place.get("line") ?? -1);
    /** The index of the side line that is shown, if one is. */
    this.current = this.sideLines[index] ? index : null;
  }

  /** The line that is shown. */
  get line() {
    return { ...this.game, moves: this.current === null ? this.game.moves : this.sideLines[this.current] };
  }

  /** @param {Move[]} moves How many of them are the game's. */
  shared(moves) {
    return commonLength(moves, this.game.moves);
  }

  /**
   * @param {number} count Of the moves before it, in the line that is shown.
   * @returns {MoveOrigin}
   */
  originOfMove(count) {
    if (count >= Math.min(this.played, this.shared(this.line.moves))) return "tried";
    return count < this.given ? "unknown" : "played";
  }

  /**
   * What changes in the place to show a line that starts with these moves.
   * @param {Move[]} moves
   * @returns {Place}
   */
  including(moves) {
    if (startsWith(this.line.moves, moves)) return {};
    if (startsWith(this.game.moves, moves)) return { line: null };
    const known = this.sideLines.findIndex((it) => startsWith(it, moves));
    if (known >= 0) return { line: known };
    if (startsWith(moves, this.game.moves)) return { line: null, moves: writeMoves(moves), played: this.played };
    const lines = [...this.sideLines.filter((it) => !startsWith(moves, it)), moves];
    return { lines: this.#written(lines), line: lines.length - 1 };
  }

  /** @returns {Place} */
  withoutCurrent() {
    return { lines: this.#written(this.sideLines.filter((_, index) => index !== this.current)), line: null };
  }

  /** @param {Move[][]} lines */
  #written(lines) {
    return lines.map((moves) => `${this.shared(moves)}-${writeMoves(moves.slice(this.shared(moves)))}`).join("_");
  }
}

/**
 * The index of the turn on which the move after `count` others is made.
 * @param {Turn[]} turns
 * @param {number} count
 */
export function turnOfMove(turns, count) {
  return turns.flatMap((turn, index) => (turn.played === null ? [] : index))[count] ?? turns.length - 1;
}
