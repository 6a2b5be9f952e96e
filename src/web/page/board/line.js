// A game of Jump as a place in the address, and what the program says about it. No rules are here.

import { withStones } from "../../../report/html/modules/stones.js";
import { linkTo } from "../router.js";
import { ask, run } from "../transport.js";
import { element, phrase } from "../widgets.js";
import { hello, say } from "../words.js";

/** @typedef {"black" | "white"} Colour */

/**
 * @typedef {object} Line
 * @property {string | null} [start] Unless given, the usual start on `width`.
 * @property {number | null} [width]
 * @property {Colour} first
 * @property {number[]} moves Passes are left out.
 */

/** @typedef {{ from: number, to: number, value: "win" | "loss", turns: number, chance: number | null, best: boolean }} Move */

/**
 * @typedef {object} Turn An `AnalysedTurn`.
 * @property {string} board
 * @property {Colour} to_move
 * @property {Colour | null} winner
 * @property {Colour} favourite
 * @property {number} turns
 * @property {number | null} comeback
 * @property {Move[]} moves
 * @property {number | null} played
 * @property {"blunder" | "slip" | null} flaw
 */

/** @typedef {{ from: number | null, fault: string | null, printed: string, varies: boolean }} Reply The fault is HTML. A script varies if it uses chance or `this`. */

export const USUAL_OPPONENT = "expert";
/** The person, as records name them. */
export const YOU = "you";

/** @param {string | null} text */
export const cellsOf = (text) => (text ? text.split(".").map(Number) : []);

/**
 * @param {URLSearchParams} place
 * @returns {Line}
 */
export function lineOf(place) {
  return {
    start: place.get("start"),
    width: place.get("width") === "10" ? 10 : 9,
    first: place.get("first") === "white" ? "white" : "black",
    moves: cellsOf(place.get("moves")),
  };
}

/** @param {Line} line */
export function placeOf({ start, width, first, moves }) {
  return { start, width: start ? null : width, first, moves: moves.join(".") };
}

/**
 * The address of a line on the analysis board.
 * @param {Line} line
 * @param {{ at?: number, opponent?: string, black?: string, white?: string, script?: string | null, seed?: string | number | null, given?: string | number | null }} [more]
 *   `at` counts turns, passes included, and is the end unless given. The colours name the players, and
 *   `script` is asked if neither is a script. The first `given` moves may have been played or only tried.
 */
export function analysisLink(line, more) {
  return linkTo("analysis", { ...placeOf(line), ...more });
}

/** The opponents against which chances are known. */
export const builtIns = () => hello.opponents.filter((it) => it.game === "jump").map((it) => it.name);

/**
 * Each turn of the line, and then its end.
 * @param {Line} line
 * @param {string | null} opponent Without one there are no chances, whose first use takes a moment.
 * @param {AbortSignal} signal
 * @returns {Promise<Turn[]>}
 */
export const turnsOf = (line, opponent, signal) => ask("jump-line", { line, opponent }, { signal });

/**
 * @param {string} player
 * @param {Line} line
 * @param {number} seed
 * @param {import("../transport.js").Listening} listening
 * @returns {Promise<Reply>}
 */
export function moveOf(player, line, seed, listening) {
  return (builtIns().includes(player) ? ask : run)("jump-move", { line, player, seed }, listening);
}

/** @param {Turn[]} turns */
export const movesIn = (turns) => turns.flatMap((it) => it.played ?? []);

/** @param {Turn} turn */
export const playedIn = (turn) => turn.moves.find((it) => it.from === turn.played);

/** @param {Move} move */
export const route = ({ from, to }) => `${from}→${to}`;

/** @param {Colour} colour */
export const sign = (colour) => (colour === "black" ? say("board-black-sign") : say("board-white-sign"));

/** @param {Colour} colour */
export const otherSide = (colour) => (colour === "black" ? "white" : "black");

/** @param {Colour} colour */
export const sideName = (colour) => (colour === "black" ? say("board-black") : say("board-white"));

/**
 * A paragraph whose stones have their true colours.
 * @param {string} className
 * @param {string} text
 */
export const sentence = (className, text) => element("p", className, ...withStones(text));

/**
 * The two players, each with the way that their stones go.
 * @param {Record<Colour, string | null>} names
 * @param {Turn} turn
 */
export function playersView(names, { to_move, winner }) {
  return /** @type {Colour[]} */ (["black", "white"]).map((colour) => {
    const [name, stone] = [names[colour], withStones(sign(colour))];
    const who = !name ? withStones(sideName(colour)) : name === YOU ? withStones(say(`board-you-${colour}`)) : [...stone, " ", element("code", "", name)];
    return element("p", colour === to_move && !winner ? "to-move" : "", ...(colour === "black" ? [...who, " →"] : ["← ", ...who]));
  });
}

/** @type {(player: string, printed: string) => HTMLElement[]} */
export const printedBy = (player, printed) => (printed
  ? [element("div", "printed", element("p", "aside", phrase("board-printed", { player })), element("pre", "", ...withStones(printed)))]
  : []);
