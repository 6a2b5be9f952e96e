// Gathers a file's faults and warnings: from loading it, from the games of `check`, and from scoring it.

import { checked, onChecked } from "../../../workbench/page/checks.js";
import { card, onCard } from "../../../workbench/page/score/scorer.js";
import { news, onNews, plainName } from "../../../workbench/page/scripts.js";
import { isVersion } from "./versions.js";

/** @import { Text } from "@codemirror/state" */
/** @import { FileMarks, Mark } from "../../../workbench/page/replies.js" */

/**
 * What the core has found in one version of a file.
 * @typedef {object} Findings
 * @property {"loads" | "last-good-plays" | "does-not-load" | "not-loaded"} state
 * @property {string} file As the core names it.
 * @property {string | null} text The version, as the core has read it.
 * @property {Mark[]} marks
 */

/** @type {(one: string, other: string) => boolean} */
export const isSameFile = (one, other) => plainName(one) === plainName(other);

/** @param {string} path */
export const isRulesFile = (path) => news.game.key !== null && isSameFile(news.game.name, path);

/** @type {(one: Mark, other: Mark) => boolean} Several tests may meet one fault, each with its own values in the message. */
const isSameProblem = (one, other) => one.span?.line === other.span?.line
  && (one.message === other.message || (one.severity === "error" && other.severity === "error"));

/**
 * @param {string} path
 * @param {Text} doc
 * @returns {Findings | null} Null while the core has yet to load this text.
 */
export function findingsIn(path, doc) {
  const script = news.scripts.find((it) => isSameFile(it.name, path));
  const file = isRulesFile(path) ? news.game : script;
  if (!file) return { state: "not-loaded", file: path, text: null, marks: [] };
  if (!file.marks || (file.marks.text !== null && !isVersion(doc, file.marks.text))) return null;
  const { text, marks } = file.marks;
  if (file.load_error) return { state: file.version ? "last-good-plays" : "does-not-load", file: file.name, text, marks };
  const inGames = [script && checked(script)?.marks, ...(card?.tests ?? []).map((it) => it.outcome?.marks)];
  /** @type {(found: FileMarks | null | undefined) => Mark[]} */
  const ofThisText = (found) => (found && found.text === text && isSameFile(found.file, path) ? found.marks : []);
  // A fault comes first, and takes the place of the warning that foretold it.
  const all = [...inGames.flatMap(ofThisText), ...marks];
  return { state: "loads", file: file.name, text, marks: all.filter((mark, index) => all.findIndex((it) => isSameProblem(it, mark)) === index) };
}

/**
 * Calls back when `findingsIn` may have another answer.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onFindings(listener, signal) {
  for (const on of [onNews, onChecked, onCard]) on(listener, signal);
}
