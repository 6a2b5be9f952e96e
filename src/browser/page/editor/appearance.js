// How code is drawn. The colours are in editor.css.

import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { Decoration, EditorView, highlightActiveLine, highlightActiveLineGutter, highlightSpecialChars } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

/** In columns. With more, a narrow editor would have no room left for the code. */
const DEEPEST_WRAP = 16;

const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "code-keyword" },
  { tag: [tags.number, tags.bool, tags.atom], class: "code-literal" },
  { tag: tags.string, class: "code-string" },
  { tag: tags.comment, class: "code-comment" },
  { tag: [tags.function(tags.variableName), tags.propertyName], class: "code-function" },
  { tag: tags.definition(tags.function(tags.variableName)), class: "code-function code-definition" },
  { tag: tags.invalid, class: "code-invalid" },
]);

/** A line that wraps goes on below its own start, so that the indentation stays readable. */
const indentedWrapping = EditorView.decorations.of(({ viewport, state: { doc } }) => {
  const ranges = [];
  for (let at = viewport.from; at <= viewport.to; at = doc.lineAt(at).to + 1) {
    const { from, text } = doc.lineAt(at);
    const indent = Math.min(text.search(/[^ ]|$/), DEEPEST_WRAP);
    if (indent > 0) ranges.push(Decoration.line({ attributes: { style: `--indent: ${indent}ch` } }).range(from));
  }
  return Decoration.set(ranges);
});

export const appearance = [
  // The page's content security policy allows no style sheet without it.
  EditorView.cspNonce.of(document.querySelector("style")?.nonce ?? ""),
  syntaxHighlighting(highlighter),
  bracketMatching(),
  highlightSpecialChars(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  EditorView.lineWrapping,
  indentedWrapping,
  // Room for the mark under the line that is being typed.
  EditorView.scrollMargins.of(() => ({ bottom: 10 })),
];
