// The prompt: the REPL's commands and Rhai, with the script that is being edited already loaded.

import { onNewVersion } from "../../workbench/page/scripts.js";
import { button, element, failureView, progressView } from "../../workbench/page/widgets.js";
import { say } from "../../workbench/page/words.js";
import { start } from "./engine/transport.js";

const PROMPT = "sakusen> ";
/** Older output is dropped, so that a long session stays quick. */
const MAX_CHARACTERS = 200_000;
/** The characters that a terminal draws two cells wide, which tables count on. */
const WIDE = /([\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\uffe0-\uffe6]+)/;

// These last while the reader is in other views, so a command goes on running.
const log = Object.assign(element("pre", "prompt-log"), { role: "log", tabIndex: 0 });
const [label, status] = [element("label", "prompt-label", PROMPT), element("div", "job")];
const input = Object.assign(element("textarea", "prompt-input"), { id: "prompt-input", rows: 1, spellcheck: false, autocapitalize: "off" });
input.setAttribute("autocorrect", "off");
label.setAttribute("for", input.id);
/** @type {string[]} What has been entered, latest last. */
const history = [];
let recalled = 0;
/** @type {AbortController | null} Interrupts the running entry. */
let running = null;
/** Whether the running entry is only the work that an edit has caused, which gives way to the next edit or entry. */
let isCatchingUp = false;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {((answer: string | null) => void) | null} Set while a command waits for an answer. */
let answer = null;

/** @param {{ text: string, classes: string[] }[]} spans */
function print(spans) {
  /** @type {(text: string, index: number) => Node | string} */
  const piece = (text, index) => (index % 2 === 0 ? text : element("span", "", ...[...text].map((it) => element("span", "wide", it))));
  log.append(element("span", "", ...spans.map(({ text, classes }) => element("span", classes.join(" "), ...text.split(WIDE).map(piece)))));
  for (let size = log.textContent.length; size > MAX_CHARACTERS && log.childNodes.length > 1;) {
    size -= log.firstChild?.textContent?.length ?? 0;
    log.firstChild?.remove();
  }
  log.scrollTop = log.scrollHeight;
}

/** @param {string} text */
function setInput(text) {
  input.value = text;
  input.rows = Math.min(8, text.split("\n").length);
}

/** How many characters fit on a line. */
function columns() {
  const ruler = log.appendChild(element("span", "", "0".repeat(10)));
  const count = Math.floor(10 * log.clientWidth / ruler.getBoundingClientRect().width) - 4;
  ruler.remove();
  return count >= 20 ? count : null;
}

/** @param {string} question */
function askUser(question) {
  label.textContent = question;
  status.hidden = true;
  return new Promise((resolve) => (answer = resolve)).finally(endQuestion);
}

function endQuestion() {
  [answer, label.textContent, status.hidden] = [null, PROMPT, false];
}

function interrupt() {
  running?.abort();
  answer?.(null);
}

/** @param {string} text With "", it only reloads what has been edited, and runs the watched command. */
function enter(text) {
  if (isCatchingUp) interrupt();
  queue = queue.then(async () => {
    if (text) print([{ text: `${PROMPT}${text}\n`, classes: ["entry"] }]);
    [running, isCatchingUp] = [new AbortController(), text === ""];
    const progress = progressView(interrupt);
    status.replaceChildren(progress.root);
    log.ariaBusy = "true";
    const listening = { interruption: running.signal, onOutput: print, onProgress: progress.update, onQuestion: askUser };
    const failure = await start("prompt", { type: "enter", text, columns: columns() }, listening).then(() => "", failureView);
    status.replaceChildren(failure);
    [running, isCatchingUp, log.ariaBusy] = [null, false, null];
    endQuestion();
  });
}

function submit() {
  const text = input.value.trimEnd();
  setInput("");
  if (answer) return answer(text);
  if (text === "") return;
  recalled = history.at(-1) === text ? history.length : history.push(text);
  enter(text);
}

/** Runs what has been typed, or starts another line if it is unfinished. */
async function onEnter() {
  const text = input.value;
  if (answer || running || await start("prompt", { type: "is_complete", text }, {})) return submit();
  input.setRangeText("\n", input.selectionStart, input.selectionEnd, "end");
  input.rows = Math.min(8, input.rows + 1);
}

/** @type {(a: string, b: string) => string} */
const sharedStart = (a, b) => (b.startsWith(a) ? a : sharedStart(a.slice(0, -1), b));

async function complete() {
  const [text, rest] = [input.value.slice(0, input.selectionStart), input.value.slice(input.selectionStart)];
  /** @type {{ before: string, words: string[] }} */
  const { before, words } = await start("prompt", { type: "complete", text }, {});
  if (words.length === 0 || input.value !== text + rest) return;
  const shared = words.reduce(sharedStart);
  if (words.length > 1 && before + shared === text) print([{ text: `${words.join("  ")}\n`, classes: ["dim", "wrapped"] }]);
  setInput(before + shared + rest);
  input.selectionStart = input.selectionEnd = (before + shared).length;
}

/** @param {number} step */
function recall(step) {
  recalled = Math.min(history.length, Math.max(0, recalled + step));
  setInput(history[recalled] ?? "");
}

/** @param {KeyboardEvent} event Gives what the key does here, if anything. */
function actionOf({ key, shiftKey, ctrlKey }) {
  const [before, after] = [input.value.slice(0, input.selectionStart), input.value.slice(input.selectionEnd)];
  if (key === "Enter" && !shiftKey) return onEnter;
  // On an empty line or after a space, Tab moves on as usual, so that the keyboard is not trapped.
  if (key === "Tab" && !shiftKey && /\S$/.test(before) && !running) return complete;
  if (key === "ArrowUp" && !before.includes("\n")) return () => recall(-1);
  if (key === "ArrowDown" && !after.includes("\n") && recalled < history.length) return () => recall(1);
  const isCopying = input.selectionStart !== input.selectionEnd;
  return running && (key === "Escape" || (ctrlKey && key === "c" && !isCopying)) ? interrupt : null;
}

input.addEventListener("keydown", (event) => {
  // Safari ends a composition before the key that confirms it arrives, with this code.
  const action = event.isComposing || event.keyCode === 229 ? null : actionOf(event);
  if (action) event.preventDefault();
  action?.();
});
input.addEventListener("input", () => (input.rows = Math.min(8, input.value.split("\n").length)));

/** @type {import("../../workbench/page/router.js").View} */
export const prompt = {
  name: "prompt",
  title: () => say("prompt-title"),
  mount(root, signal) {
    log.ariaLabel = say("prompt-output");
    const buttons = [button(say("prompt-run"), submit, "primary"), button(say("prompt-stop"), interrupt, "quiet stop")];
    root.append(log, status, element("div", "prompt-line", label, input, ...buttons), element("p", "aside", say("prompt-keys")));
    const catchUp = () => (!running || isCatchingUp) && enter("");
    onNewVersion(catchUp, signal);
    catchUp();
    log.scrollTop = log.scrollHeight;
    return (place) => {
      if (place.has("line")) setInput(place.get("line") ?? "");
      input.focus({ preventScroll: true });
    };
  },
};
