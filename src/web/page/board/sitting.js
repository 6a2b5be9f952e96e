// What playing and watching share: a game whose moves are in the address, and its players' turns.

import { withStones } from "../../../report/html/modules/stones.js";
import { go, rememberPlace } from "../router.js";
import { onNewVersion } from "../scripts.js";
import { button, card, element, failureView, field, fragment, latestOnly, link, phrase, progressView, select } from "../widgets.js";
import { say, sentenceGap } from "../words.js";
import { analysisLink, builtIns, lineOf, moveOf, playedIn, playersView, printedBy, sideName, turnsOf } from "./line.js";
import { LiveBoard } from "./live.js";
import { drawTurns } from "./turns.js";

/** @typedef {import("./line.js").Turn} Turn */
/** @typedef {import("./line.js").Colour} Colour */

const freshSeed = () => 1 + Math.floor(Math.random() * 999_999);

export class Sitting {
  place = new URLSearchParams();
  /** @type {Turn[]} Empty until those of the place have come. */
  turns = [];
  /** @type {Record<Colour, string>} */
  names = { black: "", white: "" };
  status = Object.assign(element("div", "status"), { ariaLive: "polite" });
  /** Progress, a fault, or a hint. */
  news = element("div", "");
  analyse = link(say("board-analyse"), "", "button");
  #players = element("div", "players");
  #printed = element("div", "");
  #turnList = element("div", "turns");
  #width = select([["9", "9"], ["10", "10"]], (width) => this.restart({ width, start: null }));
  #first = select([["black", say("board-black-player")], ["white", say("board-white-player")]], (first) => this.restart({ first }));

  /**
   * @param {string} view
   * @param {AbortSignal} signal
   * @param {() => void} onPosition Draws `last`, and has a player move if it is their turn.
   */
  constructor(view, signal, onPosition) {
    this.view = view;
    this.onPosition = onPosition;
    this.board = new LiveBoard(signal);
    this.requests = latestOnly(signal);
    onNewVersion(() => this.show(this.place, this.names), signal);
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
    const table = element("section", "card", this.#players, this.board.root, this.status,
      element("div", "toolbar", ...controls, this.analyse, button(say("board-new-game"), () => this.restart({}))),
      this.news, this.#printed, keys && element("p", "aside keys", keys));
    const fields = [...settings, field(say("board-width"), this.#width), field(say("board-first"), this.#first)];
    const side = element("div", "stack",
      card(say("board-game"), element("div", "settings", ...fields)), card(say("board-turns"), this.#turnList));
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

  /** @param {number} from */
  move(from) {
    // A second click may come before the first one's position is drawn.
    if (this.last) this.setMoves([...this.line.moves, from]);
  }

  /** @param {number[]} moves The tab of the analysis board then opens this game. */
  setMoves(moves) {
    const given = Math.min(Number(this.place.get("given")), moves.length) || null;
    rememberPlace("analysis", this.#analysisLink(moves, given));
    this.amend({ moves: moves.join("."), given });
  }

  /** @type {(moves: number[], given: string | number | null) => string} */
  #analysisLink(moves, given) {
    const opponent = [this.names.white, this.names.black].find((it) => builtIns().includes(it));
    return analysisLink({ ...this.line, moves }, { ...this.names, opponent, seed: this.place.get("seed"), given });
  }

  /**
   * @param {URLSearchParams} place
   * @param {Record<Colour, string>} names
   */
  async show(place, names) {
    Object.assign(this, { place, names, turns: [] });
    if (!place.has("seed")) return this.amend({ seed: freshSeed() });
    try {
      this.turns = await turnsOf(this.line, null, this.requests.next());
    } catch (error) {
      return this.news.replaceChildren(failureView(error));
    }
    this.analyse.href = this.#analysisLink(this.line.moves, place.get("given"));
    this.#width.value = String(this.turns[0].board.indexOf("/"));
    this.#first.value = this.line.first;
    this.news.replaceChildren();
    drawTurns(this.#turnList, this.turns);
    this.onPosition();
  }

  /**
   * @param {Turn} turn
   * @param {import("./live.js").Handle[]} handles
   * @param {string} [state] Unless given, whose turn it is, or who has won.
   */
  draw(turn, handles, state) {
    const [{ board, to_move, winner }, before] = [turn, this.turns.at(-2)];
    this.board.draw(board, handles, this.turns.map(playedIn).findLast(Boolean));
    this.#players.replaceChildren(...playersView(this.names, turn));
    const pass = before && before.played === null ? say("board-passed", { side: sideName(before.to_move) }) + sentenceGap() : "";
    const usual = winner
      ? phrase("board-won", { side: sideName(winner), player: this.names[winner], count: this.turns.length - 1 })
      : phrase("board-to-move", { side: sideName(to_move) });
    this.status.replaceChildren(element("p", winner ? "ending" : "", ...withStones(pass), state ?? usual));
    this.analyse.classList.toggle("primary", winner !== null);
  }

  /**
   * Has the player whose turn it is move.
   * @param {string} player
   * @param {number} delay The least time that it takes, in milliseconds.
   */
  async consult(player, delay) {
    const signal = this.requests.next();
    const retry = button(say("board-again"), () => this.consult(player, 0));
    const progress = progressView(() => {
      this.requests.cancel();
      this.news.replaceChildren(element("p", "", say("board-stopped"), sentenceGap(), retry));
    });
    this.news.replaceChildren(progress.root);
    const waited = new Promise((resume) => setTimeout(resume, delay));
    try {
      const reply = await moveOf(player, this.line, Number(this.place.get("seed")), { signal, onProgress: progress.update });
      this.news.replaceChildren();
      await waited;
      if (signal.aborted) return;
      if (!builtIns().includes(player)) this.#printed.replaceChildren(...printedBy(player, reply.printed));
      if (reply.from !== null) return this.move(reply.from);
      this.status.replaceChildren(element("p", "bad", "✗ ", phrase("board-forfeit", { player })));
      this.news.replaceChildren(fragment(reply.fault ?? ""), retry);
    } catch (error) {
      if (!signal.aborted) this.news.replaceChildren(failureView(error), retry);
    }
  }
}
