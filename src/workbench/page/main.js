// The page's shell: the bar, the notices, and the view that the address names.

import { MOST_NAMED, checkScripts, checked, scriptsToCheck } from "./checks.js";
import { moveFromBrowser } from "./migration.js";
import { drawNotices } from "./notices.js";
import { numeron } from "./numeron/view.js";
import { picker } from "./picker.js";
import { forgetPlaces, go, linkTo, remount, startRouter } from "./router.js";
import { news, receiveNews, refreshFiles, scriptFor } from "./scripts.js";
import { openStore } from "./store.js";
import { ask, listen } from "./transport.js";
import { VIEWS } from "./views.js";
import { button, element, link, phrase, toast } from "./widgets.js";
import { chooseLanguage, hello, say } from "./words.js";

/** @import { News, ScriptNews } from "./replies.js" */

const [bar, notices, container] = ["bar", "notices", "view"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const tabs = new Map(VIEWS.map((view) => [view, link("", "", "tab")]));
const [nav, scriptsLink] = [element("nav", ""), link("", linkTo(picker.name), "loaded")];
const languageButton = button("", switchLanguage, "quiet language");
let current = picker;
let isGone = false;
/** @type {string[]} The scripts that were loaded when the program went. It forgets them if it cannot write to the folder. */
let lostScripts = [];

const otherLanguage = () => (hello.language === "ja" ? "en" : "ja");

async function switchLanguage() {
  await chooseLanguage(otherLanguage());
  document.getElementById("toast")?.replaceChildren();
  checkScripts(draw);
  remount();
}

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

function draw() {
  for (const [view, tab] of tabs) {
    Object.assign(tab, { href: linkTo(view.name), ariaCurrent: view === current ? "page" : null });
    if (tab.textContent !== view.title()) tab.textContent = view.title();
  }
  scriptsLink.replaceChildren(news.scripts.length > 0 ? element("code", "", loadedNames()) : say("no-script"));
  Object.assign(scriptsLink, { title: say("choose-script"), ariaCurrent: current === picker ? "page" : null });
  scriptsLink.classList.toggle("bad", news.scripts.some((it) => markOf(it).includes("✗")));
  Object.assign(languageButton, { textContent: say("other-language"), lang: otherLanguage() });
  nav.ariaLabel = say("views");
  document.title = `${current.title()} · ${say("title")}`;
  container.classList.toggle("stale", isGone);
  drawNotices(notices, isGone);
}

/** @param {News["game"] | null} before Unless this is the first news. */
function followGame(before) {
  const { name, version, load_error } = news.game;
  if (sessionStorage.getItem("game") !== name) forgetPlaces();
  sessionStorage.setItem("game", name);
  const isMended = before?.load_error && !load_error;
  if (!before || (before.name === name && before.version === version && !isMended)) return;
  if (before.name === name) toast(phrase("reloaded", { script: name }));
  else go(current.name, {}, { replace: true });
  refreshFiles();
  remount();
}

/** @param {News} latest */
function onNews(latest) {
  const [isFirst, before, gameBefore] = [news.revision === "", news.scripts, news.game];
  receiveNews(latest);
  followGame(isFirst ? null : gameBefore);
  const saved = latest.scripts.find((it) => before.some((old) => old.name === it.name && old.version && it.version && old.version !== it.version));
  if (saved) toast(phrase("reloaded", { script: saved.name }));
  checkScripts(draw);
  if (latest.scripts.length === 0) loadAgain(lostScripts);
  lostScripts = [];
  if (!isFirst) return draw();
  startRouter(container, VIEWS, usualView, (view) => {
    current = view;
    draw();
  });
}

/** @param {string[]} scripts One that the program no longer offers is left out. */
async function loadAgain(scripts) {
  for (const script of scripts) await ask("load", { script }).catch(() => {});
}

/** @param {boolean} isThere */
function onPresence(isThere) {
  isGone = !isThere;
  if (isGone) lostScripts = news.scripts.map((it) => it.name);
  draw();
}

await chooseLanguage();
await Promise.all([refreshFiles(), openStore().then(moveFromBrowser)]);
addEventListener("focus", refreshFiles);
nav.append(...[...tabs].filter(([view]) => !view.unlisted).map(([, tab]) => tab));
const icon = Object.assign(element("img", ""), { src: "files/workbench/page/icon.svg", alt: "" });
bar.append(element("h1", "brand", icon, "Sakusen"), nav, scriptsLink, languageButton);
listen({ onNews, onPresence });
