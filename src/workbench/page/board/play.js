// A person's game on a board, as black.

import { button, element, field, phrase, playerSelect } from "../widgets.js";
import { percent, say } from "../words.js";
import { bestFirst } from "./choices.js";
import { LiveGame } from "./game.js";
import { USUAL_OPPONENT, YOU, analysisOf, builtIns, movesIn, route } from "./line.js";
import { onKeys } from "./live.js";
import { noAnalysisView, solve } from "./solving.js";

/** @import { AnalysedTurn as Turn, TurnAnalysis } from "../replies.js" */

/** Long enough to see one's own move before the reply. */
const REPLY_DELAY_MS = 280;

/** @type {(analysis: TurnAnalysis, opponent: string) => HTMLElement} */
function advice({ choices }, opponent) {
  const best = choices.filter((it) => it.best);
  const [moves, { value, turns, chance }] = [best.map(route).join(" / "), best[0]];
  if (turns === null) return phrase("board-hint-draws", { moves });
  if (value === "win") return phrase("board-hint-wins", { moves, count: turns });
  return chance ? phrase("board-hint-chance", { moves, chance: percent(chance), opponent }) : phrase("board-hint-lasts", { moves });
}

/** @type {import("../router.js").View} */
export const play = {
  name: "play",
  title: () => say("board-play"),
  mount(root, signal) {
    const game = new LiveGame("play", signal, onPosition);
    const opponents = playerSelect("board", (opponent) => game.restart({ opponent }), signal);
    const [hintButton, undoButton] = [button(say("board-hint"), hint), button(say("board-undo"), undo)];
    const isMine = () => game.last?.to_move === "black" && !game.last.result;
    const myLastTurn = () => game.turns.findLastIndex((it) => it.to_move === "black" && it.played !== null);
    /** @param {Turn | undefined} turn */
    const movesStones = (turn) => turn?.moves.every((it) => it.from !== null && it.to !== null);

    /** @param {Turn} turn If it has an analysis, the best moves are marked. */
    function offerMoves(turn) {
      const offers = (turn.analysis ? bestFirst(turn.analysis) : turn.moves).map((move) => ({
        move, act: () => game.move(move.move),
        ...("best" in move && move.best ? { tone: "winning", face: () => [element("b", "arrow", "★")], remarks: [say("board-best")] } : {}),
      }));
      game.draw(turn, offers, movesStones(turn) ? say("board-your-turn") : say("board-your-turn-to-place"));
    }

    function onPosition() {
      const turn = /** @type {Turn} */ (game.last);
      hintButton.disabled = !isMine() || game.isBeingSolved;
      undoButton.disabled = myLastTurn() < 0;
      if (isMine()) return offerMoves(turn);
      game.draw(turn, [], turn.result === "win" ? say("board-you-won", { count: game.turns.length - 1 }) : undefined);
      if (!turn.result) game.askPlayer(game.names.white, REPLY_DELAY_MS);
    }

    function hint() {
      if (isMine() && !game.isBeingSolved) game.job.start(async (request) => {
        const [{ whyNot }, opponent] = [await solve(request, game.line), game.names.white];
        if (whyNot) return game.remark.replaceChildren(noAnalysisView(whyNot));
        const turn = (await analysisOf(request, game.line, builtIns().includes(opponent) ? opponent : null)).at(-1);
        if (!turn?.analysis) return;
        offerMoves(turn);
        game.remark.replaceChildren(element("p", "good hint", "★ ", advice(turn.analysis, opponent)));
      });
    }

    function undo() {
      if (myLastTurn() >= 0) game.setMoves(movesIn(game.turns.slice(0, myLastTurn())));
    }

    game.board.root.addEventListener("click", ({ target }) => {
      const stuck = target instanceof Element && target.closest(".cell.black:not(:has(.handle))");
      if (stuck && isMine() && movesStones(game.last)) game.remark.replaceChildren(element("p", "aside", say("board-cannot-move", { cell: stuck.textContent })));
    });
    const [before, after] = [() => game.board.choose(-1), () => game.board.choose(1)];
    onKeys({ ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after, Escape: () => game.board.putBack(), h: hint, u: undo }, signal);
    root.append(game.layout([hintButton, undoButton], [field(say("board-opponent"), opponents.list)], phrase("board-play-keys")));
    return (place) => {
      const white = place.get("opponent") ?? USUAL_OPPONENT;
      opponents.choose(white);
      game.show(place, { black: YOU, white });
    };
  },
};
