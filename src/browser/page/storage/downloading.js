// Downloads of the student's work: the hand-in, the backup, and single files.

import { strToU8, zipSync } from "fflate";
import { download } from "../../../workbench/page/downloads.js";
import { scriptToScore } from "../../../workbench/page/score/scorer.js";
import { news } from "../../../workbench/page/scripts.js";
import { changesSent } from "../../../workbench/page/store.js";
import { phrase } from "../../../workbench/page/widgets.js";
import { say } from "../../../workbench/page/words.js";
import { confirm } from "../dialog.js";
import { handInPaths, taskName, titleOfTask } from "../project.js";
import { writeBackup } from "./backup.js";
import { baseName } from "./names.js";
import { noteDownloaded, ownFiles, textOf, workspaceKey } from "./workspace.js";

/** To a text file, some browsers add `.txt`. */
const BYTES = { type: "application/octet-stream" };

export const handInName = () => (handInPaths().length === 1 ? handInPaths()[0] : "hand-in.zip");

/** @param {string} path */
export function downloadFile(path) {
  const text = textOf(path) ?? "";
  download(baseName(path), new Blob([text], BYTES));
  noteDownloaded([{ path, text }]);
}

/** It holds the untouched starters too, since those are in the score that the page shows. */
export async function downloadHandIn() {
  const broken = news.scripts.find((it) => it.load_error && handInPaths().includes(it.name));
  if (broken && !await confirm(phrase("page-broken-hand-in", { script: broken.name }), say("page-download"))) return;
  const scored = scriptToScore()?.name;
  const isOther = scored && !handInPaths().includes(scored);
  if (isOther && !await confirm(phrase("page-other-than-hand-in", { script: scored, name: handInName() }), say("page-download"))) return;
  const files = handInPaths().map((path) => ({ path, text: textOf(path) ?? "" }));
  if (files.length === 1) return downloadFile(files[0].path);
  const zip = zipSync(Object.fromEntries(files.map((it) => [it.path, strToU8(it.text)])));
  download(handInName(), new Blob([new Uint8Array(zip)], { type: "application/zip" }));
  noteDownloaded(files);
}

/** @param {import("./backup.js").Backup} backup */
export function downloadBackupOf(backup) {
  // Swedish writes a date as 2027-01-31.
  download(`sakusen-backup-${new Date().toLocaleDateString("sv")}.json`, new Blob([writeBackup(backup)], { type: "application/json" }));
}

export async function downloadBackup() {
  await changesSent();
  const files = ownFiles();
  downloadBackupOf({ workspace: workspaceKey(), title: titleOfTask(), task: taskName, files });
  noteDownloaded(files);
}
