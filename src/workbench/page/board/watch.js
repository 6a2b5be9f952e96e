// Two players' game on a board, at a chosen speed.

import { isJump, scriptFor } from "../scripts.js";
import { button, field, playerSelect, select } from "../widgets.js";
import { say } from "../words.js";
import { LiveGame } from "./game.js";
import { USUAL_OPPONENT } from "./line.js";

/** @type {Record<string, number>} The milliseconds that a turn takes. */
const SPEEDS = { slow: 1500, normal: 600, fast: 200, fastest: 0 };

/** @type {import("../router.js").View} */
export const watch = {
  name: "watch",
  title: () => say("board-watch"),
  mount(root, signal) {
    let isRunning = false;
    const game = new LiveGame("watch", signal, onPosition);
    const blacks = playerSelect("board", (black) => game.restart({ black }), signal);
    const whites = playerSelect("board", (white) => game.restart({ white }), signal);
    const speeds = select(
      [["slow", say("board-slow")], ["normal", say("board-normal")], ["fast", say("board-fast")], ["fastest", say("board-fastest")]],
      (speed) => game.amend({ speed }));
    const runButton = button("", () => setRunning(!isRunning), "primary run");
    const stepButton = button(say("board-step"), () => {
      setRunning(false);
      advance(0);
    });

    /** @param {number} delay */
    function advance(delay) {
      if (game.last && !game.last.result) game.askPlayer(game.names[game.last.to_move], delay);
    }

    /** @param {boolean} wanted */
    function setRunning(wanted) {
      isRunning = wanted;
      runButton.textContent = isRunning ? say("board-pause") : say("board-run");
      // A position that is on its way must still arrive.
      if (!game.last) return;
      game.job.stop();
      if (isRunning) advance(0);
    }

    function onPosition() {
      if (!game.last) return;
      game.draw(game.last, []);
      runButton.disabled = game.last.result !== null;
      stepButton.disabled = runButton.disabled || game.isBeingSolved;
      if (game.last.result) setRunning(false);
      if (isRunning) advance(SPEEDS[speeds.value] ?? SPEEDS.normal);
    }

    setRunning(false);
    root.append(game.layout([runButton, stepButton], [
      field(say("board-black-player"), blacks.list), field(say("board-white-player"), whites.list), field(say("board-speed"), speeds),
    ]));
    return (place) => {
      const names = { black: place.get("black") ?? scriptFor("board")?.name ?? (isJump() ? "greedy" : "random"), white: place.get("white") ?? USUAL_OPPONENT };
      blacks.choose(names.black);
      whites.choose(names.white);
      speeds.value = place.get("speed") ?? "normal";
      game.show(place, names);
    };
  },
};
