// The student's pins and report, which the program keeps in their folder.

import { news, onNews } from "./scripts.js";
import { Failure } from "./failure.js";
import { ask } from "./transport.js";
import { local } from "./web-storage.js";
import { toast } from "./widgets.js";
import { hello, say } from "./words.js";

/** @import { KeptPosition, NotebookReply as Notebook } from "./replies.js" */

/** @typedef {{ text: string, replaces: string[], problem?: string }} Edit `replaces` are the stored texts that its writer has seen. */

/** @type {Notebook} */
export let notebook = { pinned: [], reported: [], texts: {}, omits_scripts: false, revision: "", is_saved: true, max_text_length: 0 };
const events = new EventTarget();
/** @type {Promise<unknown>} Requests go one at a time, so that an older answer never replaces a newer one. */
let queue = Promise.resolve();
/** @type {Map<string, Edit>} What has been typed, until the program has it. */
const edits = new Map();

/** @param {() => Promise<void>} work */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** @param {Notebook} latest */
function receive(latest) {
  const lists = (/** @type {Notebook} */ it) => JSON.stringify([it.pinned, it.reported]);
  const hasOtherLists = lists(latest) !== lists(notebook);
  notebook = latest;
  if (hasOtherLists) events.dispatchEvent(new Event("positions"));
  events.dispatchEvent(new Event("draft"));
}

/** @param {object} change A `NotebookChange`. */
export const sendChange = (change) => inTurn(async () => receive(await ask("change-notebook", change)));

/** @param {object} change As `sendChange`, and shows the reason if it is refused. */
export function amend(change) {
  return sendChange(change).catch((error) => (error instanceof Failure ? toast(error.message) : Promise.reject(error)));
}

/** @param {string} key Edits wait in the browser too, in case the tab is closed while the program is not running. */
const backupKey = (key) => `2 unsent ${hello.folder}\n${key}`;

/** @param {string} key */
function backUp(key) {
  const edit = edits.get(key);
  if (edit) local.setItem(backupKey(key), JSON.stringify(edit));
  else local.removeItem(backupKey(key));
}

/** @param {string} key */
function sendEdit(key) {
  return inTurn(async () => {
    const edit = edits.get(key);
    if (!edit || edit.text.length > notebook.max_text_length) return;
    const { text, replaces } = edit;
    // If the page is reloaded before the answer comes, the program may hold either text.
    edit.replaces = [replaces[0], text];
    backUp(key);
    try {
      const latest = await ask("change-notebook", { change: "write", key, text, replaces });
      if (edit.text === text) edits.delete(key);
      else Object.assign(edit, { replaces: [text], problem: undefined });
      backUp(key);
      receive(latest);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      edit.problem = error.message;
      events.dispatchEvent(new Event("draft"));
    }
  });
}

/** @param {string} name Gives the key of a text that each board game has its own of. `Notebook::key_in` does the same. */
export const keyInGame = (name) => (news.game.key === null ? name : `${name} ${news.game.key}`);

/** @param {string} key */
export const textOf = (key) => edits.get(key)?.text ?? notebook.texts[key] ?? "";

/** @type {(key: string, text: string) => void} */
export function write(key, text) {
  edits.set(key, Object.assign(edits.get(key) ?? { replaces: [textOf(key)] }, { text }));
  backUp(key);
  sendEdit(key);
  events.dispatchEvent(new Event("draft"));
}

/** @param {string} key Gives the reason why its text is not stored, or "". */
export function problemWith(key) {
  const count = (edits.get(key)?.text.length ?? 0) - notebook.max_text_length;
  return count > 0 ? say("report-too-long", { count, limit: notebook.max_text_length }) : edits.get(key)?.problem ?? "";
}

/** Waits until every change so far has been answered. */
export const changesSent = () => inTurn(async () => {});

export async function openStore() {
  const refresh = () => inTurn(async () => receive(await ask("notebook")));
  await refresh();
  for (const name of local.keys().filter((it) => it.startsWith(backupKey("")))) {
    edits.set(name.slice(backupKey("").length), JSON.parse(local.getItem(name) ?? ""));
  }
  await Promise.all([...edits.keys()].map(sendEdit));
  onNews(() => news.store.notebook !== notebook.revision && refresh().catch(() => {}));
}

export class Positions {
  /** @param {"pinned" | "reported"} name */
  constructor(name) {
    this.name = name;
  }

  /** Those of the workbench's board game. */
  all() {
    return notebook[this.name].filter((it) => (it.game ?? null) === news.game.key);
  }

  /** @param {KeptPosition} position In an exercise, each file has pins of its own. */
  #matching({ board, to_move, script }) {
    const isByFile = this.name === "pinned" && news.assignment.is_exercise;
    return this.all().filter((it) => it.board === board && it.to_move === to_move && (!isByFile || it.script === script));
  }

  /** @param {KeptPosition} position */
  has(position) {
    return this.#matching(position).length > 0;
  }

  /** @type {(position: KeptPosition, at?: number) => Promise<void>} With `at`, it is moved there or replaced there. */
  keep(position, at) {
    return amend({ change: "keep", list: this.name, position, at });
  }

  /** @param {KeptPosition} position */
  remove(position) {
    return amend({ change: "remove", list: this.name, position });
  }

  /** @param {KeptPosition} position */
  toggle(position) {
    if (this.has(position)) this.#matching(position).forEach((it) => this.remove(it));
    else this.keep(position);
  }
}

export const pinned = new Positions("pinned");
export const reported = new Positions("reported");

/**
 * @param {() => void} listener Called when either list changes, in this tab or another.
 * @param {AbortSignal} signal
 */
export function onKeptChange(listener, signal) {
  events.addEventListener("positions", listener, { signal });
}

/**
 * @param {() => void} listener Called when the report's texts or settings may have changed.
 * @param {AbortSignal} signal
 */
export function onDraftChange(listener, signal) {
  events.addEventListener("draft", listener, { signal });
}
