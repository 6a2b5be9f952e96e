// The analysis board. Its place is a line (see line.js), its side lines, and `at`, the turn shown.

import { withStones } from "../../../report/html/modules/stones.js";
import { go, linkTo } from "../router.js";
import { isOffered, onFiles, onNewVersion, plainName, scriptFor } from "../scripts.js";
import { onKeptChange, pinned, reported } from "../store.js";
import { button, card, element, failureView, field, latestOnly, link, needsScript, phrase, progressView, select } from "../widgets.js";
import { say, sentenceGap } from "../words.js";
import { choicesTable, scriptVerdict, valuedHandle } from "./choices.js";
import { graph } from "./graph.js";
import { USUAL_OPPONENT, builtIns, moveOf, movesIn, otherSide, placeOf, playedIn, playersView, route, sentence, sideName, sign, turnsOf } from "./line.js";
import { LiveBoard, onKeys } from "./live.js";
import { Study, turnOfMove } from "./sidelines.js";
import { sourcesCard } from "./sources.js";
import { drawTurns } from "./turns.js";

/** @typedef {import("./line.js").Turn} Turn */
/** @typedef {import("../router.js").Place} Place */

/** How long the board waits for its chances before it is drawn without them. */
const CHANCES_PATIENCE_MS = 80;

