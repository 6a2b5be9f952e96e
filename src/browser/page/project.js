// Opens the task: gives its files and the student's to the core, and asks the core what the task is.

import { Failure } from "../../workbench/page/failure.js";
import { news } from "../../workbench/page/scripts.js";
import { say } from "../../workbench/page/words.js";
import { ask, onFileWritten, openProject } from "./engine/transport.js";
import { addStarters, allStored, allTexts, noteOpened, noteWritten, openWorkspace, updateStarters, workspaceKey } from "./storage/workspace.js";
import { HANDOUT_FORMAT, chosenTask, handout, keyOfClass, keyOfTask, parseTask } from "./tasks.js";

/** @type {import("../../workbench/page/replies.js").TaskReply | null} Null if the task does not load. */
export let task = null;
/** @type {Failure | null} */
export let taskFailure = null;
/** @type {string | null} Null in a class's page. */
export let taskName = null;
/** @type {string | null} The rules file, if the task is only that. The student may edit it. */
export let rulesPath = null;

/** The names of the files that are handed in. */
export const handInPaths = () => handout?.starters ?? task?.starters.map((it) => it.path) ?? [];

export const titleOfTask = () => task?.title ?? handout?.title ?? parseTask(taskName ?? "").subject;

/** @param {string} starter A shipped one ends its opening comment with commands for a terminal, which the page lacks. */
const withoutCommands = (starter) => starter.replace(/^\/\/\n(\/\/ {3}sakusen .*\n)+/m, "");

/** Asks for the task in the page's language. Starters that are untouched follow that language. */
export async function refreshTask() {
  if (taskFailure) return;
  task = await ask("task");
  if (!handout) updateStarters(task.starters.map((it) => [it.path, withoutCommands(it.text)]));
}

/** @param {string[]} changed The core reads an assignment only when it opens, and a task that failed may have needed any of these. */
export async function reopenIfNeeded(changed) {
  const isNeeded = taskFailure ? changed.length > 0 : changed.includes(news.assignment.name ?? "");
  if (isNeeded && await allStored()) location.reload();
}

/** @param {import("./tasks.js").Handout} given */
async function openClass(given) {
  if (given.format !== HANDOUT_FORMAT) throw new Error(say("page-newer-class"));
  const files = Object.entries(given.files);
  const teachers = files.filter(([path]) => !given.starters.includes(path));
  const incoming = await openWorkspace({ key: keyOfClass(given), teachers, storesStarters: false });
  const starters = given.starters.map((path) => /** @type {[string, string]} */ ([path, withoutCommands(given.files[path])]));
  return { incoming, settings: async () => ({ starters, assignment: given.assignment, game: null }) };
}

async function openChosenTask() {
  taskName = await chosenTask();
  const { kind, subject } = parseTask(taskName);
  // A dropped assignment may name the student's own files as its starters, so those must be stored.
  const incoming = await openWorkspace({ key: keyOfTask(taskName), teachers: [], storesStarters: kind === "file" });
  const settings = async () => {
    const rules = kind === "rules" ? await ask("shipped-rules", { name: subject }) : null;
    const game = rules?.path ?? (subject.endsWith(".rhai") ? subject : null);
    return { starters: /** @type {[string, string][]} */ (rules ? [[rules.path, rules.text]] : []), assignment: game ? null : subject, game };
  };
  return { incoming, settings };
}

/** Gives the files that were dropped for this task while the page showed another. */
export async function openTask() {
  const { incoming, settings } = await (handout ? openClass(handout) : openChosenTask());
  onFileWritten(noteWritten);
  try {
    const { starters, assignment, game } = await settings();
    rulesPath = game;
    addStarters(starters);
    await openProject({ files: allTexts(), assignment, game, folder: workspaceKey() });
    await refreshTask();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // The student must still be able to mend their files, and to download them.
    taskFailure = error;
    await openProject({ files: allTexts(), assignment: null, game: null, folder: workspaceKey() });
  }
  if (task) noteOpened({ title: task.title, folder: handout?.folder ?? null, task: taskName });
  return incoming;
}
