// A part of a view that is filled by requests, of which only the latest matter.

import { withStones } from "../../report/html/modules/stones.js";
import { ask, run } from "./transport.js";
import { button, element, failureView, progressView } from "./widgets.js";
import { say, sentenceGap } from "./words.js";

/** @import { Replies } from "./replies.js" */

/**
 * A request that `isQuick` runs no student's script, and so need not wait for the long ones.
 * @typedef {<Name extends keyof Replies>(
 *   name: Name, params: object, options?: { onPartial?: (partial: Replies[Name]) => void, isQuick?: boolean }) => Promise<Replies[Name]>} Request
 */

/** @param {() => void} retry */
function cancelledView(retry) {
  return element("p", "aside cancelled", say("position-cancelled"), sentenceGap(), button(say("position-retry"), retry, "quiet"));
}

/**
 * Runs one job at a time: starting one cancels the one before, in the program too. `status` shows the
 * job's progress with a button to cancel it, or why it failed.
 * @param {AbortSignal} [life] The view's, whose end cancels the job.
 */
export function jobSlot(life) {
  const status = element("div", "job");
  let current = new AbortController();
  const stop = () => {
    current.abort();
    status.replaceChildren();
  };
  life?.addEventListener("abort", stop);
  /** @param {(request: Request, signal: AbortSignal) => Promise<unknown>} work Once it is cancelled, its requests reject, which ends it. */
  async function start(work) {
    stop();
    if (life?.aborted) return;
    const { signal } = (current = new AbortController());
    const progress = progressView(() => {
      stop();
      status.append(cancelledView(() => start(work)));
    });
    status.append(progress.root);
    try {
      await work((name, params, { onPartial, isQuick } = {}) => (isQuick ? ask : run)(name, params, { signal, onPartial, onProgress: progress.update }), signal);
      if (!signal.aborted) status.replaceChildren();
    } catch (error) {
      if (!signal.aborted) status.replaceChildren(failureView(error));
    }
  }
  return { status, start, stop };
}

/**
 * Redraws a part of the page. The keyboard stays on the control with the same `data-key`.
 * @param {HTMLElement} parent
 * @param {(Node | string)[]} children
 */
export function redraw(parent, ...children) {
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && parent.contains(focused) ? focused.dataset.key : undefined;
  parent.replaceChildren(...children);
  const successor = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * @template {HTMLElement} Control
 * @param {string} key For `redraw`.
 * @param {Control} control
 */
export function keyed(key, control) {
  control.dataset.key = key;
  return control;
}

/** @param {string} message A fault's, with its line and help. */
export function faultView(message) {
  return Object.assign(element("pre", "fault plain", ...withStones(message)), { tabIndex: 0 });
}

/** @param {string} printed */
export function printedView(printed) {
  return printed ? element("details", "", element("summary", "", say("position-printed")), element("pre", "", ...withStones(printed))) : "";
}
