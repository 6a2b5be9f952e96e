// What the Debug view shows of a script's lines, so that an editor can show it too.

/**
 * @typedef {object} Trace
 * @property {string} script
 * @property {string} text The version to which the lines belong.
 * @property {number | null} line The current one.
 * @property {boolean} isAtFault
 * @property {import("../replies.js").Profile} profile
 */

const events = new EventTarget();

/** @type {Trace | null} Null unless the Debug view is open on a call. */
export let traceShown = null;

/** @param {Trace | null} trace */
export function showTrace(trace) {
  traceShown = trace;
  events.dispatchEvent(new Event("trace"));
}

/** @type {(listener: () => void, signal: AbortSignal) => void} */
export const onTrace = (listener, signal) => events.addEventListener("trace", listener, { signal });
