// A game on a board as a place in the address, and what the program says about it. No rules are here.

import { routeText, widthOf } from "../../../report/html/modules/board.js";
import { withStones } from "../../../report/html/modules/stones.js";
import { linkTo } from "../router.js";
import { isJump, news } from "../scripts.js";
import { element, phrase } from "../widgets.js";
import { say } from "../words.js";

/** @import { AnalysedTurn as Turn, Colour, Move, Route } from "../replies.js" */
/** @import { Request } from "../job.js" */

/**
 * @typedef {object} Line
 * @property {string | null} [start] Unless given, the usual start on `width`.
 * @property {number | null} [width]
 * @property {Colour} first
 * @property {Move[]} moves Passes are left out.
 */

export const USUAL_OPPONENT = "expert";
/** The person, as records name them. */
export const YOU = "you";

/** @param {Move} move As the address writes it: `4`, or `6~3`. Equal moves have equal keys. */
export const moveKey = (move) => [move].flat().join("~");

/** @param {Move[]} moves */
export const writeMoves = (moves) => moves.map(moveKey).join(".");

/** @type {(text: string | null) => Move[]} */
export const parseMoves = (text) => (text ? text.split(".") : []).map((key) => {
  const [cell, to] = key.split("~").map(Number);
  return to === undefined ? cell : [cell, to];
});

/** @type {(a: Route | null | undefined, b: Route | null | undefined) => boolean} */
export const isSameMove = (a, b) => Boolean(a && b && moveKey(a.move) === moveKey(b.move));

export const widths = () => news.game.starts.map(widthOf);
export const usualWidth = () => widths().find((it) => it === news.assignment.usual_width) ?? widths()[0];

/**
 * @param {URLSearchParams} place
 * @returns {Line}
 */
export function lineOf(place) {
  return {
    start: place.get("start"),
    width: widths().find((it) => it === Number(place.get("width"))) ?? usualWidth(),
    first: place.get("first") === "white" ? "white" : "black",
    moves: parseMoves(place.get("moves")),
  };
}

/** @param {Line} line */
export function placeOf({ start, width, first, moves }) {
  return { start, width: start ? null : width, first, moves: writeMoves(moves) };
}

/**
 * The address of a line on the analysis board.
 * @param {Line} line
 * @param {{ at?: number, opponent?: string, black?: string, white?: string, script?: string | null, seed?: string | number | null, given?: string | number | null,
 *   black_chance?: string | null, white_chance?: string | null }} [more]
 *   `at` counts turns, passes included, and is the end unless given. The colours name the players, and
 *   `script` is asked if neither is a script. The first `given` moves may have been played or only tried.
 *   A chance is that side's random stream as its game began.
 */
export function analysisLink(line, more) {
  return linkTo("analysis", { ...placeOf(line), ...more });
}

/** The opponents against which chances are known. */
export const builtIns = () => news.game.opponents;

/** @type {(request: Request, line: Line) => Promise<Turn[]>} Each turn and then the line's end, with no analysis. */
export const turnsOf = (request, line) => request("board-line", { line, moves_only: true }, { isQuick: true });

/**
 * As `turnsOf`, with the analysis. Solve the game first: see solving.js.
 * @param {Request} request
 * @param {Line} line
 * @param {string | null} opponent Without one there are no chances.
 * @param {(turns: Turn[]) => void} [onValues] Gets the turns before they have their chances.
 */
export const analysisOf = (request, line, opponent, onValues) => request("board-line", { line, opponent }, { isQuick: true, onPartial: onValues });

/**
 * @param {Request} request
 * @param {string} player
 * @param {Line} line
 * @param {number} seed
 */
export const moveOf = (request, player, line, seed) => request("board-move", { line, player, seed }, { isQuick: builtIns().includes(player) });

/** @param {Turn[]} turns */
export const movesIn = (turns) => turns.flatMap((it) => (it.played ? [it.played.move] : []));

/** @type {(turn: Turn) => Colour | null} */
export const winnerOf = ({ result }) => (result === "win" ? "black" : result === "loss" ? "white" : null);

/** @type {(route: Route) => import("../../../report/html/modules/board.js").Route} */
export const endsOf = ({ from, to }) => [from, to];

/** @param {Route} move */
export const route = (move) => routeText(endsOf(move));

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
 * The two players. In Jump, an arrow shows the way that each one's stones go.
 * @param {Record<Colour, string | null>} names
 * @param {Turn} turn
 */
export function playersView(names, { to_move, result }) {
  return /** @type {Colour[]} */ (["black", "white"]).map((colour) => {
    const [name, stone] = [names[colour], withStones(sign(colour))];
    const who = !name ? withStones(sideName(colour)) : name === YOU ? withStones(say(`board-you-${colour}`)) : [...stone, " ", element("code", "", name)];
    const withArrow = colour === "black" ? [...who, " →"] : ["← ", ...who];
    return element("p", colour === to_move && !result ? "to-move" : "", ...(isJump() ? withArrow : who));
  });
}

/** @type {(player: string, printed: string) => HTMLElement[]} */
export const printedBy = (player, printed) => (printed
  ? [element("div", "printed", element("p", "aside", phrase("board-printed", { player })), element("pre", "", ...withStones(printed)))]
  : []);
