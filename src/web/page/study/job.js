// A part of a view that is filled by requests which may be long.

import { withStones } from "../../../report/html/modules/stones.js";
import { run } from "../transport.js";
import { button, element, failureView, latestOnly, progressView } from "../widgets.js";
import { say, sentenceGap } from "../words.js";

/** @typedef {(name: string, params: object, onPartial?: (partial: any) => void) => Promise<any>} Request */

/** @param {() => void} retry */
export function cancelledView(retry) {
  return element("p", "aside cancelled", say("position-cancelled"), sentenceGap(), button(say("position-retry"), retry, "quiet"));
}

/**
 * `status` shows the latest job's progress with a button to cancel it, or why it failed.
 * @param {AbortSignal} life
 */
export function jobSlot(life) {
  const [status, latest] = [element("div", "job"), latestOnly(life)];
  const stop = () => {
    latest.cancel();
    status.replaceChildren();
  };
  /** @param {(request: Request) => Promise<void>} work It ends at its next request once another job starts. */
  async function start(work) {
    const signal = latest.next();
    const progress = progressView(() => {
      latest.cancel();
      status.replaceChildren(cancelledView(() => start(work)));
    });
    status.replaceChildren(progress.root);
    try {
      await work((name, params, onPartial) => run(name, params, { signal, onPartial, onProgress: progress.update }));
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
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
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

/** @typedef {{ verdict: string, message: string }} Fault */

/** @param {string} message A fault's, with its line and help. */
export function faultView(message) {
  return Object.assign(element("pre", "fault plain", ...withStones(message)), { tabIndex: 0 });
}

/** @param {string} printed */
export function printedView(printed) {
  return printed ? element("details", "", element("summary", "", say("position-printed")), element("pre", "", ...withStones(printed))) : "";
}
