// What both hosts' pages have around a view: the tabs, the notices, the language, and following the news.

import { checkScripts } from "./checks.js";
import { drawNotices } from "./notices.js";
import { forgetPlaces, go, linkTo, remount, startRouter } from "./router.js";
import { news, receiveNews, refreshFiles } from "./scripts.js";
import { listen } from "./transport.js";
import { session } from "./web-storage.js";
import { button, element, link } from "./widgets.js";
import { chooseLanguage, hello, say } from "./words.js";

/** @import { News } from "./replies.js" */
/** @import { View } from "./router.js" */

/**
 * What a host adds.
 * @typedef {object} Front
 * @property {View[]} views In the order of their tabs.
 * @property {() => View} usualView The one for an address that names none.
 * @property {(view: View) => boolean} [hasTab] Whether a view that is not `unlisted` is of use now.
 * @property {() => string} title
 * @property {() => import("./notices.js").Notice[]} notices
 * @property {(current: View) => void} draw Called after any news, and any change of place or language.
 * @property {(before: News) => void} [onNews] Called once `news` is the latest.
 * @property {(isThere: boolean) => void} [onPresence]
 * @property {() => Promise<void>} [onLanguage] Called before the page is drawn in another language.
 */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export function brandView() {
  const src = document.querySelector("link[rel=icon]")?.getAttribute("href");
  return element("h1", "brand", Object.assign(element("img", ""), { src, alt: "" }), element("span", "", "Sakusen"));
}

const otherLanguage = () => (hello.language === "ja" ? "en" : "ja");

/** @param {Front} front Gives the parts for the front to place, and a function that draws everything again. */
export function startShell(front) {
  const tabs = new Map(front.views.filter((it) => !it.unlisted).map((view) => [view, link("", "", "tab")]));
  const nav = element("nav", "", ...tabs.values());
  const languageButton = button("", switchLanguage, "quiet language");
  /** @type {View | null} Until the first news has come. */
  let current = null;

  async function switchLanguage() {
    await chooseLanguage(otherLanguage());
    await front.onLanguage?.();
    byId("toast").replaceChildren();
    checkScripts(draw);
    remount();
  }

  function draw() {
    if (!current) return;
    for (const [view, tab] of tabs) {
      const hidden = view !== current && front.hasTab?.(view) === false;
      Object.assign(tab, { href: linkTo(view.name), ariaCurrent: view === current ? "page" : null, hidden });
      if (tab.textContent !== view.title()) tab.textContent = view.title();
    }
    Object.assign(languageButton, { textContent: say("other-language"), lang: otherLanguage() });
    nav.ariaLabel = say("views");
    document.title = `${current.title()} · ${front.title()}`;
    drawNotices(byId("notices"), front.notices());
    front.draw(current);
  }

  /** @param {News["game"]} before */
  function followGame(before) {
    const { name, version, load_error } = news.game;
    if ((session.getItem("game") ?? name) !== name) forgetPlaces();
    session.setItem("game", name);
    const isMended = before.load_error && !load_error;
    if (!current || (before.name === name && before.version === version && !isMended)) return;
    if (before.name !== name) go(current.name, {}, { replace: true });
    refreshFiles();
    remount();
  }

  /** @param {News} latest */
  function onNews(latest) {
    const before = news;
    receiveNews(latest);
    followGame(before.game);
    front.onNews?.(before);
    checkScripts(draw);
    if (current) return draw();
    startRouter(byId("view"), front.views, front.usualView, (view) => {
      current = view;
      draw();
    });
  }

  // The front must have its parts before it is asked to draw them.
  queueMicrotask(() => listen({
    onNews,
    onPresence(isThere) {
      front.onPresence?.(isThere);
      draw();
    },
  }));
  return { nav, languageButton, draw };
}
