// The editor with a tab for each script. The script that is shown is the one that plays and is scored.

import { Failure } from "../../workbench/page/failure.js";
import { keyed, redraw } from "../../workbench/page/job.js";
import { go } from "../../workbench/page/router.js";
import { news, onNews } from "../../workbench/page/scripts.js";
import { session } from "../../workbench/page/web-storage.js";
import { button, element, phrase } from "../../workbench/page/widgets.js";
import { hello, say } from "../../workbench/page/words.js";
import { choose } from "./dialog.js";
import { createEditor } from "./editor/editor.js";
import { ask } from "./engine/transport.js";
import { handInPaths, rulesPath, taskFailure } from "./project.js";
import { isScript } from "./storage/names.js";
import { isTeachers, onReplaced, onWorkspace, paths, savedAt, storeText, textOf, workspaceKey } from "./storage/workspace.js";

const [tabs, note] = [element("div", "file-tabs"), element("p", "file-note")];
const tuneButton = button("", tune, "quiet tune");
const events = new EventTarget();
/** @type {ReturnType<typeof createEditor>} */
let editor;
/** What the tabs were last drawn from. */
let drawn = "";
let scriptInUse = "";
/** The file in the editor. */
export let shownPath = "";

/** @param {string} path */
const isEditable = (path) => isScript(path) && !isTeachers(path);
/** @param {string} path If the task does not load, the core falls back to Jump, in which no script should be judged. */
const isStrategy = (path) => isEditable(path) && path !== rulesPath && !taskFailure;
const choiceKey = () => `shown file ${workspaceKey()}`;

/** @type {(listener: () => void, signal?: AbortSignal) => void} */
export const onShownFile = (listener, signal) => events.addEventListener("shown", listener, { signal });

export const focusEditor = () => editor.focus();

/** Opens the prompt with a command that tries values around that of the script's first numeric constant. */
function tune() {
  const [, name, number] = /^const\s+(\w+)\s*=\s*(-?\d+(?:\.\d+)?)\s*;/m.exec(textOf(shownPath) ?? "") ?? [];
  if (!name) return choose(say("page-tune-title"), [element("p", "", phrase("page-tune-advice"))], { close: say("page-close") });
  const value = Number(number);
  const values = number.includes(".") ? [0.5, 1, 2].map((it) => ((value || 1) * it).toFixed(number.split(".")[1].length + 1)) : [value - 1, value, value + 1];
  go("prompt", { line: `:tune ${shownPath.includes(" ") ? `"${shownPath}"` : shownPath} --vary ${name}=${values.join(",")}` });
}

function draw() {
  const shown = [...new Set([...handInPaths(), ...paths()])].filter((it) => isEditable(it) || it === shownPath);
  const broken = [...news.scripts, news.game].filter((it) => it.load_error).map((it) => it.name);
  const state = JSON.stringify([shown, broken, shownPath, hello.language]);
  if (state === drawn) return;
  drawn = state;
  redraw(tabs, ...shown.map((path) => {
    const mark = broken.includes(path) ? Object.assign(element("span", "bad", "✗"), { role: "img", ariaLabel: say("is-broken") }) : "";
    const tab = Object.assign(element("button", "file-tab", element("code", "", path), mark), { type: "button", ariaCurrent: path === shownPath ? "true" : null });
    tab.addEventListener("click", () => openFile(path));
    return keyed(path, tab);
  }));
  Object.assign(tabs, { role: "group", ariaLabel: say("page-files") });
  Object.assign(tuneButton, { textContent: say("page-tune"), title: say("page-tune-title"), hidden: !isStrategy(shownPath) });
  const isExtra = isStrategy(shownPath) && handInPaths().length > 0 && !handInPaths().includes(shownPath);
  note.replaceChildren(isExtra ? phrase("page-not-handed-in", { path: shownPath }) : shownPath && !isEditable(shownPath) ? phrase("page-read-only", { path: shownPath }) : "");
  note.hidden = !note.textContent;
}

/** @param {string} script The file may have been deleted meanwhile. */
const load = (script) => ask("load", { script }).catch((error) => error instanceof Failure || Promise.reject(error));

/** @param {string} path Nothing happens if there is no such file. */
function showFile(path) {
  const text = textOf(path);
  if (text === null) return;
  if (path !== shownPath) editor.show(path, text, { readOnly: !isEditable(path) });
  shownPath = path;
  session.setItem(choiceKey(), path);
  draw();
  tabs.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  events.dispatchEvent(new Event("shown"));
}

/** @param {string} path Shows the file and, if it is a strategy, makes it the script in use. */
export async function openFile(path) {
  showFile(path);
  if (path === shownPath && isStrategy(path)) await load(path);
}

/** The score's view chooses a script itself, from its list or with a test. */
function followScoredScript() {
  const [before, inUse] = [scriptInUse, news.scripts.at(-1)?.name ?? ""];
  scriptInUse = inUse;
  const isChosenThere = location.hash.startsWith("#/score") && !document.activeElement?.closest(".code-pane");
  if (inUse !== before && isChosenThere && isStrategy(shownPath)) showFile(inUse);
}

/** The debugger marks its script in the editor. The score's view would keep to its script whichever was being edited. */
function followPlace() {
  const [view, query] = location.hash.slice(2).split("?");
  const { script, ...rest } = Object.fromEntries(new URLSearchParams(query));
  if (!script || !["debug", "score"].includes(view)) return;
  openFile(script);
  if (view === "score") go(view, rest, { replace: true });
}

/** Opens the file that this tab last showed, or else the one that was last edited, or else the first starter. */
export async function openFirstFile() {
  const byAge = paths().filter(isStrategy).sort((a, b) => (savedAt(b) ?? 0) - (savedAt(a) ?? 0));
  const first = [session.getItem(choiceKey()) ?? "", ...byAge, ...paths()].find((it) => textOf(it) !== null);
  shownPath = "";
  if (first === undefined) return;
  // Loading one file of an exercise loads them all.
  const starter = handInPaths()[0];
  if (starter && isStrategy(starter) && !handInPaths().includes(first)) load(starter);
  await openFile(first);
}

export function relabelCode() {
  editor.relabel();
  draw();
}

/** @param {string} path */
function followFile(path) {
  const text = textOf(path);
  if (text === null) {
    ask("unload", { script: path });
    editor.forget(path);
  } else editor.replace(path, text);
  if (path === shownPath && text === null) openFirstFile();
  // In an exercise, the core takes the file that was written last to be the script in use.
  else if (path !== shownPath && news.assignment.is_exercise) openFile(shownPath);
}

export function codePane() {
  editor = createEditor({ onEdit: storeText });
  onReplaced(followFile);
  onWorkspace(draw);
  onNews(draw);
  onNews(followScoredScript);
  addEventListener("hashchange", followPlace);
  return element("div", "code-pane", element("div", "file-bar", tabs, tuneButton), note, element("div", "editor-holder", editor.element));
}
