// A position set up by hand. The program checks it.

import { boardOf, digitsOf, widthOf } from "../../../report/html/modules/board.js";
import { jobSlot } from "../job.js";
import { go, linkTo } from "../router.js";
import { isJump } from "../scripts.js";
import { button, card, element, field, link, select } from "../widgets.js";
import { say } from "../words.js";
import { analysisLink, lineOf, placeOf, turnsOf, widths } from "./line.js";
import { LiveBoard, onKeys } from "./live.js";

/** A cell is empty, black, white or nobody's. */
const CELL_KINDS = 4;

/** @type {import("../router.js").View} */
export const setup = {
  name: "setup",
  title: () => say("board-setup"),
  unlisted: true,
  mount(root, signal) {
    const [board, checking] = [new LiveBoard(signal), jobSlot(signal)];
    const text = Object.assign(element("input", "notation"), { type: "text", spellcheck: false, autocomplete: "off" });
    const sides = select([["black", say("board-black-player")], ["white", say("board-white-player")]], () => change(text.value));
    const links = [link(say("board-analyse"), "", "button primary"), link(say("board-play-from-here"), "", "button")];
    /** @param {string} start */
    const change = (start) => go("setup", { start, first: sides.value }, { replace: true });

    /** @type {(position: string, held: number | null) => void} */
    function draw(position, held) {
      const [cells, width] = [digitsOf(position), widthOf(position)];
      /** @param {number} cell Jump's rows keep their stones, so there two cells of a row are swapped. */
      const choose = (cell) => {
        if (!isJump()) cells[cell] = String((Number(cells[cell]) + 1) % CELL_KINDS);
        else if (held !== null && held !== cell && held < width === cell < width) [cells[held], cells[cell]] = [cells[cell], cells[held]];
        else return draw(position, held === cell || cells[cell] === "0" ? null : cell);
        text.value = boardOf(cells, width);
        draw(text.value, null);
        change(text.value);
      };
      text.style.width = `${position.length + 3}ch`;
      const handles = cells.map((_, cell) => ({
        cell, label: say("board-cell", { cell }), act: () => choose(cell), tone: cell === held ? "held" : undefined,
      }));
      board.draw(position, handles);
    }

    text.addEventListener("input", () => text.value.trim() && change(text.value));
    onKeys({ ArrowLeft: () => board.choose(-1), ArrowRight: () => board.choose(1) }, signal);
    const starts = widths().map((width) => button(say("board-from-start", { width }), () => go("setup", { width, first: sides.value })));
    root.append(card(say("board-setup"), element("p", "aside", isJump() ? say("board-setup-intro") : say("board-setup-any-board")), board.root,
      element("div", "toolbar", field(say("board-position"), text), field(say("board-side-to-move"), sides), ...starts),
      checking.status, element("div", "toolbar", ...links)));
    return (place) => {
      const line = lineOf(place);
      sides.value = line.first;
      if (document.activeElement !== text) text.value = line.start ?? "";
      links.forEach((it) => it.removeAttribute("href"));
      checking.start(async (request) => {
        const [turn] = await turnsOf(request, line);
        const checked = { start: turn.board, first: line.first, moves: [] };
        if (document.activeElement !== text) text.value = turn.board;
        [links[0].href, links[1].href] = [analysisLink(checked), linkTo("play", placeOf(checked))];
        draw(turn.board, null);
      });
    };
  },
};
