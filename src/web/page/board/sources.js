// Where else an analysis can begin: a saved game, a position set up by hand, or the start.

import { linkTo } from "../router.js";
import { files, onFiles, refreshFiles } from "../scripts.js";
import { ask } from "../transport.js";
import { card, element, failureView, field, link, select } from "../widgets.js";
import { say } from "../words.js";
import { analysisLink, builtIns } from "./line.js";

/** @param {AbortSignal} signal */
export function sourcesCard(signal) {
  const problem = element("div", "");
  const records = select([], (record) => {
    ask("jump-record", { record }, { signal }).then(({ line, black, white }) => {
      problem.replaceChildren();
      location.assign(analysisLink(line, { at: 0, black, white, opponent: [white, black].find((it) => builtIns().includes(it)) }));
    }, (error) => problem.replaceChildren(failureView(error))).finally(() => (records.value = ""));
  });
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
  const starts = [9, 10].map((width) => link(say("board-from-start", { width }), linkTo("analysis", { width }), "button"));
  const root = card(say("board-open"), element("div", "toolbar", field(say("board-record"), records), setup, ...starts), problem);
  return { root, setup };
}
