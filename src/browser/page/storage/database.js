// The browser's database, which every page of one origin shares.

import { openDB } from "idb";

/**
 * @typedef {object} FileRecord
 * @property {string} workspace
 * @property {string} path
 * @property {string | null} text Null once it is deleted or reset, so that another tab can tell that from a wiped database.
 * @property {number} savedAt
 */

/**
 * @typedef {object} WorkspaceRecord
 * @property {string} key
 * @property {string} title
 * @property {string | null} folder The teacher's, for a class.
 * @property {string | null} task Its name, for a task of the plain page.
 * @property {number} openedAt
 * @property {Map<string, string>} downloaded Each file's text when it was last downloaded.
 * @property {boolean} wasOffered Whether the student has answered the offer of another workspace's files.
 * @property {import("./restoring.js").IncomingFile[]} incoming To be brought in when it is next opened.
 */

/** @typedef {{ files: { key: [string, string], value: FileRecord }, workspaces: { key: string, value: WorkspaceRecord } }} Schema */

/** The version of the records' format. A page fails to open a database of a later one, and so leaves it alone. */
const FORMAT = 1;
/** A browser may neither open the database nor refuse to. */
const PATIENCE_MS = 15_000;

/** @type {Promise<import("idb").IDBPDatabase<Schema>> | null} */
let connection = null;
const events = new EventTarget();

/** @param {() => void} listener Called when the database is being deleted or upgraded. */
export const onConnectionLost = (listener) => events.addEventListener("lost", listener);

function noteLost() {
  connection = null;
  events.dispatchEvent(new Event("lost"));
}

async function connect() {
  /** @type {NonNullable<typeof connection>} */
  const opening = openDB("sakusen", FORMAT, {
    upgrade(created) {
      created.createObjectStore("files", { keyPath: ["workspace", "path"] });
      created.createObjectStore("workspaces", { keyPath: "key" });
    },
    blocking() {
      opening.then((it) => it.close());
      noteLost();
    },
    terminated: noteLost,
  });
  /** @type {Promise<never>} */
  const timeout = new Promise((_, reject) => setTimeout(() => reject(new DOMException("", "TimeoutError")), PATIENCE_MS));
  return Promise.race([opening, timeout]);
}

/** Connects again if the connection was lost, as it is when the browser's data are cleared. */
export function database() {
  return (connection ??= connect().catch((error) => {
    connection = null;
    throw error;
  }));
}

/** @param {string} workspace An array sorts after every string. */
export const rangeOf = (workspace) => IDBKeyRange.bound([workspace], [workspace, []]);

/** @param {string} workspace */
export const recordsOf = async (workspace) => (await database()).getAll("files", rangeOf(workspace));

/** The one that was opened last comes first. There are none if the database cannot be read. */
export async function allWorkspaces() {
  const all = await database().then((it) => it.getAll("workspaces")).catch(() => []);
  return all.sort((a, b) => b.openedAt - a.openedAt);
}

/** @type {(key: string) => WorkspaceRecord} */
export const blankWorkspace = (key) => ({ key, title: "", folder: null, task: null, openedAt: 0, downloaded: new Map(), wasOffered: false, incoming: [] });

/**
 * Gives the record as it was before the change.
 * @param {string} key
 * @param {(record: WorkspaceRecord) => WorkspaceRecord} change
 */
export async function changeWorkspace(key, change) {
  const { store, done } = (await database()).transaction("workspaces", "readwrite");
  const work = async () => {
    const before = await store.get(key) ?? blankWorkspace(key);
    await store.put(change(before));
    return before;
  };
  return (await Promise.all([work(), done]))[0];
}

/**
 * Writes a file unless another tab has written a text that this one has not seen. In that case it
 * gives that text and, if `nameCopy` is given, moves it to a new file and writes all the same.
 * @param {FileRecord} record
 * @param {string | null} seen What this tab last read or wrote.
 * @param {((stored: string[]) => string) | null} nameCopy Is given the names that are taken.
 * @returns {Promise<{ unseen: string | null, copy?: string }>}
 */
export async function compareAndSwap(record, seen, nameCopy) {
  const { store, done } = (await database()).transaction("files", "readwrite");
  const work = async () => {
    const found = await store.get([record.workspace, record.path]);
    if ((found?.text ?? null) === record.text) return { unseen: null };
    if (!found || found.text === null || found.text === seen) return store.put(record).then(() => ({ unseen: null }));
    if (!nameCopy) return { unseen: found.text };
    const copy = nameCopy((await store.getAllKeys(rangeOf(record.workspace))).map(([, path]) => path));
    await Promise.all([store.put({ ...found, path: copy }), store.put(record)]);
    return { unseen: found.text, copy };
  };
  return (await Promise.all([work(), done]))[0];
}
