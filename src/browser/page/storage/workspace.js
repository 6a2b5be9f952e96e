// The files of one task. The teacher's come from the page, and so do starters until they are edited.
// The rest are the student's own: each change is written to the database at once, and other tabs are told.

import { refreshFiles } from "../../../workbench/page/scripts.js";
import { phrase } from "../../../workbench/page/widgets.js";
import { ask, removeFile, writeFile } from "../engine/transport.js";
import { showMessage } from "../messages.js";
import { blankWorkspace, changeWorkspace, compareAndSwap, database, onConnectionLost, rangeOf, recordsOf } from "./database.js";
import { NOTEBOOK, STORE_FILES, freeName, isHidden } from "./names.js";

/** @import { WorkspaceRecord } from "./database.js" */

/** The page chooses which scripts are loaded, so it does not keep the core's list of them. */
const NOT_STORED = ".sakusen/sessions.json";
/** Another tab's typing is taken up when it pauses for this long. */
const SYNC_DELAY_MS = 250;
const RETRY_MS = 5000;

/** @type {Map<string, string>} */
const teachers = new Map();
/** @type {Map<string, string>} */
const starters = new Map();
/** @type {Map<string, { text: string, savedAt: number }>} */
const own = new Map();
/** @type {Map<string, string | null>} What this tab last read from the database, or wrote to it. */
const seen = new Map();
/** @type {Set<string>} The files whose latest change is not yet in the database. */
const unstored = new Set();
/** @type {Map<string, Promise<void>>} Each file's reads and writes go one at a time. */
const queues = new Map();
const events = new EventTarget();
let record = blankWorkspace("");
let storesStarters = false;
/** @type {BroadcastChannel | null} */
let channel = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let syncTimer;
/** @type {Error | null} Why the database last failed, until everything is stored. */
export let storageError = null;

export const workspaceKey = () => record.key;
export const wasOffered = () => record.wasOffered;

/** @param {string} path */
export const textOf = (path) => teachers.get(path) ?? own.get(path)?.text ?? starters.get(path) ?? null;
/** @param {string} path */
export const starterOf = (path) => starters.get(path) ?? null;
/** @param {string} path */
export const isTeachers = (path) => teachers.has(path);
/** @param {string} path Gives when the student last changed it, or null if they have not. */
export const savedAt = (path) => own.get(path)?.savedAt ?? null;

/** The starters, the student's other files, and then the teacher's. The store's are left out. */
export const paths = () => [...new Set([...starters.keys(), ...[...own.keys()].sort(), ...teachers.keys()])].filter((it) => !isHidden(it));

/** The student's own files, with the store's. */
export const ownFiles = () => [...own].map(([path, file]) => ({ path, ...file }));

export const allTexts = () => Object.fromEntries([...paths(), ...own.keys()].map((path) => [path, textOf(path) ?? ""]));

/** The history of versions is left out, since it changes with every score. */
export const notDownloaded = () => ownFiles().filter((it) => (!isHidden(it.path) || it.path === NOTEBOOK) && record.downloaded.get(it.path) !== it.text).map((it) => it.path);

/** Whether closing the page now would lose work. */
export const isAtRisk = () => notDownloaded().some((it) => unstored.has(it));

/** Waits for the writes that are under way, and gives whether everything is stored. */
export const allStored = () => Promise.all(queues.values()).then(() => storageError === null);

/** @type {(listener: () => void, signal?: AbortSignal) => void} Calls back after any change. */
export const onWorkspace = (listener, signal) => events.addEventListener("change", listener, { signal });

/** @param {(path: string) => void} listener Called when a file gets a text that was not typed in this tab, or is removed. */
export const onReplaced = (listener) => events.addEventListener("replaced", (event) => listener(/** @type {CustomEvent<string>} */ (event).detail));

const announce = () => events.dispatchEvent(new Event("change"));

/** @param {string} path */
function announceReplaced(path) {
  events.dispatchEvent(new CustomEvent("replaced", { detail: path }));
  refreshFiles();
  announce();
}

