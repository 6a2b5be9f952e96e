// The backup's format: one JSON file with all of a student's own files for one task.

import { say } from "../../../workbench/page/words.js";
import { isSafePath } from "./names.js";

/**
 * @typedef {object} Backup
 * @property {string} workspace The key of the workspace that it was made from.
 * @property {string} title
 * @property {string | null} task Its name, for a task of the plain page.
 * @property {{ path: string, text: string, savedAt: number }[]} files
 */

const KIND = "sakusen-backup";
const FORMAT = 1;

/** Why a file was not taken, in words for the student. */
export class Refusal extends Error {}

/** @param {Backup} backup */
export const writeBackup = (backup) => JSON.stringify({ kind: KIND, format: FORMAT, ...backup }, null, 1);

/** @param {any} file */
const isFile = (file) => typeof file?.path === "string" && isSafePath(file.path) && typeof file.text === "string" && Number.isFinite(file.savedAt);

/** @type {(text: string, path: string) => Backup} Throws a `Refusal` that names `path`. */
export function readBackup(text, path) {
  let found = null;
  try {
    found = JSON.parse(text);
  } catch {
    // It is refused below, like any other file that is not a backup.
  }
  const { kind, format, workspace, title, task, files } = found ?? {};
  if (kind === KIND && format > FORMAT) throw new Refusal(say("page-newer-backup", { path }));
  const isWhole = [workspace, title, task ?? ""].every((it) => typeof it === "string") && Array.isArray(files) && files.every(isFile);
  if (kind !== KIND || format !== FORMAT || !isWhole) throw new Refusal(say("page-bad-backup", { path }));
  return { workspace, title, task, files };
}
