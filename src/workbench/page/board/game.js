// What playing and watching share: a game whose moves are in the address, and its players' turns.

import { widthOf } from "../../../report/html/modules/board.js";
import { withStones } from "../../../report/html/modules/stones.js";
import { jobSlot } from "../job.js";
import { go, rememberPlace } from "../router.js";
import { news, onNewVersion } from "../scripts.js";
import { button, card, element, field, fragment, link, phrase, select } from "../widgets.js";
import { say, sentenceGap } from "../words.js";
import { analysisLink, builtIns, lineOf, moveOf, playersView, printedBy, sideName, turnsOf, widths, winnerOf, writeMoves } from "./line.js";
import { LiveBoard } from "./live.js";
import { needsSolver, solvingSlot } from "./solving.js";
import { drawTurns } from "./turns.js";

/** @import { AnalysedTurn as Turn, Colour, Move } from "../replies.js" */

const freshSeed = () => 1 + Math.floor(Math.random() * 999_999);

export class LiveGame {
  place = new URLSearchParams();
  /** @type {Turn[]} Empty until those of the place have come. */
  turns = [];
  /** @type {Record<Colour, string>} Who plays. In a game that is too large to solve, that may not be who was chosen. */
  names = { black: "", white: "" };
  status = Object.assign(element("div", "status"), { ariaLive: "polite" });
  /** A fault, or a hint. */
  remark = element("div", "");
  analyse = link(say("board-analyse"), "", "button");
  /** Whether a player is waiting for the solver. */
  isBeingSolved = false;
  #chosen = this.names;
  #substitution = element("p", "aside substitution");
  #players = element("div", "players");
  #printed = element("div", "");
  #turnList = element("div", "turns");
  #width = select(widths().map((it) => [String(it), String(it)]), (width) => this.restart({ width, start: null }));
  #first = select([["black", say("board-black-player")], ["white", say("board-white-player")]], (first) => this.restart({ first }));
  #solving;

