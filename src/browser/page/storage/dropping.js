// Reads the files that are dropped on the page or chosen: scripts, hand-ins, backups, rules and assignments.

import { unzipSync } from "fflate";
import { Failure } from "../../../workbench/page/failure.js";
import { element, withCode } from "../../../workbench/page/widgets.js";
import { say } from "../../../workbench/page/words.js";
import { confirm } from "../dialog.js";
import { ask } from "../engine/transport.js";
import { showMessage } from "../messages.js";
import { taskFailure, taskName } from "../project.js";
import { handout, switchTask } from "../tasks.js";
import { Refusal, readBackup } from "./backup.js";
import { baseName, originalName } from "./names.js";
import { restoreFiles } from "./restoring.js";
import { paths, textOf, workspaceKey } from "./workspace.js";

/** @import { IncomingFile } from "./restoring.js" */
/** @typedef {IncomingFile & import("../../../workbench/page/replies.js").DecodedFile} DecodedFile */

/** In MiB. A script's is the core's own limit, and a class's zip may hold programs. */
export const LIMITS = { script: 1, backup: 32, zip: 128 };
const MOST_IN_A_ZIP = 100;

/** @param {unknown} error */
function refuse(error) {
  if (!(error instanceof Refusal || error instanceof Failure)) throw error;
  showMessage(() => withCode(error.message), { isBad: true });
}

/** @type {(path: string, size: number, limit: number) => void} */
function checkSize(path, size, limit) {
  if (size > limit * 2 ** 20) throw new Refusal(say("page-too-large", { path, limit }));
}

/** @type {(file: File, limit: number) => Promise<Uint8Array>} */
async function bytesOf(file, limit) {
  checkSize(file.name, file.size, limit);
  return file.arrayBuffer().then((it) => new Uint8Array(it), () => Promise.reject(new Refusal(say("page-unreadable", { path: file.name }))));
}

/** @type {(path: string, zip: Uint8Array) => [name: string, bytes: Uint8Array][]} Sizes are checked before anything is unpacked. */
function scriptsIn(path, zip) {
  let count = 0;
  /** @param {import("fflate").UnzipFileInfo} entry */
  const filter = ({ name, size, originalSize }) => {
    if (!/\.(rhai|toml)(\.txt)?$/i.test(name) || /(^|\/)\.|\.d\.rhai$/.test(name)) return false;
    checkSize(baseName(name), Math.max(size, originalSize), LIMITS.script);
    if (++count > MOST_IN_A_ZIP) throw new Refusal(say("page-too-many", { path, limit: MOST_IN_A_ZIP }));
    return true;
  };
  try {
    const entries = Object.entries(unzipSync(zip, { filter }));
    if (entries.length > 0) return entries;
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal(say("page-bad-zip", { path }));
}

/** @type {(file: File) => Promise<DecodedFile[]>} */
async function decode(file) {
  const isZip = /\.zip$/i.test(file.name);
  if (!isZip && !/\.(rhai|toml|txt)$/i.test(file.name)) throw new Refusal(say("page-unknown-file", { path: file.name }));
  /** @type {[string, Uint8Array][]} */
  const entries = isZip ? scriptsIn(file.name, await bytesOf(file, LIMITS.zip)) : [[file.name, await bytesOf(file, LIMITS.script)]];
  return Promise.all(entries.map(async ([name, bytes]) =>
    ({ path: originalName(name, paths()), savedAt: file.lastModified, ...await ask("decode", { name, bytes: [...bytes] }) })));
}

/** @type {(task: string, files: IncomingFile[]) => Promise<void>} */
const openElsewhere = (task, files) => switchTask(task, files).catch(() => refuse(new Refusal(say("page-needs-storage"))));

/** @param {File} file */
async function restoreBackup(file) {
  const { workspace, title, task, files } = readBackup(new TextDecoder().decode(await bytesOf(file, LIMITS.backup)), file.name);
  if (workspace !== workspaceKey() && task && task !== taskName && !handout) return openElsewhere(task, files);
  if (workspace === workspaceKey() || await confirm(say("page-other-backup", { title }), say("page-bring-in"))) await restoreFiles(files);
}

/** @param {DecodedFile[]} files Gives the name of the task that they define, unless they belong to the one that is open. */
function taskOf(files) {
  const assignment = files.find((it) => it.assignment_title !== null);
  if (assignment) return `file:${assignment.path}:${assignment.assignment_title}`;
  // An assignment that does not load may be waiting for its rules.
  const rules = !(taskFailure && taskName?.includes(".toml")) && files.find((it) => it.is_rules && textOf(it.path) === null);
  return rules ? `file:${rules.path}` : taskName;
}

/** @param {File[]} dropped */
async function receive(dropped) {
  /** @type {DecodedFile[]} */
  const files = [];
  for (const file of dropped) {
    await (/\.json$/i.test(file.name) ? restoreBackup(file) : decode(file).then((it) => files.push(...it))).catch(refuse);
  }
  const task = handout ? null : taskOf(files);
  if (task && task !== taskName) return openElsewhere(task, files);
  const unwanted = files.filter((it) => handout && it.assignment_title !== null && it.text !== textOf(it.path));
  unwanted.forEach(({ path }) => refuse(new Refusal(say("page-fixed-task", { path }))));
  if (files.length > unwanted.length) await restoreFiles(files.filter((it) => !unwanted.includes(it)));
}

/** It has no `accept`: an iPad would then not let a `.rhai` file be chosen. */
const chooser = Object.assign(element("input", ""), { type: "file", multiple: true, hidden: true, id: "file-chooser" });

export const chooseFiles = () => chooser.click();

export function acceptDrops() {
  const cover = Object.assign(element("div", "drop-cover"), { hidden: true });
  document.body.append(chooser, cover);
  chooser.addEventListener("change", () => {
    const chosen = [...chooser.files ?? []];
    chooser.value = "";
    receive(chosen);
  });
  /** @type {(type: "dragover" | "drop", act: (files: File[]) => void) => void} The editor would paste the file's text. */
  const intercept = (type, act) => addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    act([...event.dataTransfer.files]);
  }, { capture: true });
  intercept("dragover", () => cover.hidden && Object.assign(cover, { hidden: false, textContent: say("page-drop-here") }));
  intercept("drop", (files) => {
    cover.hidden = true;
    receive(files);
  });
  for (const type of ["dragleave", "pointermove"]) cover.addEventListener(type, () => (cover.hidden = true));
}
