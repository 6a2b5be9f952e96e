// The place is the address's fragment, `#/view?key=value`, so Back, Forward and reload keep it.

import { session } from "./web-storage.js";

/**
 * @typedef {object} View
 * @property {string} name In the address.
 * @property {() => string} title
 * @property {boolean} [unlisted] Whether it has no tab.
 * @property {(root: HTMLElement, signal: AbortSignal) => (place: URLSearchParams) => void} mount
 *   Fills `root`, and gives a function that is called with the first place and with each later one.
 *   The signal ends when the reader leaves the view, or when the language or the rules change.
 */

/** @typedef {Record<string, string | number | null | undefined>} Place What is null is left out. */

/** @type {{ view: View, show: (place: URLSearchParams) => void, life: AbortController } | null} */
let mounted = null;
/** @type {(remount?: boolean) => void} */
let follow = () => {};
/** @type {Map<string, string>} Where the reader last was in each view. */
const lastPlaces = new Map(JSON.parse(session.getItem("places") ?? "[]"));

/**
 * @param {string} view
 * @param {Place} [place] Unless given, where the reader last was in that view.
 */
export function linkTo(view, place) {
  if (!place) return lastPlace(view) ?? `#/${view}`;
  const pairs = Object.entries(place).filter(([, value]) => value !== null && value !== undefined && value !== "");
  const query = pairs.map(([key, value]) => `${key}=${encodeURIComponent(String(value)).replaceAll("%2F", "/")}`);
  return `#/${view}${query.length > 0 ? "?" : ""}${query.join("&")}`;
}

/** @param {string} view Or a part of one. */
export const lastPlace = (view) => lastPlaces.get(view);

/**
 * @param {string} view Or a part of one.
 * @param {string} link Where its tab leads from now on.
 */
export function rememberPlace(view, link) {
  session.setItem("places", JSON.stringify([...lastPlaces.set(view, link)]));
}

/**
 * @param {string} view
 * @param {Place} [place]
 * @param {{ replace?: boolean }} [options] With `replace`, Back does not stop at the place that is left.
 */
export function go(view, place, { replace = false } = {}) {
  const link = linkTo(view, place);
  if (replace) location.replace(link);
  else location.assign(link);
  follow();
}

/** Sends every tab back to its start, since a place in one game means nothing in another. */
export function forgetPlaces() {
  lastPlaces.clear();
  session.removeItem("places");
}

/** Builds the view afresh, at the same place. */
export function remount() {
  follow(true);
}

/**
 * @param {HTMLElement} container
 * @param {View[]} views
 * @param {() => View} usual The view for an address that names none.
 * @param {(view: View) => void} onPlace
 */
export function startRouter(container, views, usual, onPlace) {
  /** @type {string | null} */
  let shown = null;
  follow = (afresh = false) => {
    if (location.hash === shown && !afresh) return;
    const [, name, query] = /^#\/([\w-]+)\??(.*)$/.exec(location.hash) ?? [];
    const view = views.find((it) => it.name === name);
    if (!view) return go(usual().name, {}, { replace: true });
    shown = location.hash;
    rememberPlace(view.name, shown);
    if (afresh || mounted?.view !== view) {
      mounted?.life.abort();
      const [life, root] = [new AbortController(), document.createElement("div")];
      root.className = `view view-${view.name}`;
      container.replaceChildren(root);
      mounted = { view, life, show: view.mount(root, life.signal) };
    }
    onPlace(view);
    mounted.show(new URLSearchParams(query));
  };
  addEventListener("hashchange", () => follow());
  follow();
}