  /**
   * @param {string} view
   * @param {AbortSignal} signal
   * @param {() => void} onPosition Draws `last`, and has a player move if it is their turn.
   */
  constructor(view, signal, onPosition) {
    this.view = view;
    this.onPosition = onPosition;
    this.board = new LiveBoard(signal);
    this.job = jobSlot(signal);
    const showAgain = () => this.show(this.place, this.#chosen);
    this.#solving = solvingSlot(signal, showAgain);
    onNewVersion(showAgain, signal);
  }

  get line() {
    return lineOf(this.place);
  }

  /** @returns {Turn | undefined} */
  get last() {
    return this.turns.at(-1);
  }

  /**
   * @param {HTMLElement[]} controls Under the board.
   * @param {HTMLElement[]} settings Before the width and the seat.
   * @param {Node | string} [keys]
   */
  layout(controls, settings, keys = "") {
    // A start that the rules refuse would spoil the new game too.
    const newGame = button(say("board-new-game"), () => this.restart(this.last ? {} : { start: null }));
    const table = element("section", "card", this.#players, this.board.root, this.status, this.board.prompt,
      element("div", "toolbar", ...controls, this.analyse, newGame),
      this.#solving.status, this.job.status, this.remark, this.#printed, keys && element("p", "aside keys", keys));
    const fields = [...settings, field(say("board-width"), this.#width), field(say("board-first"), this.#first)];
    const { title, about } = news.game;
    const side = element("div", "stack",
      card(title, about ? element("p", "aside about", about) : "", element("div", "settings", ...fields), this.#substitution),
      card(say("board-turns"), this.#turnList));
    return element("div", "columns", table, side);
  }

  /** @param {import("../router.js").Place} changes */
  restart(changes) {
    this.#printed.replaceChildren();
    go(this.view, { ...Object.fromEntries(this.place), ...changes, moves: null, given: null, seed: freshSeed() });
  }

  /** @param {import("../router.js").Place} changes */
  amend(changes) {
    go(this.view, { ...Object.fromEntries(this.place), ...changes }, { replace: true });
  }

  /** @param {Move} move */
  move(move) {
    // A second click may come before the first one's position is drawn.
    if (this.last) this.setMoves([...this.line.moves, move]);
  }

  /** @param {Move[]} moves The tab of the analysis board then opens this game. */
  setMoves(moves) {
    const given = Math.min(Number(this.place.get("given")), moves.length) || null;
    rememberPlace("analysis", this.#analysisLink(moves, given));
    this.amend({ moves: writeMoves(moves), given });
  }

  /** @type {(moves: Move[], given: string | number | null) => string} */
  #analysisLink(moves, given) {
    const opponent = [this.names.white, this.names.black].find((it) => builtIns().includes(it));
    return analysisLink({ ...this.line, moves }, { ...this.names, opponent, seed: this.place.get("seed"), given });
  }

  /** Solves the game if a chosen player needs that. If it is too large, `random` takes that player's place. */
  #settlePlayers() {
    const opponent = Object.values(this.#chosen).find(needsSolver);
    if (!opponent) this.#solving.stop();
    const solving = opponent ? this.#solving.of(this.line) : { whyNot: null };
    const player = (/** @type {string} */ name) => (solving?.whyNot && needsSolver(name) ? "random" : name);
    this.isBeingSolved = !solving;
    this.names = { black: player(this.#chosen.black), white: player(this.#chosen.white) };
    this.#substitution.replaceChildren(opponent && solving?.whyNot ? phrase("board-random-instead", { opponent }) : "");
  }

  /**
   * @param {URLSearchParams} place
   * @param {Record<Colour, string>} chosen The players.
   */
  show(place, chosen) {
    // The position that is drawn can still be played on, as long as it is this line's.
    if (JSON.stringify(lineOf(place)) !== JSON.stringify(this.line)) this.turns = [];
    [this.place, this.#chosen] = [place, chosen];
    if (!place.has("seed")) return this.amend({ seed: freshSeed() });
    this.remark.replaceChildren();
    this.job.start(async (request) => {
      this.turns = await turnsOf(request, this.line);
      this.#settlePlayers();
      this.analyse.href = this.#analysisLink(this.line.moves, place.get("given"));
      this.#width.value = String(widthOf(this.turns[0].board));
      this.#first.value = this.line.first;
      drawTurns(this.#turnList, this.turns);
      this.onPosition();
    });
  }

  /**
   * @param {Turn} turn
   * @param {import("./live.js").Offer[]} offers
   * @param {string} [state] Unless given, whose turn it is, or how the game ended.
   */
  draw(turn, offers, state) {
    const [before, winner, count] = [this.turns.at(-2), winnerOf(turn), this.turns.length - 1];
    this.board.offer(turn.board, offers, this.turns.findLast((it) => it.played));
    this.#players.replaceChildren(...playersView(this.names, turn));
    const pass = before && before.played === null ? say("board-passed", { side: sideName(before.to_move) }) + sentenceGap() : "";
    const usual = winner ? phrase("board-won", { side: sideName(winner), player: this.names[winner], count })
      : turn.result ? phrase("board-drawn", { count }) : phrase("board-to-move", { side: sideName(turn.to_move) });
    this.status.replaceChildren(element("p", turn.result ? "ending" : "", ...withStones(pass), state ?? usual));
    this.analyse.classList.toggle("primary", turn.result !== null);
  }

  /**
   * Has the player whose turn it is move. One that is waiting for the solver moves when that has finished.
   * @param {string} player
   * @param {number} delay The least time that it takes, in milliseconds.
   */
  askPlayer(player, delay) {
    if (this.isBeingSolved && needsSolver(player)) return;
    this.remark.replaceChildren();
    this.job.start(async (request, signal) => {
      const waited = new Promise((resume) => setTimeout(resume, delay));
      const reply = await moveOf(request, player, this.line, Number(this.place.get("seed")));
      this.job.status.replaceChildren();
      await waited;
      signal.throwIfAborted();
      if (!builtIns().includes(player)) this.#printed.replaceChildren(...printedBy(player, reply.printed));
      if (reply.route) return this.move(reply.route.move);
      this.status.replaceChildren(element("p", "bad", "✗ ", phrase("board-forfeit", { player })));
      this.remark.replaceChildren(fragment(reply.fault ?? ""), button(say("board-again"), () => this.askPlayer(player, 0)));
    });
  }
}
