// A profile as it is drawn beside a script's lines.

import { percent } from "../words.js";

/** A line with less of the operations than this has no figure. */
const LEAST_SHARE = 0.005;

/**
 * By line: its share of the operations in words, and its heat, which is 1 for the costliest line.
 * @param {import("../replies.js").Profile} profile
 */
export function lineCosts({ operations, lines }) {
  const most = lines.reduce((found, it) => Math.max(found, it.operations), 1);
  const share = (/** @type {number} */ used) => (used > LEAST_SHARE * operations ? percent(used / operations) : "");
  return new Map(lines.map((it) => [it.line, { share: share(it.operations), heat: it.operations / most }]));
}
