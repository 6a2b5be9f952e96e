// Notices of something that has happened, which stay until the student closes them.

import { button, element } from "../../workbench/page/widgets.js";
import { hello, say } from "../../workbench/page/words.js";

/** @type {Map<string, { number: number, make: () => HTMLElement }>} By topic. */
const messages = new Map();
const events = new EventTarget();
let count = 0;

/**
 * Gives a function that closes it.
 * @param {() => (Node | string)[]} content Called again when the language changes.
 * @param {{ isBad?: boolean, topic?: string, onClose?: () => void }} [options] It replaces an earlier message on its topic.
 */
export function showMessage(content, { isBad = false, topic = String(count), onClose } = {}) {
  const close = () => {
    messages.delete(topic);
    onClose?.();
    events.dispatchEvent(new Event("change"));
  };
  const make = () => {
    const notice = element("div", `notice event ${isBad ? "not-kept" : ""}`, element("p", "", ...content()), button(say("page-close"), close, "quiet"));
    requestAnimationFrame(() => notice.scrollIntoView({ block: "nearest" }));
    return Object.assign(notice, { role: "alert" });
  };
  messages.set(topic, { number: count++, make });
  events.dispatchEvent(new Event("change"));
  return close;
}

/** @returns {import("../../workbench/page/notices.js").Notice[]} */
export const messageNotices = () => [...messages.values()].map(({ number, make }) => [`${number} ${hello.language}`, make]);

/** @param {() => void} listener */
export const onMessages = (listener) => events.addEventListener("change", listener);