class AnalysisBoard {
  place = new URLSearchParams();
  study = new Study(this.place);
  /** @type {Turn[]} Of the line that is shown. Empty while they are on their way. */
  turns = [];
  /** @type {Turn[]} Of the game itself. */
  gameTurns = [];
  /** What those two are the answer to. */
  question = "";
  players = element("div", "players");
  status = Object.assign(element("div", "status"), { ariaLive: "polite" });
  choices = element("div", "");
  verdict = element("div", "script-verdict");
  chart = element("div", "");
  turnList = element("div", "turns");
  sideLines = element("div", "side-lines");
  playOn = link(say("board-play-from-here"), "", "button");
  opponents = select(builtIns().map((it) => [it, it]), (opponent) => this.visit({ opponent }, true));
  pinButton = button("", () => this.turn && pinned.toggle(this.keptPosition(this.turn)));
  reportButton = button("", () => this.turn && reported.toggle(this.keptPosition(this.turn)));
  leaveButton = button(say("board-back-to-game"), () => this.leaveSideLine(), "primary");

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.root = root;
    this.board = new LiveBoard(signal);
    this.lines = latestOnly(signal);
    this.replies = latestOnly(signal);
    this.sources = sourcesCard(signal);
    const steps = {
      Home: () => this.stepTo(0), ArrowLeft: () => this.stepTo(this.at - 1),
      ArrowRight: () => this.stepTo(this.at + 1), End: () => this.stepTo(Infinity),
    };
    const labels = [say("board-to-start"), say("board-previous"), say("board-next"), say("board-to-end")];
    const stepButtons = Object.values(steps).map((act, index) =>
      Object.assign(button(["«", "←", "→", "»"][index], act), { ariaLabel: labels[index], title: labels[index] }));
    onKeys({
      ...steps, ArrowUp: () => this.board.choose(-1), ArrowDown: () => this.board.choose(1), Escape: () => this.leaveSideLine(),
      b: () => this.playBest(),
    }, signal);
    onNewVersion(() => this.askScript(), signal);
    onFiles(() => this.askScript(), signal);
    onKeptChange(() => this.drawKept(), signal);
    const table = element("section", "card table", this.players, this.board.root, this.status,
      element("div", "toolbar", element("div", "steps", ...stepButtons), this.pinButton, this.reportButton, this.playOn),
      element("p", "aside legend", say("board-legend")));
    const moves = element("section", "card moves",
      element("div", "heading", element("h2", "", say("board-moves")), field(say("board-chances-against"), this.opponents)), this.choices);
    root.append(element("div", "columns",
      element("div", "stack", table, card(say("board-graph"), this.chart, element("p", "aside legend", say("board-graph-legend")))),
      element("div", "stack", moves, card(say("board-script-here"), this.verdict), card(say("board-turns"), this.turnList, this.sideLines))),
    this.sources.root, element("p", "aside keys", phrase("board-analysis-keys")));
  }

  get at() {
    const wanted = Math.trunc(Number(this.place.get("at") ?? Infinity)) || 0;
    return Math.max(0, Math.min(wanted, this.turns.length - 1));
  }

  /** @returns {Turn | undefined} */
  get turn() {
    return this.turns[this.at];
  }

  /** The line as far as the turn that is shown. */
  get lineSoFar() {
    return { start: this.turns[0].board, first: this.study.game.first, moves: movesIn(this.turns.slice(0, this.at)) };
  }

  /** The index of the first turn that is not the game's. */
  get branch() {
    return this.study.current === null ? Infinity : turnOfMove(this.gameTurns, this.study.shared(this.study.line.moves));
  }

  get seed() {
    return Number(this.place.get("seed") ?? 1);
  }

  /** The game's own script, that of the side to move first. The one in use is asked only if the game has none. */
  get script() {
    const mover = this.turn?.to_move ?? "black";
    const named = [mover, otherSide(mover), "script"].map((key) => plainName(this.place.get(key) ?? ""));
    return named.find(isOffered) ?? scriptFor("jump")?.name ?? null;
  }

  /** @type {(changes: Place, replace: boolean) => void} */
  visit(changes, replace) {
    go("analysis", { ...Object.fromEntries(this.place), ...changes }, { replace });
  }

  /** @param {number} wanted */
  stepTo(wanted) {
    if (this.turn) this.visit({ at: Math.max(0, Math.min(wanted, this.turns.length - 1)) }, true);
  }

  /** @param {number | undefined} from */
  play(from) {
    if (!this.turn || from === undefined) return;
    this.visit({ ...this.study.including([...this.lineSoFar.moves, from]), at: this.at + 1 }, from === this.turn.played);
  }

  playBest() {
    if (this.turn?.moves.length === 0) this.stepTo(this.at + 1);
    else this.play(this.turn?.moves.find((it) => it.best)?.from);
  }

  /** @param {Place} changes */
  leaveSideLine(changes = { line: null }) {
    if (this.turn && this.study.current !== null) this.visit({ ...changes, at: Math.min(this.at, this.branch) }, false);
  }

  /** @type {(turn: Turn) => import("../store.js").KeptPosition} */
  keptPosition({ board, to_move, played }) {
    const { lineSoFar: line, script, seed } = this;
    return { board, to_move, played, origin: this.study.originOfMove(line.moves.length), opponent: this.opponents.value, script, line, seed };
  }

  /** @param {URLSearchParams} place */
  async show(place) {
    Object.assign(this, { place, study: new Study(place) });
    const { game, line, current } = this.study;
    const opponent = builtIns().find((it) => it === place.get("opponent")) ?? USUAL_OPPONENT;
    const question = JSON.stringify([game, line, opponent]);
    this.opponents.value = opponent;
    if (question === this.question) return this.turn && this.draw();
    Object.assign(this, { question, turns: [] });
    this.replies.cancel();
    const signal = this.lines.next();
    /** @param {string | null} against */
    const fetchAndDraw = async (against) => {
      const both = await Promise.all((current === null ? [game] : [game, line]).map((it) => turnsOf(it, against, signal)));
      if (signal.aborted || (this.turn && !against)) return;
      Object.assign(this, { gameTurns: both[0], turns: both.at(-1) });
      this.draw();
    };
    const stopgap = setTimeout(() => fetchAndDraw(null).catch(failureView), CHANCES_PATIENCE_MS);
    await fetchAndDraw(opponent).catch((error) => signal.aborted || this.status.replaceChildren(failureView(error)));
    clearTimeout(stopgap);
  }

  draw() {
    const { turns, at, place } = this;
    const turn = turns[at];
    const handles = turn.moves.map((move) => valuedHandle(move, () => this.play(move.from)));
    this.board.draw(turn.board, handles, at > 0 ? playedIn(turns[at - 1]) : undefined);
    this.players.replaceChildren(...playersView({ black: place.get("black"), white: place.get("white") }, turn));
    const side = sideName(turn.winner ?? turn.to_move);
    const state = turn.winner ? say("board-is-home", { side })
      : turn.moves.length > 0 ? say("board-to-move", { side }) : say("board-must-pass", { side });
    const outlook = turn.winner ? "" : say("board-favourite", { side: sideName(turn.favourite), count: turn.turns });
    this.status.replaceChildren(sentence("", state + sentenceGap() + outlook));
    const [origin, opponent] = [this.study.originOfMove(this.lineSoFar.moves.length), this.opponents.value];
    const whose = element("p", "aside whose", phrase("board-chance-of", { side, other: sideName(otherSide(turn.to_move)), opponent }));
    if (turn.moves.length > 0) this.choices.replaceChildren(choicesTable(turn, this.board, origin, (from) => this.play(from)), whose);
    else this.choices.replaceChildren(sentence("aside", state));
    this.chart.replaceChildren(graph(turns, at, (wanted) => this.stepTo(wanted)));
    drawTurns(this.turnList, turns, { at, onChoice: (wanted) => this.stepTo(wanted), branch: this.branch });
    this.playOn.href = linkTo("play", { ...placeOf(this.lineSoFar), opponent, given: this.lineSoFar.moves.length || null });
    this.sources.setup.href = linkTo("setup", { start: turn.board, first: turn.to_move });
    this.drawSideLines();
    this.askScript();
  }

  drawSideLines() {
    const { study, gameTurns } = this;
    const buttons = study.sideLines.flatMap((moves, line) => {
      const shared = study.shared(moves);
      const index = turnOfMove(gameTurns, shared);
      const move = gameTurns[index].moves.find((it) => it.from === moves[shared]);
      if (!move) return [];
      const slots = { number: index + 1, route: say("board-turn", { side: sign(gameTurns[index].to_move), route: route(move) }), count: moves.length - shared };
      const text = element("span", "", ...withStones(say("board-side-line", slots)));
      return Object.assign(button(text, () => this.visit({ line, at: index + 1 }, false)), { ariaPressed: String(line === study.current) });
    });
    const isInOne = study.current !== null;
    const remove = isInOne ? [button(say("board-remove-line"), () => this.leaveSideLine(study.withoutCurrent()), "quiet")] : [];
    this.sideLines.replaceChildren(element("h3", "", say("board-side-lines")), element("div", "toolbar", ...buttons, ...remove));
    this.sideLines.hidden = buttons.length === 0;
    if (isInOne) this.players.firstChild?.after(element("div", "aside detour", element("span", "", say("board-in-side-line")), this.leaveButton));
  }

  drawKept() {
    if (!this.turn) return;
    const kept = this.keptPosition(this.turn);
    const [isPinned, isReported, disabled] = [pinned.has(kept), reported.has(kept), this.turn.moves.length === 0];
    Object.assign(this.pinButton, { disabled, ariaPressed: String(isPinned) });
    Object.assign(this.reportButton, { disabled, ariaPressed: String(isReported) });
    this.pinButton.textContent = isPinned ? `✓ ${say("board-pinned")}` : say("board-pin");
    this.reportButton.textContent = isReported ? `✓ ${say("board-in-report")}` : say("board-add-to-report");
  }

  /** @param {number | null} from The script's move. */
  markPick(from) {
    for (const it of this.root.querySelectorAll("[data-cell]")) it.classList.toggle("picked", it.getAttribute("data-cell") === String(from));
  }

  async askScript() {
    const [turn, script, signal] = [this.turn, this.script, this.replies.next()];
    if (!turn) return;
    this.drawKept();
    this.markPick(null);
    if (!script) return this.verdict.replaceChildren(needsScript());
    if (turn.moves.length === 0) return this.verdict.replaceChildren(element("p", "aside", say("board-script-not-asked")));
    const progress = progressView(() => {
      this.replies.cancel();
      this.verdict.replaceChildren(element("p", "", say("board-stopped"), sentenceGap(), button(say("board-again"), () => this.askScript())));
    });
    // The card keeps its height meanwhile, so that the list below does not jump on every step.
    this.verdict.style.minHeight = `${this.verdict.offsetHeight}px`;
    this.verdict.replaceChildren(progress.root);
    try {
      const reply = await moveOf(script, this.lineSoFar, this.seed, { signal, onProgress: progress.update });
      this.verdict.replaceChildren(...scriptVerdict(script, turn, reply));
      this.verdict.style.minHeight = "";
      this.markPick(reply.from);
    } catch (error) {
      if (!signal.aborted) this.verdict.replaceChildren(failureView(error));
    }
  }
}

/** @type {import("../router.js").View} */
export const analysis = {
  name: "analysis",
  title: () => say("board-analysis"),
  mount(root, signal) {
    const board = new AnalysisBoard(root, signal);
    return (place) => board.show(place);
  },
};
