// Where else an analysis can begin: a saved game, a position set up by hand, or the start.

import { jobSlot } from "../job.js";
import { linkTo } from "../router.js";
import { files, onFiles, refreshFiles } from "../scripts.js";
import { card, element, field, link, select } from "../widgets.js";
import { say } from "../words.js";
import { analysisLink, builtIns, widths } from "./line.js";

/** @param {AbortSignal} signal */
export function sourcesCard(signal) {
  const opening = jobSlot(signal);
  const records = select([], (record) => opening.start(async (request) => {
    records.value = "";
    const { line, ...players } = await request("board-record", { record }, { isQuick: true });
    location.assign(analysisLink(line, { at: 0, ...players, opponent: [players.white, players.black].find((it) => builtIns().includes(it)) }));
  }));
  const list = () => {
    const names = files.records;
    const prompt = new Option(names.length > 0 ? say("board-choose-record") : say("board-no-records"), "");
    records.replaceChildren(Object.assign(prompt, { hidden: true }), ...names.map((it) => new Option(it, it)));
    records.value = "";
    records.disabled = names.length === 0;
  };
  list();
  onFiles(list, signal);
  refreshFiles();
  const setup = link(say("board-setup"), linkTo("setup"), "button");
  const starts = widths().map((width) => link(say("board-from-start", { width }), linkTo("analysis", { width }), "button"));
  const root = card(say("board-open"), element("div", "toolbar", field(say("board-record"), records), setup, ...starts), opening.status);
  return { root, setup };
}
