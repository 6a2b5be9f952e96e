"use strict";

const span = (className, textContent) => Object.assign(document.createElement("span"), { className, textContent });
// A move such as ●3→5 is kept on one line.
const withStones = (text) => text.split(/([●○](?:\d+→\d+|pass)?)/).map((piece, index) => {
  if (index % 2 === 0) return piece;
  const move = span("move", piece.slice(1));
  move.prepend(span(piece[0] === "●" ? "stone dark" : "stone", piece[0]));
  return move;
});
for (const paragraph of document.querySelectorAll("section > p")) {
  paragraph.replaceChildren(...withStones(paragraph.textContent));
}

for (const table of document.querySelectorAll("table.sortable")) {
  const headers = [...table.tHead.rows[0].cells];
  headers.forEach((header, column) => header.addEventListener("click", () => {
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    const text = (row) => row.cells[column].textContent;
    const figure = (row) => parseFloat(text(row).replace(/[,<>]/g, "")) || 0;
    const order = header.classList.contains("figure")
      ? (a, b) => figure(a) - figure(b)
      : (a, b) => text(a).localeCompare(text(b), undefined, { numeric: true });
    table.tBodies[0].append(...[...table.tBodies[0].rows].sort((a, b) => sign * order(a, b)));
    headers.forEach((other) => other.removeAttribute("aria-sort"));
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  }));
}

for (const replay of document.querySelectorAll(".replay")) {
  const frames = JSON.parse(replay.dataset.frames);
  const part = (selector) => replay.querySelector(selector);
  const slider = part("input");
  const show = (wanted) => {
    slider.value = Math.max(0, Math.min(frames.length - 1, wanted));
    const { board, caption, played, better, verdict } = frames[slider.valueAsNumber];
    const stones = board.replace("/", "");
    replay.querySelectorAll(".cell").forEach((cell, index) => {
      const classes = {
        black: stones[index] === "1",
        white: stones[index] === "2",
        moving: !verdict && played?.[0] === index,
        wrong: !!verdict && played[0] === index,
        better: better?.[0] === index,
        target: played?.[1] === index || better?.[1] === index,
      };
      for (const [name, on] of Object.entries(classes)) cell.classList.toggle(name, on);
    });
    part(".board").setAttribute("aria-label", `position ${board}`);
    part(".caption").replaceChildren(...withStones(caption));
    const lines = verdict?.split(/(?=✓)/) ?? [];
    part(".verdict").replaceChildren(...lines.map((line, index) => span(index ? "good" : "bad", line)));
  };
  const step = (by) => show(slider.valueAsNumber + by);
  part(".back").addEventListener("click", () => step(-1));
  part(".forward").addEventListener("click", () => step(1));
  part(".decisive")?.addEventListener("click", () => show(Number(replay.dataset.decisive)));
  slider.addEventListener("input", () => step(0));
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // A focused table or listing scrolls with the arrows, and Alt makes them the browser's.
    if (!by || event.altKey || event.metaKey || event.target.closest?.(".scroll")) return;
    event.preventDefault();
    step(by);
  });
  show(0);
}
