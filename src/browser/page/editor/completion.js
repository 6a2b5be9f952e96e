// Completes helpers, Rhai's words and the script's own names, and shows their help.

import {
  acceptCompletion, autocompletion, closeCompletion, completionKeymap, insertBracket, insertCompletionText, pickedCompletion, selectedCompletion,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { entries, helpView } from "./help.js";
import { isInText, ownNames } from "./names.js";

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
/** @import { EditorView } from "@codemirror/view" */
/** @import { Named } from "./help.js" */

/** @type {Record<string, number>} Of names that match equally well, the nearest to the student comes first. */
const RANK = { variable: 4, field: 4, constant: 3, function: 3, keyword: 2, helper: 1, builtin: 0 };

/** @param {Named} named */
const isCalled = ({ kind }) => ["function", "helper", "builtin"].includes(kind);

/** @type {(hasArguments: boolean) => Completion["apply"]} Adds the parentheses, with the cursor between them. */
const applyCall = (hasArguments) => (view, completion, from, to) => {
  const hasParentheses = view.state.sliceDoc(to, to + 1) === "(";
  view.dispatch({ ...insertCompletionText(view.state, completion.label, from, to), annotations: pickedCompletion.of(completion) });
  if (hasParentheses) return;
  // CodeMirror lets a typed `)` pass over only one that it has added itself.
  view.dispatch((hasArguments && insertBracket(view.state, "(")) || view.state.update(view.state.replaceSelection(hasArguments ? "(" : "()")));
};

/** @type {(named: Named) => Completion} */
function option(named) {
  const { name, kind, calls, help } = named;
  const hasArguments = !(calls[0] ?? ("example" in named ? named.example?.[0] : ""))?.includes(`${name}()`);
  return {
    label: name, type: kind, boost: RANK[kind], detail: calls[0]?.slice(name.length),
    info: help ? () => helpView(named) : undefined, apply: isCalled(named) ? applyCall(hasArguments) : undefined,
  };
}

/** @param {CompletionContext} context */
function complete(context) {
  const { state, pos, explicit } = context;
  const word = context.matchBefore(/\w*/) ?? { from: pos, text: "" };
  const before = state.sliceDoc(state.doc.lineAt(pos).from, word.from);
  const isMember = /(?<![.\d])\.$|[A-Za-z_]\w*\.$/.test(before);
  // A name that is being declared is new, so nothing can complete it.
  const isDeclared = /\b(let|const|for|fn)\s+$|\bfn\s+\w+\s*\([^)]*$/.test(before);
  if (context.view?.composing || isInText(state, pos) || isDeclared || /^\d/.test(word.text) || !(word.text || isMember || explicit)) return null;
  const kinds = isMember ? ["field", "builtin", "helper", "function"] : ["variable", "constant", "function", "keyword", "helper", "builtin"];
  const all = [...ownNames(state, pos), ...entries].filter((it) => kinds.includes(it.kind)).sort((a, b) => RANK[b.kind] - RANK[a.kind]);
  const options = [...new Map(all.toReversed().map((it) => [it.name, it])).values()].map(option);
  // After a dot, Rhai's methods are far likelier than a helper.
  if (isMember) options.filter((it) => it.type === "builtin").forEach((it) => (it.boost = RANK.function + 0.5));
  return { from: word.from, options, validFor: /^\w*$/ };
}

/**
 * Enter makes a new line after a word that is already whole, and after one that only shares some letters with the first suggestion.
 * @param {EditorView} view
 */
function acceptUnlessTyped(view) {
  const { state } = view;
  const word = state.wordAt(state.selection.main.head);
  const [typed, label] = [word ? state.sliceDoc(word.from, word.to) : "", selectedCompletion(state)?.label ?? ""];
  if (selectedCompletionIndex(state) || (label !== typed && label.toLowerCase().startsWith(typed.toLowerCase()))) return acceptCompletion(view);
  closeCompletion(view);
  return false;
}

export const completion = [
  autocompletion({ override: [complete], icons: false, defaultKeymap: false, optionClass: (it) => `option-${it.type}` }),
  Prec.highest(keymap.of([
    { key: "Enter", run: acceptUnlessTyped }, { key: "Tab", run: acceptCompletion }, ...completionKeymap.filter((it) => it.key !== "Enter"),
  ])),
];
