// Numeron: four parts under one tab.

import { go, lastPlace, linkTo, rememberPlace } from "../router.js";
import { news, onNewVersion, scriptFor } from "../scripts.js";
import { element, field, link, playerSelect } from "../widgets.js";
import { say } from "../words.js";
import { duel } from "./duel.js";
import { oneSecret } from "./secret.js";
import { sweep } from "./sweep.js";
import { tree } from "./tree.js";

/**
 * @typedef {object} PartState
 * @property {string} player
 * @property {string} version Changes when the player, or its script, does.
 * @property {URLSearchParams} place
 * @property {(change: import("../router.js").Place, options?: { replace?: boolean }) => void} move Goes to a place that differs by this.
 * @property {(part: string, more?: import("../router.js").Place) => string} linkToPart
 */

/** @typedef {(root: HTMLElement, signal: AbortSignal) => (current: PartState) => void} Part As a view's `mount`. */

/** @type {Record<string, Part>} */
const PARTS = { duel, sweep, tree, secret: oneSecret };

/** @type {import("../router.js").View} */
export const numeron = {
  name: "numeron",
  title: () => say("numeron-tab"),
  mount(root, signal) {
    const tabs = Object.keys(PARTS).map((name) => ({ name, tab: link(say(`numeron-${name}`), "", "tab") }));
    const players = playerSelect("numeron", (player) => go("numeron", { part, player, secret: place.get("secret") }), signal);
    const [chooser, body] = [field("", players.list), element("div", "stack")];
    root.append(element("div", "card parts", element("nav", "", ...tabs.map((it) => it.tab)), chooser), body);
    let [part, place, life] = ["", new URLSearchParams(), new AbortController()];
    /** @type {ReturnType<Part>} */
    let showPart = () => {};
    signal.addEventListener("abort", () => life.abort());

    const show = () => {
      const wanted = tabs.find((it) => it.name === place.get("part"))?.name ?? "duel";
      if (wanted !== part) {
        life.abort();
        [part, life] = [wanted, new AbortController()];
        body.replaceChildren();
        showPart = PARTS[part](body, life.signal);
      }
      const player = place.get("player") ?? scriptFor("numeron")?.name ?? "minimax";
      /** @type {PartState["linkToPart"]} */
      const linkToPart = (name, more) => linkTo("numeron", { part: name, player: place.get("player"), ...more });
      // The address is all that holds a duel, so its tab leads back to one that is under way.
      if (part === "duel") rememberPlace("duel", place.has("steps") ? location.hash : "");
      const linkOfTab = (/** @type {string} */ name) => (name === "duel" && lastPlace("duel")) || linkToPart(name);
      for (const { name, tab } of tabs) Object.assign(tab, { href: name === part ? location.hash : linkOfTab(name), ariaCurrent: name === part ? "page" : null });
      chooser.children[0].textContent = part === "duel" ? say("numeron-opponent") : say("numeron-player");
      players.choose(player);
      showPart({
        player, place, linkToPart,
        version: `${player} ${news.scripts.find((it) => it.name === player)?.version ?? news.other_saves}`,
        move: (change, options) => go("numeron", { ...Object.fromEntries(place), ...change }, options),
      });
    };
    onNewVersion(show, signal);
    return (latest) => {
      place = latest;
      show();
    };
  },
};
