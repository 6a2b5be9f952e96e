// The analysis board. Its place is a line (see line.js), its side lines, and `at`, the turn shown.

import { withStones } from "../../../report/html/modules/stones.js";
import { debugLink, moveCall } from "../debug/place.js";
import { jobSlot } from "../job.js";
import { go, linkTo } from "../router.js";
import { isJump, isOffered, news, onFiles, onNewVersion, plainName, scriptFor } from "../scripts.js";
import { onKeptChange, pinned, reported } from "../store.js";
import { button, card, element, field, link, needsScript, phrase, select } from "../widgets.js";
import { say, sentenceGap } from "../words.js";
import { choicesTable, scriptVerdict, valuedOffers } from "./choices.js";
import { graph } from "./graph.js";
import {
  USUAL_OPPONENT, analysisOf, builtIns, isSameMove, moveKey, moveOf, movesIn, otherSide, placeOf, playersView, route, sentence, sideName, sign, turnsOf, winnerOf,
} from "./line.js";
import { LiveBoard, markPickIn, onKeys } from "./live.js";
import { BranchedGame, turnOfMove } from "./sidelines.js";
import { noAnalysisView, solvingSlot } from "./solving.js";
import { sourcesCard } from "./sources.js";
import { drawTurns } from "./turns.js";

/** @import { AnalysedTurn as Turn, KeptPosition, MoveReply, Route } from "../replies.js" */
/** @import { Place } from "../router.js" */

/** How long the board waits for its chances before it is drawn without them. */
const CHANCES_PATIENCE_MS = 80;

/** @param {Turn} turn Whose turn it is, or how the game ended. */
function stateText(turn) {
  const [winner, side] = [winnerOf(turn), sideName(turn.to_move)];
  if (turn.result) return winner ? say("board-has-won", { side: sideName(winner) }) : say("board-is-drawn");
  return turn.moves.length > 0 ? say("board-to-move", { side }) : say("board-must-pass", { side });
}

/** @param {Turn} turn */
function outlookText({ result, analysis }) {
  if (result || !analysis) return "";
  const { favourite, turns } = analysis;
  return favourite ? say("board-favourite", { side: sideName(favourite), count: turns ?? 0 }) : say("board-best-play-draws");
}

class AnalysisBoard {
  place = new URLSearchParams();
  branched = new BranchedGame(this.place);
  /** @type {Turn[]} Of the line that is shown. Empty while they are on their way. */
  turns = [];
  /** @type {Turn[]} Of the game itself. */
  gameTurns = [];
  /** What those two are the answer to. */
  question = "";
  /** @type {string | null} Why there is no analysis, if the game is too large. */
  whyUnsolved = null;
  /** @type {{ question: string, reply?: MoveReply }} What the script was last asked, and its reply once that has come. */
  asked = { question: "" };
  players = element("div", "players");
  status = Object.assign(element("div", "status"), { ariaLive: "polite" });
  choices = element("div", "");
  verdict = element("div", "script-verdict");
  chart = card(say("board-graph"));
  legend = element("p", "aside legend");
  turnList = element("div", "turns");
  sideLines = element("div", "side-lines");
  playOn = link(say("board-play-from-here"), "", "button");
  opponents = select(builtIns().map((it) => [it, it]), (opponent) => this.visit({ opponent }, true));
  opponentField = field(say("board-chances-against"), this.opponents);
  pinButton = button("", () => this.turn && pinned.toggle(this.keptPosition(this.turn)));
  reportButton = button("", () => this.turn && reported.toggle(this.keptPosition(this.turn)));
  leaveButton = button(say("board-back-to-game"), () => this.leaveSideLine(), "primary");

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.board = new LiveBoard(signal);
    this.analysing = jobSlot(signal);
    this.asking = jobSlot(signal);
    this.solving = solvingSlot(signal, () => this.show(this.place));
    this.sources = sourcesCard(signal);
    const steps = {
      Home: () => this.stepTo(0), ArrowLeft: () => this.stepTo(this.at - 1),
      ArrowRight: () => this.stepTo(this.at + 1), End: () => this.stepTo(Infinity),
    };
    const labels = [say("board-to-start"), say("board-previous"), say("board-next"), say("board-to-end")];
    const stepButtons = Object.values(steps).map((act, index) =>
      Object.assign(button(["«", "←", "→", "»"][index], act), { ariaLabel: labels[index], title: labels[index] }));
    onKeys({
      ...steps, ArrowUp: () => this.board.choose(-1), ArrowDown: () => this.board.choose(1),
      Escape: () => this.board.putBack() || this.leaveSideLine(), b: () => this.playBest(),
    }, signal);
    onNewVersion(() => {
      this.asked = { question: "" };
      this.askScript();
    }, signal);
    onFiles(() => this.askScript(), signal);
    onKeptChange(() => this.drawKept(), signal);
    const table = element("section", "card table", this.players, this.board.root, this.status, this.board.prompt,
      element("div", "toolbar", element("div", "steps", ...stepButtons), this.pinButton, this.reportButton, this.playOn),
      this.legend);
    const moves = element("section", "card moves",
      element("div", "heading", element("h2", "", say("board-moves")), this.opponentField), this.choices, this.solving.status, this.analysing.status);
    root.append(element("div", "columns",
      element("div", "stack", table, this.chart),
      element("div", "stack", moves, card(say("board-script-here"), this.verdict, this.asking.status), card(say("board-turns"), this.turnList, this.sideLines))),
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
    return { start: this.turns[0].board, first: this.branched.game.first, moves: movesIn(this.turns.slice(0, this.at)) };
  }

