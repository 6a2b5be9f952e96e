// Each script's breakpoints, which the Debug view and an editor share. They outlast a save and a reload.

import { session } from "../web-storage.js";
import { plainName } from "../scripts.js";

/** @import { Breakpoint } from "../replies.js" */

/** @typedef {{ text: string, breakpoints: Breakpoint[] }} Kept `text` is the version to which the lines belong. */

/** @type {Set<(script: string) => void>} */
const listeners = new Set();

/** @param {string} script */
const keyOf = (script) => `breakpoints ${plainName(script)}`;

/**
 * @param {(script: string) => void} onChange Hears only of the changes that others make.
 * @param {AbortSignal} signal
 */
export function sharedBreakpoints(onChange, signal) {
  listeners.add(onChange);
  signal.addEventListener("abort", () => listeners.delete(onChange));
  return {
    /** @type {(script: string) => Kept} */
    get: (script) => JSON.parse(session.getItem(keyOf(script)) ?? "null") ?? { text: "", breakpoints: [] },
    /** @type {(script: string, text: string, breakpoints: Breakpoint[]) => void} Of two on one line, the last is kept. */
    set(script, text, breakpoints) {
      const distinct = [...new Map(breakpoints.map((it) => [it.line, it])).values()].sort((a, b) => a.line - b.line);
      if (distinct.length > 0) session.setItem(keyOf(script), JSON.stringify({ text, breakpoints: distinct }));
      else session.removeItem(keyOf(script));
      for (const listener of listeners) if (listener !== onChange) listener(plainName(script));
    },
  };
}
