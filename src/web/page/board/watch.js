// Two players' game of Jump, at a chosen speed.

import { scriptFor } from "../scripts.js";
import { button, field, playerSelect, select } from "../widgets.js";
import { say } from "../words.js";
import { USUAL_OPPONENT } from "./line.js";
import { Sitting } from "./sitting.js";

/** @type {Record<string, number>} The milliseconds that a turn takes. */
const SPEEDS = { slow: 1500, normal: 600, fast: 200, fastest: 0 };

/** @type {import("../router.js").View} */
export const watch = {
  name: "watch",
  title: () => say("board-watch"),
  mount(root, signal) {
    let isRunning = false;
    const sitting = new Sitting("watch", signal, onPosition);
    const blacks = playerSelect("jump", (black) => sitting.restart({ black }), signal);
    const whites = playerSelect("jump", (white) => sitting.restart({ white }), signal);
    const speeds = select(
      [["slow", say("board-slow")], ["normal", say("board-normal")], ["fast", say("board-fast")], ["fastest", say("board-fastest")]],
      (speed) => sitting.amend({ speed }));
    const runButton = button("", () => setRunning(!isRunning), "primary run");
    const stepButton = button(say("board-step"), () => {
      setRunning(false);
      advance(0);
    });

    /** @param {number} delay */
    function advance(delay) {
      if (sitting.last && !sitting.last.winner) sitting.consult(sitting.names[sitting.last.to_move], delay);
    }

    /** @param {boolean} wanted */
    function setRunning(wanted) {
      isRunning = wanted;
      runButton.textContent = isRunning ? say("board-pause") : say("board-run");
      // A position that is on its way must still arrive.
      if (!sitting.last) return;
      sitting.requests.cancel();
      sitting.news.replaceChildren();
      if (isRunning) advance(0);
    }

    function onPosition() {
      if (!sitting.last) return;
      sitting.draw(sitting.last, []);
      runButton.disabled = stepButton.disabled = sitting.last.winner !== null;
      if (sitting.last.winner) setRunning(false);
      if (isRunning) advance(SPEEDS[speeds.value] ?? SPEEDS.normal);
    }

    setRunning(false);
    root.append(sitting.layout([runButton, stepButton], [
      field(say("board-black-player"), blacks.list), field(say("board-white-player"), whites.list), field(say("board-speed"), speeds),
    ]));
    return (place) => {
      const names = { black: place.get("black") ?? scriptFor("jump")?.name ?? "greedy", white: place.get("white") ?? USUAL_OPPONENT };
      blacks.choose(names.black);
      whites.choose(names.white);
      speeds.value = place.get("speed") ?? "normal";
      sitting.show(place, names);
    };
  },
};
