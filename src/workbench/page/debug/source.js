// The script's text: the current line, the breakpoints, and where the operations go.

import { element } from "../widgets.js";
import { say } from "../words.js";
import { lineCosts } from "./costs.js";

/** @import { Breakpoint, Profile } from "../replies.js" */

const LONGEST_LINE = 300;

/** @param {(line: number) => void} onNumber A line's number was clicked. */
export function sourcePanel(onNumber) {
  const lines = element("div", "lines");
  const root = Object.assign(element("div", "source", lines), { tabIndex: 0, role: "group", ariaLabel: say("debug-source") });
  let shown = "";

  /** @type {(code: string, index: number) => HTMLElement} */
  function lineView(code, index) {
    // The keyboard has a key for breakpoints, and need not stop at every line.
    const number = Object.assign(element("button", "", String(index + 1)), { type: "button", tabIndex: -1, title: say("debug-toggle-breakpoint", { line: index + 1 }) });
    number.addEventListener("click", () => onNumber(index + 1));
    return element("div", "line", number, element("span", "cost"), element("code", "", code.slice(0, LONGEST_LINE)));
  }

  /** @type {(className: string, numbers: number[]) => void} */
  function mark(className, numbers) {
    lines.querySelectorAll(`.${className}`).forEach((it) => it.classList.remove(className));
    numbers.forEach((it) => lines.children[it - 1]?.classList.add(className));
  }

  /** @param {number} number */
  function reveal(number) {
    const line = lines.children[number - 1];
    if (!(line instanceof HTMLElement)) return;
    const [top, margin] = [line.offsetTop - root.scrollTop, 2 * line.offsetHeight];
    if (top < margin || top > root.clientHeight - 1.5 * margin) root.scrollTop = line.offsetTop - root.clientHeight / 3;
  }

  return {
    root,
    reveal,
    /** @param {string} text */
    setText(text) {
      if (text !== shown) lines.replaceChildren(...(shown = text).replace(/\r?\n$/, "").split(/\r?\n/).map(lineView));
    },
    /** @type {(line: number | undefined, callers: number[], isAtFault: boolean) => void} */
    markLines(line, callers, isAtFault) {
      mark("caller", callers);
      mark("current", line ? [line] : []);
      root.classList.toggle("at-fault", isAtFault);
      if (line) reveal(line);
    },
    /** @param {Breakpoint[]} breakpoints */
    markBreakpoints: (breakpoints) => mark("stop", breakpoints.map((it) => it.line)),
    /** @param {Profile} profile */
    shade(profile) {
      const costs = lineCosts(profile);
      lines.querySelectorAll(".cost").forEach((cost, index) => {
        const { share, heat } = costs.get(index + 1) ?? { share: "", heat: 0 };
        cost.textContent = share;
        cost.parentElement?.style.setProperty("--heat", String(heat));
      });
    },
  };
}