/** @param {string} path */
function tellCore(path) {
  const text = textOf(path);
  if (text === null) removeFile(path);
  else writeFile(path, text);
  announceReplaced(path);
}

/** @param {unknown} error */
function noteFailure(error) {
  storageError = error instanceof Error ? error : new Error(String(error));
  syncAfter(RETRY_MS);
  announce();
}

/** @type {(path: string, work: () => Promise<void>) => void} */
function inTurn(path, work) {
  queues.set(path, (queues.get(path) ?? Promise.resolve()).then(work).catch(noteFailure));
}

/** @type {(path: string, text: string) => Promise<void>} The core writes the result, which is then stored like any change. */
async function mergeStoreFile(path, text) {
  await ask("merge-store", { file: STORE_FILES.get(path), text, base: seen.get(path) });
  seen.set(path, text);
}

/** @type {(script: string, path: string) => void} */
function reportConflict(script, path) {
  showMessage(() => [phrase("page-conflict", { script, path })]);
}

/** @param {string} path */
async function store(path) {
  while (unstored.has(path)) {
    const file = own.get(path);
    const latest = { workspace: record.key, path, text: file?.text ?? null, savedAt: file?.savedAt ?? Date.now() };
    const nameCopy = STORE_FILES.has(path) ? null : (/** @type {string[]} */ stored) => freeName(path, [...stored, ...paths()]);
    const { unseen, copy } = await compareAndSwap(latest, seen.get(path) ?? null, nameCopy);
    if (unseen !== null && !copy) {
      await mergeStoreFile(path, unseen);
      continue;
    }
    seen.set(path, latest.text);
    if (own.get(path) === file) unstored.delete(path);
    channel?.postMessage({ path, copy });
    if (copy) {
      reportConflict(path, copy);
      inTurn(copy, () => takeUp(copy));
    }
  }
  if (storageError && unstored.size === 0) {
    storageError = null;
    announce();
  }
}

/** @param {string} path Takes up what another tab has stored, or stores the file again if the browser has deleted it. */
async function takeUp(path) {
  const found = await (await database()).get("files", [record.key, path]);
  if (!found && own.has(path)) unstored.add(path);
  if (unstored.has(path)) return store(path);
  if (!found || found.text === (seen.get(path) ?? null) || teachers.has(path)) return;
  if (STORE_FILES.has(path)) return found.text === null ? undefined : mergeStoreFile(path, found.text);
  seen.set(path, found.text);
  if (found.text === null) own.delete(path);
  else own.set(path, { text: found.text, savedAt: found.savedAt });
  tellCore(path);
}

async function sync() {
  const connection = await database();
  const keys = await connection.getAllKeys("files", rangeOf(record.key));
  for (const path of new Set([...keys.map((it) => it[1]), ...own.keys(), ...unstored])) inTurn(path, () => takeUp(path));
  const stored = await connection.get("workspaces", record.key);
  if (stored) record = { ...record, downloaded: stored.downloaded };
  else await changeWorkspace(record.key, () => record);
  if (unstored.size === 0) storageError = null;
  announce();
}

/** @param {number} delay A hidden tab waits until it is shown, since it would score every edit a second time. */
function syncAfter(delay) {
  clearTimeout(syncTimer);
  syncTimer = setTimeout(() => (document.hidden && !storageError) || sync().catch(noteFailure), delay);
}

/** @param {(before: WorkspaceRecord) => WorkspaceRecord} change */
function changeRecord(change) {
  record = change(record);
  announce();
  changeWorkspace(record.key, change).then(() => channel?.postMessage({}), noteFailure);
}

/**
 * Stores a text that the core has already, or will get from the editor.
 * @param {string} path
 * @param {string | null} text With null, the file is deleted, or goes back to its starter.
 */
export function storeText(path, text) {
  if (text === null || (text === starters.get(path) && !storesStarters)) own.delete(path);
  else own.set(path, { text, savedAt: Date.now() });
  unstored.add(path);
  inTurn(path, () => store(path));
  announce();
}

/** @type {(path: string, text: string | null) => void} As `storeText`, and tells the core and the editor. */
export function setText(path, text) {
  storeText(path, text);
  tellCore(path);
}