  /** The index of the first turn that is not the game's. */
  get branch() {
    return this.branched.current === null ? Infinity : turnOfMove(this.gameTurns, this.branched.shared(this.branched.line.moves));
  }

  get seed() {
    return Number(this.place.get("seed") ?? 1);
  }

  /** The game's own script, that of the side to move first. The one in use is asked only if the game has none. */
  get script() {
    const mover = this.turn?.to_move ?? "black";
    const named = [mover, otherSide(mover), "script"].map((key) => plainName(this.place.get(key) ?? ""));
    return named.find(isOffered) ?? scriptFor("board")?.name ?? null;
  }

  /** @type {(changes: Place, replace: boolean) => void} */
  visit(changes, replace) {
    go("analysis", { ...Object.fromEntries(this.place), ...changes }, { replace });
  }

  /** @param {number} wanted */
  stepTo(wanted) {
    if (this.turn) this.visit({ at: Math.max(0, Math.min(wanted, this.turns.length - 1)) }, true);
  }

  /** @param {Route | undefined} move */
  play(move) {
    if (!this.turn || !move) return;
    this.visit({ ...this.branched.including([...this.lineSoFar.moves, move.move]), at: this.at + 1 }, isSameMove(move, this.turn.played));
  }

  playBest() {
    if (this.turn?.moves.length === 0) this.stepTo(this.at + 1);
    else this.play(this.turn?.analysis?.choices.find((it) => it.best));
  }

  /** @param {Place} changes */
  leaveSideLine(changes = { line: null }) {
    if (this.turn && this.branched.current !== null) this.visit({ ...changes, at: Math.min(this.at, this.branch) }, false);
  }

  /** @type {(turn: Turn) => KeptPosition} */
  keptPosition({ board, to_move, played }) {
    const { lineSoFar: line, script, seed } = this;
    const origin = this.branched.originOfMove(line.moves.length);
    return { game: news.game.key ?? undefined, board, to_move, played: played?.move ?? null, origin, opponent: this.opponents.value, script, line, seed };
  }

  /** @param {URLSearchParams} place */
  show(place) {
    Object.assign(this, { place, branched: new BranchedGame(place) });
    const { game, line, current } = this.branched;
    const opponent = builtIns().find((it) => it === place.get("opponent")) ?? USUAL_OPPONENT;
    const solving = this.solving.of(game);
    const question = JSON.stringify([game, line, opponent, solving]);
    this.opponents.value = opponent;
    if (question === this.question) return this.turn && this.draw();
    Object.assign(this, { question, turns: [], whyUnsolved: solving?.whyNot ?? null, asked: { question: "" } });
    this.asking.stop();
    this.analysing.start(async (request, signal) => {
      const gameTurns = current === null ? null : await turnsOf(request, game);
      /** @param {Turn[]} turns */
      const receive = (turns) => {
        Object.assign(this, { turns, gameTurns: gameTurns ?? turns });
        this.draw();
      };
      if (!solving || solving.whyNot) return receive(await turnsOf(request, line));
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      const turns = await analysisOf(request, line, opponent, (values) => {
        timer = setTimeout(() => signal.aborted || receive(values), CHANCES_PATIENCE_MS);
      });
      clearTimeout(timer);
      receive(turns);
    });
  }

  draw() {
    const { turns, at, place } = this;
    const turn = turns[at];
    this.board.offer(turn.board, valuedOffers(turn, (move) => this.play(move)), turns[at - 1]);
    this.players.replaceChildren(...playersView({ black: place.get("black"), white: place.get("white") }, turn));
    this.status.replaceChildren(sentence("", stateText(turn) + sentenceGap() + outlookText(turn)));
    this.drawChoices(turn);
    this.drawGraphAndLegends(turn);
    drawTurns(this.turnList, turns, { at, onChoice: (wanted) => this.stepTo(wanted), branch: this.branch });
    this.playOn.href = linkTo("play", { ...placeOf(this.lineSoFar), opponent: this.opponents.value, given: this.lineSoFar.moves.length || null });
    this.sources.setup.href = linkTo("setup", { start: turn.board, first: turn.to_move });
    this.drawSideLines();
    this.askScript();
  }

