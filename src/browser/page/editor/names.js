// The names that a script defines itself. They are found from its tokens, so the code need not be finished.

import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";

/** @import { EditorState } from "@codemirror/state" */

/**
 * @typedef {object} OwnName
 * @property {string} name
 * @property {"function" | "constant" | "variable" | "field"} kind
 * @property {string[]} calls
 * @property {string} help A function's is the comment above it.
 */

const PARSING_MS = 30;

/** @type {(state: EditorState, at: number) => boolean} Whether the character before this place is in a comment or a string. */
export const isInText = (state, at) => /^(comment|string)/.test(syntaxTree(state).resolveInner(at, -1).name);

/** @param {EditorState} state Gives the text with its comments and strings blanked. */
export function codeOf(state) {
  let code = "";
  (ensureSyntaxTree(state, state.doc.length, PARSING_MS) ?? syntaxTree(state)).iterate({
    enter({ name, from, to }) {
      if (/^(comment|string)/.test(name)) code += state.sliceDoc(code.length, from) + " ".repeat(to - from);
    },
  });
  return code + state.sliceDoc(code.length);
}

/** @type {(state: EditorState, at: number) => string} */
function commentAbove({ doc }, at) {
  const lines = [];
  for (let number = doc.lineAt(at).number - 1; number > 0 && /^\s*\/\//.test(doc.line(number).text); number -= 1) {
    lines.unshift(doc.line(number).text.replace(/^\s*\/+\s?/, ""));
  }
  return lines.join("\n");
}

/**
 * The script's functions, constants and fields, and the variables that the function around this place has declared so far.
 * @type {(state: EditorState, at: number) => OwnName[]}
 */
export function ownNames(state, at) {
  const code = codeOf(state);
  const functions = [...code.matchAll(/\bfn\s+(\w+)\s*\(([\w\s,]*)\)/g)];
  const body = code.slice(functions.findLast((it) => it.index < at)?.index ?? 0, at);
  /** @type {(kind: OwnName["kind"], text: string, pattern: RegExp) => OwnName[]} */
  const declared = (kind, text, pattern) => [...text.matchAll(pattern)]
    .flatMap((groups) => groups.slice(1).join(" ").match(/\b[A-Za-z_]\w*/g) ?? []).map((name) => ({ name, kind, calls: [], help: "" }));
  return [
    ...declared("variable", body, /\b(?:let|for)\s+(\w+)\W|\b(?:fn\s+\w+|for|catch)\s*\(([\w\s,]*)\)|[(,=]\s*\|([\w\s,]+)\|/g),
    ...functions.map(({ 1: name, 2: parameters, index }) => /** @type {OwnName} */ ({
      name, kind: "function", calls: [`${name}(${parameters.trim().replace(/\s+/g, " ")})`], help: commentAbove(state, index),
    })),
    ...declared("constant", code, /\bconst\s+(\w+)/g),
    // The field that is being typed is no suggestion.
    ...declared("field", code.slice(0, state.wordAt(at)?.from ?? at) + code.slice(at), /(?<!\.)\.([A-Za-z_]\w*)\b(?!\s*\()|[{,]\s*(\w+)\s*:/g),
  ];
}
