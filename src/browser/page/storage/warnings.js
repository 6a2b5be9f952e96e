// Guards against losing work: says when it cannot be stored, and offers what is stored under another title.

import { Failure } from "../../../workbench/page/failure.js";
import { button, element, withCode } from "../../../workbench/page/widgets.js";
import { say } from "../../../workbench/page/words.js";
import { showMessage } from "../messages.js";
import { handout } from "../tasks.js";
import { allWorkspaces, recordsOf } from "./database.js";
import { downloadBackup } from "./downloading.js";
import { isHidden } from "./names.js";
import { restoreFiles } from "./restoring.js";
import { isAtRisk, notDownloaded, noteOffered, onWorkspace, ownFiles, starterOf, storageError, wasOffered, workspaceKey } from "./workspace.js";

/** @returns {import("../../../workbench/page/notices.js").Notice[]} */
export function storageNotices() {
  if (!storageError) return [];
  const text = storageError instanceof Failure ? storageError.message : storageError.name === "VersionError" ? say("page-newer-storage") : say("page-cannot-store");
  const parts = () => [element("p", "", ...withCode(text)), button(say("page-backup"), downloadBackup)];
  return [[text, () => Object.assign(element("div", "notice event not-kept", ...parts()), { role: "alert" })]];
}

/** The other workspaces in which the student has written something, each with its files. */
export async function otherWork() {
  const others = (await allWorkspaces()).filter((it) => it.key !== workspaceKey());
  const all = await Promise.all(others.map(async (workspace) => {
    const records = await recordsOf(workspace.key).catch(() => []);
    return { workspace, files: records.flatMap(({ path, text, savedAt }) => (text === null ? [] : { path, text, savedAt })) };
  }));
  return all.filter((it) => it.files.some((file) => !isHidden(file.path)));
}

/** A teacher who corrects the title or moves the folder makes a page with a workspace of its own. */
export async function offerRelatedWork() {
  if (!handout || wasOffered() || ownFiles().some((it) => !isHidden(it.path))) return;
  const classes = (await otherWork()).filter((it) => it.workspace.task === null);
  const related = classes.find((it) => it.workspace.folder === handout?.folder) ?? classes.find((it) => it.files.some((file) => starterOf(file.path) !== null));
  if (!related) return;
  const accept = () => {
    close();
    restoreFiles(related.files, { isDownloaded: false });
  };
  const close = showMessage(() => [say("page-offer", { title: related.workspace.title }), " ", button(say("page-bring-in"), accept, "primary")], { onClose: noteOffered });
}

addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());

// Firefox asks the student, so this waits until they have written something.
const firstEdit = new AbortController();
onWorkspace(() => {
  if (notDownloaded().length === 0) return;
  firstEdit.abort();
  navigator.storage?.persist?.().catch(() => false);
}, firstEdit.signal);
