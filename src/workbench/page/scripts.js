// The board game and the loaded scripts, as the program last told of them, and the folder's other files.

import { ask } from "./transport.js";

/** @import { Family, Files, News } from "./replies.js" */

/** @type {News} */
export let news = {
  revision: "", loading: false, other_saves: 0, scripts: [],
  assignment: { name: null, is_exercise: false, usual_width: null, games: [] }, store: { history: "", notebook: "", warnings: [] },
  game: { name: "", key: null, version: null, title: "", about: null, starts: [], perspective: "same", opponents: [], load_error: null, marks: null },
};
/** @type {Files} */
export let files = { scripts: [], games: {}, records: [] };
const events = new EventTarget();

/** @param {News} of */
const versions = (of) => JSON.stringify([of.other_saves, of.game.version, of.assignment.name, of.scripts.filter((it) => it.version).map((it) => [it.name, it.version])]);

/** @param {News} latest */
export function receiveNews(latest) {
  const isNewVersion = versions(latest) !== versions(news);
  news = latest;
  events.dispatchEvent(new Event("news"));
  if (isNewVersion) events.dispatchEvent(new Event("version"));
}

/** Whether the board game is the built-in one, and not a rules file's. */
export const isJump = () => news.game.key === null;

/**
 * The latest loaded script that plays this game.
 * @param {Family} game
 */
export function scriptFor(game) {
  return news.scripts.findLast((it) => it.games.includes(game));
}

/** Looks at the folder again. A file may have been made in the editor or the terminal. */
export async function refreshFiles() {
  const latest = await ask("files").catch(() => files);
  if (JSON.stringify(latest) === JSON.stringify(files)) return;
  files = latest;
  events.dispatchEvent(new Event("files"));
}

/** @param {string} path Gives it as the program lists it. */
export const plainName = (path) => (/^([A-Za-z]:|\\)/.test(path) ? path : path.replaceAll("\\", "/").replace(/^(\.\/)+/, ""));

/** @type {(name: string | null) => name is string} Whether it is a script that the program can be asked about. */
export const isOffered = (name) => files.scripts.some((it) => it === name) || news.scripts.some((it) => it.name === name);

/** @param {Family} game Gives the names of its scripts, loaded or not. */
export function scriptsOf(game) {
  const loaded = new Map(news.scripts.filter((it) => it.version).map((it) => [it.name, it.games]));
  return [...new Set([...files.scripts, ...loaded.keys()])].filter((it) => (loaded.get(it) ?? files.games[it])?.includes(game)).sort();
}

/**
 * Calls back when the folder has other files than before.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onFiles(listener, signal) {
  events.addEventListener("files", listener, { signal });
}

/**
 * Calls back when requests will see other scripts or rules than before: after a save that loads, or a choice.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onNewVersion(listener, signal) {
  events.addEventListener("version", listener, { signal });
}

/**
 * Calls back on any change, such as a save that does not load.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onNews(listener, signal) {
  events.addEventListener("news", listener, { signal });
}
