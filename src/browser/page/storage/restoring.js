// Brings files into the workspace. Nothing that the student wrote is replaced before they have seen the difference.

import { Chunk } from "@codemirror/merge";
import { Text } from "@codemirror/state";
import { Failure } from "../../../workbench/page/failure.js";
import { element, phrase, withCode } from "../../../workbench/page/widgets.js";
import { hello, say, sentenceGap } from "../../../workbench/page/words.js";
import { openFile } from "../code-pane.js";
import { choose } from "../dialog.js";
import { ask } from "../engine/transport.js";
import { showMessage } from "../messages.js";
import { reopenIfNeeded } from "../project.js";
import { NOTEBOOK, STORE_FILES, freeName, isHidden, isScript } from "./names.js";
import { isTeachers, noteDownloaded, ownFiles, paths, replaceText, savedAt, setText, starterOf, textOf } from "./workspace.js";

/** @typedef {{ path: string, text: string, savedAt?: number }} IncomingFile */

/** After this long, texts are compared less finely. */
const DIFF_TIMEOUT_MS = 300;

/** @param {number} time */
export const timeText = (time) => new Date(time).toLocaleString(hello.language, { dateStyle: "medium", timeStyle: "short" });

/** @param {string[]} names */
export const namesView = (names) => names.flatMap((it) => [" ", element("code", "", it)]);

/** @type {(before: string, after: string) => HTMLElement} */
function differenceView(before, after) {
  const [old, latest] = [before, after].map((it) => Text.of(it.split("\n")));
  /** @type {(tag: "span" | "del" | "ins", sign: string, lines: string) => HTMLElement | string} */
  const block = (tag, sign, lines) => lines && element(tag, "", lines.replace(/\n$/, "").replace(/^/gm, `${sign} `));
  const blocks = [];
  let shown = 0;
  for (const { fromA, toA, fromB, toB } of Chunk.build(old, latest, { timeout: DIFF_TIMEOUT_MS })) {
    blocks.push(block("span", " ", before.slice(shown, fromA)), block("del", "−", before.slice(fromA, toA)), block("ins", "+", after.slice(fromB, toB)));
    shown = toA;
  }
  blocks.push(block("span", " ", before.slice(shown)));
  const view = Object.assign(element("pre", "difference", ...blocks), { tabIndex: 0 });
  requestAnimationFrame(() => view.querySelector("ins, del")?.scrollIntoView({ block: "nearest" }));
  return view;
}

/**
 * Shows how a text differs from the file's, and does as the student chooses. Gives the file that now holds it, or null.
 * @param {IncomingFile} file
 * @param {string} origin Says where the text comes from.
 */
export async function offerText({ path: wanted, text, savedAt: otherTime }, origin) {
  const path = isTeachers(wanted) ? freeName(wanted, paths()) : wanted;
  const [current, ownTime] = [textOf(path), savedAt(path)];
  if (current === text) return path;
  const age = ownTime && otherTime && ownTime > otherTime ? say("page-yours-is-newer", { own: timeText(ownTime), other: timeText(otherTime) }) : "";
  const content = [element("p", "", origin, sentenceGap(), element("strong", "", age)), differenceView(current ?? "", text)];
  const choice = await (current === null
    ? choose(phrase("page-add-question", { path }), content, { keep: say("page-cancel"), replace: say("page-add-it") })
    : choose(phrase("page-replace-question", { path }), [...content, element("p", "aside", say("page-diff-legend"))],
      { keep: say("page-keep-mine"), both: say("page-keep-both"), replace: say("page-replace") }));
  if (choice !== "both" && choice !== "replace") return null;
  const target = choice === "both" ? freeName(path, paths()) : path;
  await replaceText(target, text);
  return target;
}

/** @type {(path: string, text: string) => Promise<boolean>} Gives whether it held anything new. */
async function mergeStoreFile(path, text) {
  const before = textOf(path);
  await ask("merge-store", { file: STORE_FILES.get(path), text }).catch((error) => {
    if (!(error instanceof Failure)) throw error;
    showMessage(() => withCode(error.message), { isBad: true });
  });
  return textOf(path) !== before;
}

/**
 * @param {IncomingFile[]} files
 * @param {{ isDownloaded?: boolean }} [origin] Whether the student has them as files of their own.
 */
export async function restoreFiles(files, { isDownloaded = true } = {}) {
  /** @type {[string[], string[], string[]]} */
  const [brought, left, merged] = [[], [], []];
  for (const { path, text } of files.filter((it) => STORE_FILES.has(it.path))) if (await mergeStoreFile(path, text)) merged.push(path);
  for (const file of files.filter((it) => !isHidden(it.path))) {
    const { path, text } = file;
    if (text === textOf(path)) continue;
    const isFree = savedAt(path) === null && !isTeachers(path);
    if (isFree) setText(path, text);
    // A hand-in holds the starters that were untouched when it was made.
    const target = isFree ? path : text === starterOf(path) ? null : await offerText(file, say("page-from-file"));
    if (target) brought.push(target);
    else left.push(path);
  }
  if (isDownloaded) noteDownloaded(ownFiles().filter((own) => files.some((it) => it.text === own.text)));
  const script = brought.find(isScript);
  if (script) openFile(script);
  showMessage(() => {
    const others = merged.map((it) => element("span", "tag", it === NOTEBOOK ? say("page-notebook") : say("page-versions")));
    const lines = [
      brought.length + merged.length > 0 ? [say("page-brought-in"), ...namesView(brought), ...others] : [],
      left.length > 0 ? [say("page-left-as-it-was"), ...namesView(left)] : [],
    ].filter((it) => it.length > 0);
    return lines.length > 0 ? lines.map((it) => element("span", "line-of-names", ...it)) : [say("page-nothing-new")];
  }, { topic: "restored" });
  await reopenIfNeeded(brought);
}
