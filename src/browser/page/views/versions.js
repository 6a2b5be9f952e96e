// The versions of every script, deleted ones included. Choosing one shows how it differs, and can bring it back.

import { jobSlot, keyed, redraw } from "../../../workbench/page/job.js";
import { news, onNews } from "../../../workbench/page/scripts.js";
import { card, element, phrase, toast } from "../../../workbench/page/widgets.js";
import { say } from "../../../workbench/page/words.js";
import { openFile } from "../code-pane.js";
import { originalName } from "../storage/names.js";
import { offerText, timeText } from "../storage/restoring.js";
import { paths, textOf } from "../storage/workspace.js";

/** @param {AbortSignal} signal */
export function versionsPanel(signal) {
  const [listing, reading, list] = [jobSlot(signal), jobSlot(signal), element("div", "version-list")];
  /** @param {number} number */
  const bringBack = (number) => reading.start(async (request) => {
    const { script, text } = await request("version", { number, write: false }, { isQuick: true });
    const path = originalName(script, paths());
    if (text === textOf(path)) return toast(phrase("page-nothing-new"));
    offerText({ path, text }, say("page-from-version", { number })).then((target) => openFile(target ?? ""));
  });
  /** @param {import("../../../workbench/page/replies.js").DatedVersion} version */
  const row = ({ number, script, time, score, is_best }) => {
    const made = element("button", "", element("span", "aside", say("score-version", { number })), element("code", "", script),
      element("span", "aside", timeText(time)), element("strong", is_best ? "good" : "", is_best ? "★ " : "", score?.toFixed(2) ?? "–"));
    made.addEventListener("click", () => bringBack(number));
    return keyed(String(number), made);
  };
  /** @type {string | null} */
  let revision = null;
  const refresh = () => {
    if (revision === news.store.history) return;
    revision = news.store.history;
    listing.start(async (request) => {
      const versions = await request("all-versions", {}, { isQuick: true });
      redraw(list, ...(versions.length > 0 ? versions.reverse().map(row) : [element("p", "aside", say("page-no-versions"))]));
    });
  };
  onNews(refresh, signal);
  refresh();
  return card(say("page-versions"), list, listing.status, reading.status, element("p", "aside", say("score-saves-note")));
}
