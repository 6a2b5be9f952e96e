// The view in which scripts are chosen, or the starters written.

import { files, news, onFiles, onNews, refreshFiles, scriptFor } from "./scripts.js";
import { ask } from "./transport.js";
import { button, card, element, failureView, phrase } from "./widgets.js";
import { hello, say } from "./words.js";

/** @param {import("./replies.js").ScriptNews} script */
function tags({ load_error, games }) {
  const state = load_error ? element("span", "tag bad", `✗ ${say("is-broken")}`) : element("span", "tag good", say("is-loaded"));
  return [state, ...games.map((it) => element("span", "tag", it === "board" ? news.game.title : say("plays-numeron")))];
}

/** @type {import("./router.js").View} */
export const picker = {
  name: "scripts",
  title: () => say("scripts"),
  unlisted: true,
  mount(root, signal) {
    const [list, problem] = [element("ul", "files"), element("div", "")];
    /** @type {(name: "load" | "unload" | "write-starters", params?: object) => void} */
    const act = (name, params) => {
      ask(name, params).then(() => problem.replaceChildren(), (error) => problem.replaceChildren(failureView(error))).then(refreshFiles);
    };
    /** @param {string} script */
    const row = (script) => {
      const loaded = news.scripts.find((it) => it.name === script);
      const toggle = button(loaded ? say("unload") : say("load"), () => act(loaded ? "unload" : "load", { script }));
      toggle.dataset.script = script;
      const isInUse = !loaded || loaded.games.every((it) => scriptFor(it) === loaded);
      const use = isInUse ? "" : button(say("use-script"), () => act("load", { script }), "quiet");
      return element("li", "", element("code", "", script), element("span", "tags", ...(loaded ? tags(loaded) : []), use), toggle);
    };
    const draw = () => {
      const names = [...new Set([...files.scripts, ...news.scripts.map((it) => it.name)])].sort();
      const focused = document.activeElement instanceof HTMLElement && document.activeElement.dataset.script;
      list.replaceChildren(...(names.length > 0 ? names.map(row) : [element("li", "aside", say("picker-empty"))]));
      [...list.querySelectorAll("button")].find((it) => it.dataset.script === focused)?.focus();
    };
    root.append(
      card(say("choose-script"), element("p", "", say("picker-intro")),
        element("p", "aside", phrase("picker-folder", { folder: hello.folder })), list, problem),
      card(say("starters-title"), element("p", "", say("starters-intro")),
        button(say("write-starters"), () => act("write-starters"), "primary")));
    onNews(draw, signal);
    onFiles(draw, signal);
    refreshFiles();
    return draw;
  },
};
