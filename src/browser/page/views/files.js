// The student's files, their backup and versions, and their work on other tasks.

import { keyed, redraw } from "../../../workbench/page/job.js";
import { button, card, element, phrase } from "../../../workbench/page/widgets.js";
import { say } from "../../../workbench/page/words.js";
import { focusEditor, openFile } from "../code-pane.js";
import { askForText, confirm } from "../dialog.js";
import { unpack } from "../packed.js";
import { handInPaths, rulesPath, task } from "../project.js";
import { downloadBackup, downloadBackupOf, downloadFile } from "../storage/downloading.js";
import { chooseFiles } from "../storage/dropping.js";
import { showScriptLink } from "../storage/links.js";
import { NOTEBOOK, freeName, isGoodName, isHidden, isSameName, isScript } from "../storage/names.js";
import { namesView, offerText, restoreFiles, timeText } from "../storage/restoring.js";
import { otherWork } from "../storage/warnings.js";
import { isTeachers, notDownloaded, onWorkspace, paths, replaceText, savedAt, setText, starterOf, textOf } from "../storage/workspace.js";
import { versionsPanel } from "./versions.js";

/** @type {(title: string, suggestion: string) => Promise<string | null>} The ending of the suggestion is added if it is left out. */
async function askForName(title, suggestion) {
  const ending = suggestion.slice(suggestion.lastIndexOf("."));
  const complete = (/** @type {string} */ typed) => (typed.endsWith(ending) ? typed : typed + ending).normalize("NFC");
  /** @param {string} typed */
  const problemWith = (typed) => {
    const path = paths().find((it) => isSameName(it, complete(typed)));
    return path ? phrase("page-name-taken", { path }) : isGoodName(complete(typed)) ? null : phrase("page-bad-name");
  };
  const typed = await askForText(title, { label: say("page-name"), value: suggestion, problemWith });
  return typed ? complete(typed) : null;
}

async function create() {
  const path = await askForName(say("page-new"), freeName("script.rhai", paths()));
  if (!path) return;
  setText(path, starterOf(handInPaths()[0]) ?? task?.starters[0]?.text ?? "");
  openFile(path);
  focusEditor();
}

/** @param {string} path */
async function rename(path) {
  const name = await askForName(say("page-rename"), path);
  if (!name) return;
  setText(name, textOf(path));
  openFile(name);
  await replaceText(path, null);
}

/** @param {string} path */
async function remove(path) {
  if (await confirm(phrase("page-delete-question", { path }), say("page-delete"))) await replaceText(path, null);
}

/** @type {(path: string, text: string, origin: string) => Promise<void>} */
async function offerAndOpen(path, text, origin) {
  const target = await offerText({ path, text }, origin);
  if (target) openFile(target);
}

/** @param {string} path Gives its buttons' words and actions. A file that the task needs keeps its name. */
function actionsFor(path) {
  const [starter, handedIn] = [starterOf(path), handInPaths()];
  const isSpare = starter === null && !isTeachers(path) && path !== rulesPath;
  /** @type {[isOffered: boolean, text: Node | string, act: () => void][]} */
  const all = [
    [true, say("page-download"), () => downloadFile(path)],
    [isScript(path) && !isTeachers(path), say("page-link"), () => showScriptLink(path)],
    [starter !== null && starter !== textOf(path), say("page-reset"), () => offerAndOpen(path, starter ?? "", say("page-from-starter"))],
    [isSpare && isScript(path) && handedIn.length === 1, phrase("page-use-as", { path: handedIn[0] ?? "" }), () => offerAndOpen(handedIn[0], textOf(path) ?? "", say("page-from-file"))],
    [isSpare, say("page-rename"), () => rename(path)],
    [isSpare, say("page-delete"), () => remove(path)],
  ];
  return all.flatMap(([isOffered, text, act], index) => (isOffered ? keyed(`${index} ${path}`, button(text, act, "quiet")) : []));
}

/** @param {string} path */
function fileRow(path) {
  const tags = [
    handInPaths().includes(path) ? element("span", "tag good", say("page-is-handed-in")) : "",
    starterOf(path) === textOf(path) ? element("span", "tag", say("page-is-starter")) : "",
    notDownloaded().includes(path) ? element("span", "tag bad", say("page-not-downloaded")) : "",
  ];
  const row = element("li", "", keyed(`open ${path}`, button(element("code", "", path), () => openFile(path), "quiet name")),
    element("span", "tags", ...tags), element("span", "actions", ...actionsFor(path)));
  row.dataset.path = path;
  return row;
}

function otherWorkPanel() {
  const list = element("ul", "file-list other-work");
  const root = Object.assign(card(say("page-other-work"), list), { hidden: true });
  otherWork().then((all) => {
    root.hidden = all.length === 0;
    list.append(...all.map(({ workspace: { key, title, task: name }, files }) => {
      const scripts = files.filter((it) => !isHidden(it.path));
      return element("li", "",
        element("span", "tags", element("strong", "", title), ...namesView(scripts.map((it) => it.path)), element("span", "aside", timeText(Math.max(...scripts.map((it) => it.savedAt))))),
        element("span", "actions", button(say("page-download"), () => downloadBackupOf({ workspace: key, title, task: name, files }), "quiet"),
          button(say("page-bring-in"), () => restoreFiles(files, { isDownloaded: false }), "quiet")));
    }));
  });
  return root;
}

/** @type {Promise<string> | undefined} */
let licences;

function licencesView() {
  const text = Object.assign(element("pre", ""), { tabIndex: 0 });
  const root = element("details", "licences aside", element("summary", "", say("page-licences")), text);
  root.addEventListener("toggle", async () => (text.textContent = await (licences ??= unpack("sakusen-licences").text())));
  return root;
}

/** @type {import("../../../workbench/page/router.js").View} It has the name of the desktop's picker, which other views link to. */
export const filesView = {
  name: "scripts",
  title: () => say("page-files"),
  mount(root, signal) {
    const [own, given, pending] = [element("ul", "file-list"), element("ul", "file-list"), element("p", "not-downloaded")];
    const [givenCard, risk] = [card(say("page-teachers-files"), given), element("p", "aside", say("page-may-be-deleted"))];
    navigator.storage?.persisted?.().then((is) => is && risk.replaceChildren(say("page-is-persistent")), () => {});
    root.append(
      card(say("page-your-files"), own, element("div", "toolbar", button(say("page-new"), create), button(say("page-add"), chooseFiles)), element("p", "aside", say("page-drop-advice"))),
      card(say("page-backup-title"), element("p", "", say("page-backup-advice")), pending, button(say("page-backup"), downloadBackup, "backup"), risk),
      versionsPanel(signal), givenCard, otherWorkPanel(), licencesView());
    let drawn = "";
    const draw = () => {
      const changed = notDownloaded();
      const state = JSON.stringify([paths().map((it) => [it, savedAt(it) === null]), changed]);
      if (state === drawn) return;
      drawn = state;
      redraw(own, ...paths().filter((it) => !isTeachers(it)).map(fileRow));
      redraw(given, ...paths().filter(isTeachers).map(fileRow));
      givenCard.hidden = given.children.length === 0;
      pending.replaceChildren(...(changed.length === 0 ? [`✓ ${say("page-all-downloaded")}`] : [say("page-list-not-downloaded"),
        ...namesView(changed.filter((it) => it !== NOTEBOOK)), " ", changed.includes(NOTEBOOK) ? element("span", "tag", say("page-notebook")) : ""]));
    };
    onWorkspace(draw, signal);
    return draw;
  },
};