  /** @param {Turn} turn */
  drawChoices(turn) {
    this.opponentField.hidden = this.whyUnsolved !== null;
    if (!turn.analysis) return this.choices.replaceChildren(this.whyUnsolved ? noAnalysisView(this.whyUnsolved) : "");
    if (turn.moves.length === 0) return this.choices.replaceChildren(sentence("aside", stateText(turn)));
    const slots = { side: sideName(turn.to_move), other: sideName(otherSide(turn.to_move)), opponent: this.opponents.value };
    const origin = this.branched.originOfMove(this.lineSoFar.moves.length);
    this.choices.replaceChildren(choicesTable(turn, turn.analysis, this.board, origin, (move) => this.play(move)),
      element("p", "aside whose", phrase("board-chance-of", slots), isJump() ? "" : sentenceGap() + say("board-draw-is-half")));
  }

  /** @param {Turn} turn */
  drawGraphAndLegends(turn) {
    const hasDraws = this.turns.some((it) => it.analysis?.choices.some((choice) => choice.value === "draw"));
    this.chart.hidden = this.legend.hidden = !turn.analysis;
    this.legend.textContent = hasDraws ? say("board-legend-with-draws") : say("board-legend");
    this.chart.replaceChildren(this.chart.children[0], graph(this.turns, this.at, (wanted) => this.stepTo(wanted)),
      element("p", "aside legend", say("board-graph-legend"), hasDraws ? sentenceGap() + say("board-graph-draws") : ""));
  }

  drawSideLines() {
    const { branched, gameTurns } = this;
    const buttons = branched.sideLines.flatMap((moves, line) => {
      const shared = branched.shared(moves);
      const index = turnOfMove(gameTurns, shared);
      const move = gameTurns[index].moves.find((it) => shared < moves.length && moveKey(it.move) === moveKey(moves[shared]));
      if (!move) return [];
      const slots = { number: index + 1, route: say("board-turn", { side: sign(gameTurns[index].to_move), route: route(move) }), count: moves.length - shared };
      const text = element("span", "", ...withStones(say("board-side-line", slots)));
      return Object.assign(button(text, () => this.visit({ line, at: index + 1 }, false)), { ariaPressed: String(line === branched.current) });
    });
    const isInOne = branched.current !== null;
    const remove = isInOne ? [button(say("board-remove-line"), () => this.leaveSideLine(branched.withoutCurrent()), "quiet")] : [];
    this.sideLines.replaceChildren(element("h3", "", say("board-side-lines")), element("div", "toolbar", ...buttons, ...remove));
    this.sideLines.hidden = buttons.length === 0;
    if (isInOne) this.players.firstChild?.after(element("div", "aside detour", element("span", "", say("board-in-side-line")), this.leaveButton));
  }

  drawKept() {
    if (!this.turn) return;
    const kept = this.keptPosition(this.turn);
    const [isPinned, isReported, disabled] = [pinned.has(kept), reported.has(kept), this.turn.moves.length === 0 || !this.turn.analysis];
    Object.assign(this.pinButton, { disabled, ariaPressed: String(isPinned) });
    Object.assign(this.reportButton, { disabled, ariaPressed: String(isReported) });
    this.pinButton.textContent = isPinned ? `✓ ${say("board-pinned")}` : say("board-pin");
    this.reportButton.textContent = isReported ? `✓ ${say("board-in-report")}` : say("board-add-to-report");
  }

  /** @param {Route | null} move The script's. */
  markPick(move) {
    this.board.markPick(move);
    markPickIn(this.choices, move);
  }

  /** A position that is drawn again, as when its chances come, is not asked about again. */
  askScript() {
    const { turn, script, seed } = this;
    if (!turn) return;
    this.drawKept();
    const question = JSON.stringify([script, this.at, seed]);
    if (question !== this.asked.question) {
      const asked = (this.asked = /** @type {AnalysisBoard["asked"]} */ ({ question }));
      this.asking.stop();
      if (script && turn.moves.length > 0) this.asking.start(async (request) => {
        asked.reply = await moveOf(request, script, this.lineSoFar, seed);
        this.askScript();
      });
    }
    const { reply } = this.asked;
    this.markPick(reply?.route ?? null);
    // While it waits, the card keeps its height, so that the list below does not jump on every step.
    this.verdict.style.minHeight = script && turn.moves.length > 0 && !reply ? `${this.verdict.offsetHeight}px` : "";
    if (!script) this.verdict.replaceChildren(needsScript());
    else if (turn.moves.length === 0) this.verdict.replaceChildren(element("p", "aside", say("board-script-not-asked")));
    else this.verdict.replaceChildren(...(reply ? [...scriptVerdict(script, turn, reply), ...this.debugLinks(script, turn, reply)] : []));
  }

  /** @type {(script: string, turn: Turn, reply: MoveReply) => (HTMLElement | string)[]} A saved or lost game had draws of its own. */
  debugLinks(script, { to_move }, { fault }) {
    const chance = this.place.get(`${to_move}_chance`);
    const wasPlayed = chance && this.at <= this.branch && plainName(this.place.get(to_move) ?? "") === script;
    return [fault ? "" : debugLink(script, moveCall(this.lineSoFar, { seed: this.seed })),
      wasPlayed ? debugLink(script, moveCall(this.lineSoFar, { chance }), say("debug-open-played")) : ""];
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
