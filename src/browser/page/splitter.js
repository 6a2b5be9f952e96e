// The bar between the editor and the views, which is dragged or moved with the arrow keys.

import { local } from "../../workbench/page/web-storage.js";
import { element } from "../../workbench/page/widgets.js";

/** The editor's share, in percent. */
const [LEAST, USUAL, MOST, STEP] = [20, 42, 75, 3];
/** @type {Record<string, number>} */
const DIRECTIONS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {HTMLElement} panes Its style sheet sets them side by side, or one above the other. */
export function splitter(panes) {
  const bar = Object.assign(element("div", "splitter"), { role: "separator", tabIndex: 0, ariaValueMin: String(LEAST), ariaValueMax: String(MOST) });
  const isStacked = () => bar.offsetWidth > bar.offsetHeight;
  let share = USUAL;
  /** @param {number} wanted */
  const resize = (wanted) => {
    share = Math.min(MOST, Math.max(LEAST, wanted));
    panes.style.setProperty("--editor-share", `${share}%`);
    bar.ariaValueNow = share.toFixed(0);
    local.setItem("editor share", String(share));
  };
  bar.addEventListener("pointerdown", (event) => bar.setPointerCapture(event.pointerId));
  bar.addEventListener("pointermove", (event) => {
    if (!bar.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = panes.getBoundingClientRect();
    resize(100 * (isStacked() ? (event.clientY - top) / height : (event.clientX - left) / width));
  });
  bar.addEventListener("dblclick", () => resize(USUAL));
  bar.addEventListener("keydown", (event) => {
    if (!(event.key in DIRECTIONS)) return;
    event.preventDefault();
    event.stopPropagation();
    resize(share + STEP * DIRECTIONS[event.key]);
  });
  new ResizeObserver(() => (bar.ariaOrientation = isStacked() ? "horizontal" : "vertical")).observe(bar);
  resize(Number(local.getItem("editor share")) || USUAL);
  return bar;
}
