// Which task the page is for: the teacher's, or in the plain page the one that the student chose.
// Each task has a workspace of its own, and choosing another loads the page again.

import { forgetPlaces } from "../../workbench/page/router.js";
import { session } from "../../workbench/page/web-storage.js";
import { allWorkspaces, changeWorkspace } from "./storage/database.js";

/**
 * What `export` puts into a class's page.
 * @typedef {object} Handout
 * @property {number} format
 * @property {string} title The same in every language.
 * @property {string} folder The name of the teacher's folder.
 * @property {"en" | "ja" | null} language
 * @property {string} assignment
 * @property {Record<string, string>} files
 * @property {string[]} starters Those of `files` that the student edits.
 * @property {Record<string, string>} [shipped] The shipped scripts that the assignment names.
 */

export const HANDOUT_FORMAT = 1;
const USUAL_TASK = "jump";

/** @type {Handout | null} */
export const handout = JSON.parse(document.getElementById("sakusen-class")?.textContent ?? "null");
/** The shipped scripts that this page holds, as JSON. */
export const shipped = handout ? JSON.stringify(handout.shipped ?? {}) : document.getElementById("sakusen-shipped")?.textContent ?? "{}";

/**
 * The name of a plain page's task is a built-in assignment's, `rules:NAME` for a shipped game, or
 * `file:PATH` for a dropped file, which is followed by `:TITLE` for an assignment.
 * @param {string} name
 */
export function parseTask(name) {
  const [, kind = "built-in", subject = name] = /^(rules|file):([^:]*)/.exec(name) ?? [];
  return { kind, subject };
}

/** @param {string} name */
export const keyOfTask = (name) => JSON.stringify([name]);

/** @param {Handout} of All `file:` pages share one origin, as do a host's, so the address cannot tell classes apart. */
export const keyOfClass = ({ title, assignment, folder }) => JSON.stringify([title, assignment, folder]);

/** The task in the address, or else this tab's, or else the one that was last opened in this browser. */
export async function chosenTask() {
  const lastOpened = async () => (await allWorkspaces()).find((it) => it.task && it.openedAt > 0)?.task;
  const name = new URLSearchParams(location.search).get("task") || session.getItem("task") || await lastOpened() || USUAL_TASK;
  if (name !== session.getItem("task")) forgetPlaces();
  session.setItem("task", name);
  return name;
}

/** @param {string | null} task Gives the page's address for it, with no place. */
export function addressOf(task) {
  const address = new URL(location.href);
  address.hash = "";
  if (task) address.searchParams.set("task", task);
  return address.href;
}

/**
 * Rejects if there are files and they cannot be stored.
 * @param {string} name
 * @param {import("./storage/restoring.js").IncomingFile[]} [incoming] To be brought into that task's workspace.
 */
export async function switchTask(name, incoming) {
  if (incoming) await changeWorkspace(keyOfTask(name), (it) => ({ ...it, task: name, incoming }));
  location.assign(addressOf(name));
}
