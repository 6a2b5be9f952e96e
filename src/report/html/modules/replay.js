// A game to step through, by buttons, a slider or the arrow keys.

import { drawBoard } from "./board.js";
import { element, withStones } from "./stones.js";

/**
 * @typedef {object} Slide
 * @property {import("./board.js").Diagram} diagram
 * @property {string} caption
 * @property {[wrong: string, better: string] | null} criticism
 */

/**
 * @typedef {object} Game
 * @property {Slide[]} slides At least one.
 * @property {number | null} decisive The index of the slide with the losing move.
 * @property {Record<"position" | "previous" | "next" | "turn" | "decisive" | "keys", string>} labels
 */

/** @typedef {{ root: HTMLElement, step(by: number): void }} Replay */

/**
 * Fills `root` with a replay of the game.
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {{ start?: number, onShow?: (index: number) => void }} [options]
 * @returns {Replay}
 */
export function mountReplay(root, game, options) {
  return mountSlides(root, game, (target, index) => drawBoard(target, game.slides[index].diagram, game.labels.position), options);
}

/**
 * As `mountReplay`, for any game: `drawSlide` draws its part of each slide.
 * @param {HTMLElement} root
 * @param {Omit<Game, "slides"> & { slides: Omit<Slide, "diagram">[] }} game
 * @param {(target: HTMLElement, index: number) => void} drawSlide
 * @param {{ start?: number, onShow?: (index: number) => void }} [options]
 * @returns {Replay}
 */
export function mountSlides(root, { slides, decisive, labels }, drawSlide, { start = 0, onShow } = {}) {
  const board = element("div", "");
  const caption = element("p", "caption");
  const verdict = element("p", "verdict");
  // Without `autocomplete: "off"`, going Back would move the slider and not the board.
  const slider = Object.assign(element("input", ""), {
    type: "range", min: "0", max: String(slides.length - 1), autocomplete: "off",
  });
  slider.setAttribute("aria-label", labels.turn);

  /** @param {number} wanted */
  const draw = (wanted) => {
    slider.valueAsNumber = Math.max(0, Math.min(slides.length - 1, wanted));
    const slide = slides[slider.valueAsNumber];
    drawSlide(board, slider.valueAsNumber);
    caption.replaceChildren(...withStones(slide.caption));
    const lines = slide.criticism?.map((line, index) => element("span", index ? "good" : "bad", `${line} `));
    verdict.replaceChildren(...(lines ?? []));
  };
  /** @param {number} wanted */
  const show = (wanted) => {
    draw(wanted);
    onShow?.(slider.valueAsNumber);
  };
  /** @param {number} by */
  const step = (by) => show(slider.valueAsNumber + by);
  /** @type {(text: string, label: string, act: () => void) => HTMLButtonElement} */
  const button = (text, label, act) => {
    const made = Object.assign(element("button", "", text), { type: "button" });
    made.setAttribute("aria-label", label);
    made.addEventListener("click", act);
    return made;
  };

  slider.addEventListener("input", () => step(0));
  const controls = element("div", "controls",
    button("←", labels.previous, () => step(-1)), slider, button("→", labels.next, () => step(1)));
  if (decisive !== null) controls.append(button(labels.decisive, labels.decisive, () => show(decisive)));
  const account = element("div", "", caption, verdict);
  account.setAttribute("aria-live", "polite");
  root.replaceChildren(board, controls, element("p", "aside keys", labels.keys), account);
  draw(start);
  return { root, step };
}

/**
 * Gives the arrow keys to the replay that was last used, wherever the reader has clicked since.
 * @param {Replay[]} replays
 * @param {AbortSignal} [signal] Takes the keys away again.
 */
export function stepWithArrowKeys(replays, signal) {
  let current = replays.at(0);
  let cameByTab = false;
  for (const replay of replays) {
    // A folded one is chosen by its caption too.
    const area = replay.root.parentElement instanceof HTMLDetailsElement ? replay.root.parentElement : replay.root;
    area.addEventListener("focusin", () => (current = replay), { signal });
  }
  document.addEventListener("pointerdown", () => (cameByTab = false), { signal });
  document.addEventListener("keydown", (event) => {
    cameByTab ||= event.key === "Tab";
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const focused = event.target;
    // With these keys held, the arrows are the browser's.
    if (!by || !current || event.altKey || event.metaKey || event.shiftKey) return;
    if (focused instanceof HTMLElement && !current.root.contains(focused)) {
      // Someone who has no mouse needs the arrows to scroll a wide table.
      const scrolls = cameByTab && focused.scrollWidth > focused.clientWidth;
      if (scrolls || focused.matches("input, textarea, select")) return;
    }
    event.preventDefault();
    current.step(by);
  }, { signal });
}
