// Rhai for CodeMirror: its tokens and its indentation. The strings and comments are those of src/script/lexer.rs.

import { StreamLanguage } from "@codemirror/language";
import { tags } from "@lezer/highlight";

/** @import { StringStream } from "@codemirror/language" */

/**
 * A bracket that is open.
 * @typedef {object} Bracket
 * @property {number} indent That of the line on which its statement began.
 * @property {boolean} isInTemplate Whether closing it goes back into a template string.
 * @property {Bracket | null} outer
 */

/**
 * @typedef {object} State
 * @property {Bracket | null} bracket The innermost.
 * @property {number} indent
 * @property {number} comments How many block comments are open. Rhai's nest.
 * @property {string | null} quote What will end the template or the raw string that is open.
 * @property {boolean} isAfterFn
 */

const KEYWORDS = new Set("fn let const if else switch for in while loop do until break continue return throw try catch this".split(" "));

/** @type {(state: State, isInTemplate: boolean) => void} */
function open(state, isInTemplate) {
  state.bracket = { indent: state.indent, isInTemplate, outer: state.bracket };
}

/** @type {(stream: StringStream, state: State) => string} */
function blockComment(stream, state) {
  while (state.comments > 0 && !stream.eol()) {
    if (stream.match("/*")) state.comments += 1;
    else if (stream.match("*/")) state.comments -= 1;
    else stream.next();
  }
  return "comment";
}

/** @type {(stream: StringStream, state: State) => string} Reads a template or a raw string, as far as its end or a `${`. */
function longString(stream, state) {
  const isTemplate = state.quote === "`";
  while (state.quote !== null && !stream.eol()) {
    if (isTemplate && stream.match(/^(``|\\\$)/)) continue;
    if (isTemplate && stream.match("${")) open(state, true);
    else if (!stream.match(state.quote)) {
      stream.next();
      continue;
    }
    state.quote = null;
  }
  return "string";
}

/** @type {(stream: StringStream, state: State) => string} */
function closingBracket(stream, state) {
  const closed = state.bracket;
  if (!closed) return "bracket";
  state.bracket = closed.outer;
  // After a condition of several lines, the body is indented from the first of them.
  state.indent = Math.min(state.indent, closed.indent);
  if (!closed.isInTemplate) return "bracket";
  state.quote = "`";
  return longString(stream, state);
}

/** @type {(stream: StringStream, state: State) => string} */
function word(stream, state) {
  const [text, isAfterFn] = [stream.current(), state.isAfterFn];
  state.isAfterFn = text === "fn";
  if (text === "true" || text === "false") return "bool";
  if (KEYWORDS.has(text)) return "keyword";
  if (isAfterFn) return "definedFunction";
  return stream.match(/^\s*\(/, false) ? "calledFunction" : "variableName";
}

/** @type {(stream: StringStream, state: State) => string | null} */
function token(stream, state) {
  if (state.comments > 0) return blockComment(stream, state);
  if (state.quote !== null) return longString(stream, state);
  if (stream.sol()) state.indent = stream.indentation();
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return "comment";
  if (stream.match("/*")) {
    state.comments = 1;
    return blockComment(stream, state);
  }
  if (stream.match(/^[A-Za-z_]\w*/)) return word(stream, state);
  state.isAfterFn = false;
  if (stream.match(/^\d\w*(\.\d\w*)?/)) return "number";
  if (stream.match(/^(["'])(\\.|(?!\1).)*\1?/)) return "string";
  if (stream.match(/^(`|#+")/)) {
    state.quote = [...stream.current()].reverse().join("");
    return longString(stream, state);
  }
  if (stream.match(/^[)\]}]/)) return closingBracket(stream, state);
  if (stream.match(/^[([{]/)) {
    open(state, false);
    return "bracket";
  }
  if (stream.match(/^\P{ASCII}+/u)) return "invalid";
  stream.next();
  return null;
}

export const rhai = StreamLanguage.define({
  name: "rhai",
  startState: () => /** @type {State} */ ({ bracket: null, indent: 0, comments: 0, quote: null, isAfterFn: false }),
  token,
  indent({ bracket, comments, quote }, textAfter, context) {
    if (comments > 0 || quote !== null) return null;
    return bracket ? bracket.indent + (/^[)\]}]/.test(textAfter) ? 0 : context.unit) : 0;
  },
  tokenTable: { calledFunction: tags.function(tags.variableName), definedFunction: tags.definition(tags.function(tags.variableName)) },
  languageData: {
    commentTokens: { line: "//", block: { open: "/*", close: "*/" } },
    closeBrackets: { brackets: ["(", "[", "{", '"', "`"] },
    indentOnInput: /^\s*[)\]}]$/,
  },
});
