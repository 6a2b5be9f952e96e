// The plain page's choice of task: a built-in assignment, a shipped game, or a file of the student's own.

import { jobSlot } from "../../../workbench/page/job.js";
import { button, element, link } from "../../../workbench/page/widgets.js";
import { say } from "../../../workbench/page/words.js";
import { taskName } from "../project.js";
import { allWorkspaces } from "../storage/database.js";
import { chooseFiles } from "../storage/dropping.js";
import { addressOf, parseTask } from "../tasks.js";

/** @type {(heading: string, choices: HTMLElement[]) => HTMLElement[]} */
const group = (heading, choices) => [element("h3", "", heading), element("div", "toolbar", ...choices)];

/** @type {(name: string, title: string) => HTMLElement} */
const choice = (name, title) => Object.assign(link(title, addressOf(name), "button"), { ariaCurrent: name === taskName ? "true" : null });

/** @param {AbortSignal} signal */
export function taskChooser(signal) {
  const [job, list] = [jobSlot(signal), element("div", "")];
  const root = element("details", "task-chooser", element("summary", "", say("page-other-task")), list, job.status);
  root.addEventListener("toggle", () => root.open && job.start(async (request) => {
    const [shipped, stored] = await Promise.all([request("shipped-tasks", {}, { isQuick: true }), allWorkspaces()]);
    const dropped = stored.flatMap(({ task, title }) => (task && parseTask(task).kind === "file" ? choice(task, title || parseTask(task).subject) : []));
    list.replaceChildren(
      ...group(say("page-assignments"), shipped.filter((it) => !it.is_rules).map((it) => choice(it.name, it.title))),
      ...group(say("page-games"), shipped.filter((it) => it.is_rules).map((it) => choice(`rules:${it.name}`, it.title))),
      ...group(say("page-own-tasks"), [...dropped, button(say("page-open-task-file"), chooseFiles)]));
  }));
  return root;
}
