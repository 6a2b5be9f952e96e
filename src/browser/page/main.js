// Starts the one-file page: the workbench's shell, with an editor beside the views.

import { programNotices } from "../../workbench/page/notices.js";
import { numeron } from "../../workbench/page/numeron/view.js";
import { score } from "../../workbench/page/score/view.js";
import { followScript } from "../../workbench/page/score/scorer.js";
import { news, refreshFiles } from "../../workbench/page/scripts.js";
import { byId, startShell } from "../../workbench/page/shell.js";
import { openStore } from "../../workbench/page/store.js";
import { VIEWS } from "../../workbench/page/views.js";
import { local, session } from "../../workbench/page/web-storage.js";
import { element } from "../../workbench/page/widgets.js";
import { chooseLanguage, hello, preferWords, say } from "../../workbench/page/words.js";
import { createBar } from "./bar.js";
import { codePane, openFirstFile, relabelCode } from "./code-pane.js";
import { messageNotices, onMessages } from "./messages.js";
import { movePanel } from "./move-panel.js";
import { openTask, refreshTask, taskFailure, titleOfTask } from "./project.js";
import { prompt } from "./prompt.js";
import { splitter } from "./splitter.js";
import { acceptDrops } from "./storage/dropping.js";
import { sharedScript } from "./storage/links.js";
import { restoreFiles } from "./storage/restoring.js";
import { thinHistoryAsItGrows } from "./storage/thinning.js";
import { offerRelatedWork, storageNotices } from "./storage/warnings.js";
import { onWorkspace } from "./storage/workspace.js";
import { handout } from "./tasks.js";
import { filesView } from "./views/files.js";
import { taskView } from "./views/task.js";

/** @import { View } from "../../workbench/page/router.js" */

const VIEWS_OF_ANY_GAME = ["task", "score", "debug", "prompt", "scripts"];

/** @param {View} view */
function hasTab(view) {
  if (taskFailure) return view === taskView || view === filesView;
  return VIEWS_OF_ANY_GAME.includes(view.name) || news.assignment.games.includes(view === numeron ? "numeron" : "board");
}

function firstLanguage() {
  return session.getItem("language") ?? local.getItem("language") ?? handout?.language ?? (navigator.language.startsWith("ja") ? "ja" : "en");
}

async function onLanguage() {
  local.setItem("language", hello.language);
  await refreshTask();
  relabelCode();
}

async function start() {
  preferWords("autosave-");
  await chooseLanguage(firstLanguage());
  const incoming = await openTask();
  // `hello.folder` now names the workspace.
  await chooseLanguage();
  const [bar, move, divider] = [createBar(), movePanel(), splitter(byId("panes"))];
  byId("code").append(codePane(), move.root);
  byId("code").after(divider);
  await Promise.all([openFirstFile(), refreshFiles(), openStore()]);
  /** @type {View | null} */
  let shown = null;

  /** @param {View} current */
  function draw(current) {
    byId("starting")?.remove();
    bar.draw();
    move.draw();
    divider.ariaLabel = say("page-resize");
    if (current !== shown) byId("scroller").scrollTop = 0;
    shown = current;
  }

  const shell = startShell({
    views: [taskView, score, ...VIEWS.filter((it) => it !== score), prompt, filesView, sharedScript],
    usualView: () => taskView,
    title: titleOfTask,
    notices: () => [...storageNotices(), ...messageNotices(), ...programNotices(false)],
    hasTab, draw, onLanguage,
  });
  byId("views").prepend(shell.nav);
  bar.place(byId("bar"), shell);
  onWorkspace(shell.draw);
  onMessages(shell.draw);
  followScript("");
  thinHistoryAsItGrows();
  acceptDrops();
  await (incoming.length > 0 ? restoreFiles(incoming) : offerRelatedWork());
}

start().catch((error) => {
  byId("starting")?.querySelector("progress")?.replaceWith(element("strong", "bad", error.message));
  throw error;
});
