// A person's game of Jump, as black.

import { button, element, failureView, field, phrase, playerSelect } from "../widgets.js";
import { percent, say } from "../words.js";
import { USUAL_OPPONENT, YOU, builtIns, movesIn, route, turnsOf } from "./line.js";
import { moveHandle, onKeys } from "./live.js";
import { Sitting } from "./sitting.js";

/** @typedef {import("./line.js").Turn} Turn */

/** Long enough to see one's own move before the reply. */
const REPLY_DELAY_MS = 280;

/** @type {(turn: Turn, opponent: string) => HTMLElement} */
function advice(turn, opponent) {
  const best = turn.moves.filter((it) => it.best);
  const [moves, { value, turns, chance }] = [best.map(route).join(" / "), best[0]];
  if (value === "win") return phrase("board-hint-wins", { moves, count: turns });
  return chance ? phrase("board-hint-chance", { moves, chance: percent(chance), opponent }) : phrase("board-hint-lasts", { moves });
}

/** @type {import("../router.js").View} */
export const play = {
  name: "play",
  title: () => say("board-play"),
  mount(root, signal) {
    const sitting = new Sitting("play", signal, onPosition);
    const opponents = playerSelect("jump", (opponent) => sitting.restart({ opponent }), signal);
    const [hintButton, undoButton] = [button(say("board-hint"), hint), button(say("board-undo"), undo)];
    const isMine = () => sitting.last?.to_move === "black" && !sitting.last.winner;
    const myLastTurn = () => sitting.turns.findLastIndex((it) => it.to_move === "black" && it.played !== null);

    /** @type {(turn: Turn, marksBest: boolean) => void} */
    function offerMoves(turn, marksBest) {
      const handles = turn.moves.map((move) => ({
        ...moveHandle(move, () => sitting.move(move.from)),
        ...(marksBest && move.best && { tone: "winning", face: [element("b", "arrow", "★")] }),
      }));
      sitting.draw(turn, handles, say("board-your-turn"));
    }

    function onPosition() {
      const turn = /** @type {Turn} */ (sitting.last);
      hintButton.disabled = !isMine();
      undoButton.disabled = myLastTurn() < 0;
      if (isMine()) return offerMoves(turn, false);
      sitting.draw(turn, [], turn.winner === "black" ? say("board-you-won", { count: sitting.turns.length - 1 }) : undefined);
      if (!turn.winner) sitting.consult(sitting.names.white, REPLY_DELAY_MS);
    }

    function hint() {
      if (!isMine()) return;
      const opponent = sitting.names.white;
      turnsOf(sitting.line, builtIns().includes(opponent) ? opponent : null, sitting.requests.next()).then((turns) => {
        offerMoves(turns[turns.length - 1], true);
        sitting.news.replaceChildren(element("p", "good hint", "★ ", advice(turns[turns.length - 1], opponent)));
      }, failureView);
    }

    function undo() {
      if (myLastTurn() >= 0) sitting.setMoves(movesIn(sitting.turns.slice(0, myLastTurn())));
    }

    sitting.board.root.addEventListener("click", ({ target }) => {
      const stuck = target instanceof Element && target.closest(".cell.black:not(:has(.handle))");
      if (stuck && isMine()) sitting.news.replaceChildren(element("p", "aside", say("board-cannot-move", { cell: stuck.textContent })));
    });
    const [before, after] = [() => sitting.board.choose(-1), () => sitting.board.choose(1)];
    onKeys({ ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after, h: hint, u: undo }, signal);
    root.append(sitting.layout([hintButton, undoButton], [field(say("board-opponent"), opponents.list)], phrase("board-play-keys")));
    return (place) => {
      const white = place.get("opponent") ?? USUAL_OPPONENT;
      opponents.choose(white);
      sitting.show(place, { black: YOU, white });
    };
  },
};
