// The page of `sakusen web`: the shell, with the scripts that the student edits in their own editor.

import { MOST_NAMED, checked, scriptsToCheck } from "./checks.js";
import { moveFromBrowser } from "./migration.js";
import { programNotices, scriptNotices } from "./notices.js";
import { numeron } from "./numeron/view.js";
import { picker } from "./picker.js";
import { linkTo } from "./router.js";
import { news, refreshFiles, scriptFor } from "./scripts.js";
import { brandView, byId, startShell } from "./shell.js";
import { openStore } from "./store.js";
import { ask } from "./transport.js";
import { VIEWS } from "./views.js";
import { element, link, phrase, toast } from "./widgets.js";
import { chooseLanguage, say } from "./words.js";

/** @import { News, ScriptNews } from "./replies.js" */

const scriptsLink = link("", linkTo(picker.name), "loaded");
let isGone = false;
/** @type {string[]} The scripts that were loaded when the program went. It forgets them if it cannot write to the folder. */
let lostScripts = [];

function usualView() {
  if (news.scripts.length === 0) return picker;
  return scriptFor("numeron") && !scriptFor("board") ? numeron : VIEWS[0];
}

/** @param {ScriptNews} script A tick says that it has played the games of `check` without a fault. */
function markOf(script) {
  if (script.load_error || checked(script)?.fault) return "✗ ";
  if (checked(script)) return "✓ ";
  return !script.version || scriptsToCheck().includes(script) ? "… " : "";
}

/** Of many scripts, only the latest is named. */
function loadedNames() {
  const names = news.scripts.toReversed().map((it) => markOf(it) + it.name);
  return names.length > MOST_NAMED ? `${names[0]}  +${names.length - 1}` : names.join("  ");
}

/** @param {import("./router.js").View} current */
function draw(current) {
  scriptsLink.replaceChildren(news.scripts.length > 0 ? element("code", "", loadedNames()) : say("no-script"));
  Object.assign(scriptsLink, { title: say("choose-script"), ariaCurrent: current === picker ? "page" : null });
  scriptsLink.classList.toggle("bad", news.scripts.some((it) => markOf(it).includes("✗")));
  byId("view").classList.toggle("stale", isGone);
}

/** @param {News} before */
function onNews({ game, scripts }) {
  const areRulesSaved = game.name === news.game.name && (game.version !== news.game.version || (game.load_error && !news.game.load_error));
  const saved = news.scripts.find((it) => scripts.some((old) => old.name === it.name && old.version && it.version && old.version !== it.version));
  if (saved || areRulesSaved) toast(phrase("reloaded", { script: saved?.name ?? game.name }));
  if (news.scripts.length === 0) loadAgain(lostScripts);
  lostScripts = [];
}

/** @param {string[]} scripts One that the program no longer offers is left out. */
async function loadAgain(scripts) {
  for (const script of scripts) await ask("load", { script }).catch(() => {});
}

/** @param {boolean} isThere */
function onPresence(isThere) {
  isGone = !isThere;
  if (isGone) lostScripts = news.scripts.map((it) => it.name);
}

await chooseLanguage();
await Promise.all([refreshFiles(), openStore().then(moveFromBrowser)]);
addEventListener("focus", refreshFiles);
const { nav, languageButton } = startShell({
  views: [...VIEWS, picker], usualView, draw, onNews, onPresence,
  title: () => say("title"),
  notices: () => [...programNotices(isGone), ...scriptNotices()],
});
byId("bar").append(brandView(), nav, scriptsLink, languageButton);
