// Compares the editor's text with a version of it that the core has read.

import { diff } from "@codemirror/merge";
import { ChangeSet, Text } from "@codemirror/state";

/** Past this effort, a large difference is described coarsely, so that typing never waits for it. */
const DIFF_EFFORT = { scanLimit: 500, timeout: 20 };

/** @param {string} text The core makes unusual spaces plain, one for one (`Source::new`). */
const withPlainSpaces = (text) => text.replace(/[^\S\n]|[\u0085\u200b]/g, " ");

/** @param {string} text Without the byte-order mark and the end-of-file signs, which the core drops. */
// eslint-disable-next-line no-control-regex
const asRead = (text) => withPlainSpaces(text.replace(/^\ufeff/, "").replace(/(?<!\x1a)\x1a+$/, ""));

/** @type {(doc: Text, version: string) => boolean} */
export const isVersion = (doc, version) => asRead(doc.toString()) === asRead(version);

/** @param {string} text */
export const docOf = (text) => Text.of(text.split(/\r\n?|\n/));

/** @type {(before: string, after: string) => ChangeSet} The small changes that turn one into the other. */
export function changesBetween(before, after) {
  const changes = diff(before, after, DIFF_EFFORT).map((it) => ({ from: it.fromA, to: it.toA, insert: after.slice(it.fromB, it.toB) }));
  return ChangeSet.of(changes, before.length);
}

/** @type {(before: Text, after: Text) => (line: number) => number} Gives the number that a line of one has in the other. */
export function lineMapping(before, after) {
  const changes = changesBetween(withPlainSpaces(before.toString()), withPlainSpaces(after.toString()));
  return (line) => after.lineAt(changes.mapPos(codeStart(before, line), 1)).number;
}

/**
 * Where a line's code begins. What is tied to this place stays with the code when a line is opened above it.
 * @type {(doc: Text, line: number) => number}
 */
export function codeStart(doc, line) {
  const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return from + text.search(/\S|$/);
}

/**
 * The core counts lines and characters from 1, and CodeMirror counts UTF-16 units from the start.
 * @param {Text} doc
 * @param {import("../../../workbench/page/replies.js").Span} span
 */
export function rangeOf(doc, { line, column, length }) {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  const start = column - 1 + Number(line === 1 && text.startsWith("\ufeff"));
  const characters = [...text];
  const offset = (/** @type {number} */ count) => from + characters.slice(0, count).join("").length;
  return { from: offset(start), to: offset(start + length) };
}
