// What a name means: a helper, one of Rhai's words, or a function of the script's own.

import { hoverTooltip } from "@codemirror/view";
import { news } from "../../../workbench/page/scripts.js";
import { ask } from "../../../workbench/page/transport.js";
import { element, withCode } from "../../../workbench/page/widgets.js";
import { hello } from "../../../workbench/page/words.js";
import { isInText, ownNames } from "./names.js";

/** @import { EditorState } from "@codemirror/state" */
/** @import { HelpEntry } from "../../../workbench/page/replies.js" */

/** @typedef {HelpEntry | import("./names.js").OwnName} Named */

/** @type {HelpEntry[]} For the file that the editor shows. */
export let entries = [];
let askedFor = "";

/**
 * Asks for the entries again if the game, the assignment, the language or the kind of file has changed.
 * @param {boolean} forRules
 * @returns {Promise<boolean>} Whether there are new entries.
 */
export async function refreshHelp(forRules) {
  const key = JSON.stringify([forRules, hello.language, news.game.name, news.assignment]);
  if (key === askedFor) return false;
  askedFor = key;
  const answer = await ask("helpers", { for_rules: forRules }).catch(() => null);
  if (key !== askedFor) return false;
  // Without an answer, the next news asks again.
  if (answer) entries = answer;
  else askedFor = "";
  return answer !== null;
}

/** @type {(state: EditorState, name: string, at: number) => Named | undefined} The script's own names hide the helpers. */
function lookUp(state, name, at) {
  if (!name) return undefined;
  const isMeant = (/** @type {Named} */ it) => it.name === name && it.kind !== "field";
  const [entry, own] = [entries.find(isMeant), ownNames(state, at).find(isMeant)];
  if (!own || entry?.kind === "entry") return entry;
  return own.kind === "function" ? own : undefined;
}

/** @type {(state: EditorState, at: number) => Named | undefined} The function at the cursor, or else the one whose arguments it is in. */
export function helpAtCursor(state, at) {
  if (isInText(state, at)) return undefined;
  const word = state.wordAt(at);
  const named = word ? lookUp(state, state.sliceDoc(word.from, word.to), at) : undefined;
  if (named && named.kind !== "keyword") return named;
  const before = state.sliceDoc(state.doc.lineAt(at).from, at);
  for (let index = before.length - 1, depth = 0; index >= 0; index -= 1) {
    depth += Number(before[index] === ")") - Number(before[index] === "(");
    if (depth >= 0) continue;
    const called = lookUp(state, /\w*$/.exec(before.slice(Math.max(0, index - 64), index))?.[0] ?? "", at);
    if (called && called.kind !== "keyword") return called;
    depth = 0;
  }
  return undefined;
}

/** @param {Named} named */
export function helpView(named) {
  const example = "example" in named ? named.example : null;
  return element("div", "help",
    element("p", "calls", ...(named.calls.length > 0 ? named.calls : [named.name]).map((it) => element("code", "", it))),
    named.help ? element("p", "", ...withCode(named.help)) : "",
    example ? element("p", "example", element("code", "", example[0]), " → ", element("code", "", example[1])) : "");
}

export const hoverHelp = hoverTooltip(({ state }, at) => {
  const word = state.wordAt(at);
  const named = word && !isInText(state, word.to) && lookUp(state, state.sliceDoc(word.from, word.to), word.to);
  return named ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: helpView(named) }) } : null;
}, { hideOnChange: true });