/** @type {(path: string, text: string | null) => Promise<void>} As `setText`. The student's old text stays in the history of versions. */
export async function replaceText(path, text) {
  const old = own.get(path);
  if (old) await ask("keep-version", { script: path, text: old.text });
  // The student may have typed while the core was answering.
  return own.get(path) === old ? setText(path, text) : replaceText(path, text);
}

/** @type {(path: string, text: string | null) => void} Stores a file that the core has written or removed. */
export function noteWritten(path, text) {
  if (path === NOT_STORED) return;
  if (teachers.has(path)) return tellCore(path);
  if (isHidden(path)) return storeText(path, text);
  const old = own.get(path);
  if (old && old.text !== text) ask("keep-version", { script: path, text: old.text });
  storeText(path, text);
  announceReplaced(path);
}

/** @param {{ path: string, text: string }[]} files The student has these texts in files of their own. */
export function noteDownloaded(files) {
  const texts = files.filter((it) => !isHidden(it.path) || it.path === NOTEBOOK).map((it) => /** @type {const} */ ([it.path, it.text]));
  changeRecord((it) => ({ ...it, downloaded: new Map([...it.downloaded, ...texts]) }));
}

export const noteOffered = () => changeRecord((it) => ({ ...it, wasOffered: true }));

/** @param {Pick<WorkspaceRecord, "title" | "folder" | "task">} about */
export const noteOpened = (about) => changeRecord((it) => ({ ...it, ...about, openedAt: Date.now() }));

/** @param {[path: string, text: string][]} texts For before the core has any files. */
export const addStarters = (texts) => texts.forEach(([path, text]) => starters.set(path, text));

/** @param {[path: string, text: string][]} texts As `addStarters`, and tells the core and the editor of those that are untouched. */
export function updateStarters(texts) {
  const changed = texts.filter(([path, text]) => !own.has(path) && starters.get(path) !== text);
  addStarters(texts);
  changed.forEach(([path]) => tellCore(path));
}

/** A corrected page may bring a file with the name of one of the student's. */
function makeWayForTeachers() {
  for (const { path, text } of ownFiles().filter((it) => teachers.has(it.path))) {
    const copy = freeName(path, paths());
    storeText(copy, text);
    // Once the copy is stored, and only then, the original can go.
    inTurn(copy, async () => void (unstored.has(copy) || storeText(path, null)));
    showMessage(() => [phrase("page-moved-aside", { script: path, path: copy })]);
  }
}

/**
 * Reads the student's files. Gives those that were dropped for this workspace while another was open,
 * apart from the new ones, which are added at once since the task may need them.
 * @param {{ key: string, teachers: [path: string, text: string][], storesStarters: boolean }} settings
 */
export async function openWorkspace(settings) {
  [record, storesStarters] = [blankWorkspace(settings.key), settings.storesStarters];
  settings.teachers.forEach(([path, text]) => teachers.set(path, text));
  try {
    channel = new BroadcastChannel(`sakusen ${record.key}`);
    for (const file of await recordsOf(record.key)) {
      seen.set(file.path, file.text);
      if (file.text !== null) own.set(file.path, { text: file.text, savedAt: file.savedAt });
    }
    record = await changeWorkspace(record.key, (it) => ({ ...it, incoming: [] }));
  } catch (error) {
    noteFailure(error);
  }
  channel?.addEventListener("message", ({ data }) => {
    if (data.copy) reportConflict(data.path, data.copy);
    syncAfter(SYNC_DELAY_MS);
  });
  onConnectionLost(() => syncAfter(SYNC_DELAY_MS));
  addEventListener("focus", () => syncAfter(0));
  document.addEventListener("visibilitychange", () => syncAfter(0));
  makeWayForTeachers();
  const incoming = record.incoming.splice(0);
  const [known, added] = [incoming.filter((it) => own.has(it.path)), incoming.filter((it) => !own.has(it.path))];
  added.forEach((it) => storeText(it.path, it.text));
  if (added.length > 0) noteDownloaded(added);
  return known;
}
