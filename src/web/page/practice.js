// Practice: the script's mistakes, one at a time, with the answer hidden until a move is tried.

import { LiveBoard, moveHandle } from "./board/live.js";
import { go, linkTo } from "./router.js";
import { isOffered, news, onNewVersion, scriptFor } from "./scripts.js";
import { onKeptChange } from "./store.js";
import { jobSlot, keyed, redraw } from "./study/job.js";
import { comparisonView, imageButton, keepButtons, keptOf, moveInWords, scriptField } from "./study/position.js";
import { button, card, element, field, link, needsScript, phrase, select } from "./widgets.js";
import { hello, percent, say } from "./words.js";

/** @typedef {import("./study/position.js").CostlyPosition} Puzzle */
/** @typedef {import("./study/position.js").Assessment} Assessment */

/** The seats that best play wins come first: a forced win is the clearer lesson. */
const SEATS = [{ width: 9, seat: "second" }, { width: 10, seat: "first" }, { width: 9, seat: "first" }, { width: 10, seat: "second" }];

/** The puzzles last found, so that a visit to the analysis board does not lose them. */
let found = { of: "", puzzles: /** @type {Puzzle[]} */ ([]), isWhole: false, hasFaults: false };
/** @type {Set<string>} Each an opponent and a position. */
const solved = new Set(JSON.parse(sessionStorage.getItem("practised") ?? "[]"));

/** @type {import("./router.js").View} */
export const practice = {
  name: "practice",
  title: () => say("practice-tab"),
  mount(root, signal) {
    const [search, judging, live] = [jobSlot(signal), jobSlot(signal), new LiveBoard(signal)];
    const [stage, list, intro] = [element("div", "puzzle"), element("div", "puzzles"), element("p", "aside")];
    const scripts = element("div", "");
    const names = hello.opponents.filter((it) => it.game === "jump").map((it) => it.name);
    const opponents = select(names.map((it) => [it, it]), (name) => go("practice", { script: named, opponent: name }));
    root.append(element("div", "columns", element("section", "card", stage, judging.status),
      card(say("practice-tab"), intro, element("div", "settings", scripts, field(say("practice-opponent"), opponents)), list, search.status)));
    let [opponent, position, tried, isShown] = ["", "", "", false];
    /** @type {string | null} The script that the address names. */
    let named = null;
    const scriptToPractise = () => (isOffered(named) ? named : scriptFor("jump")?.name);
    /** @param {string} at A puzzle's position. */
    const placeOf = (at) => ({ script: named, opponent, position: at });
    /** @type {Assessment | null} */
    let attempt = null;

    /** @param {Puzzle} puzzle */
    const linkOf = (puzzle) => linkTo("practice", placeOf(puzzle.position));
    /** @param {Puzzle} puzzle */
    const isSolved = (puzzle) => solved.has(`${opponent} ${puzzle.position}`);

    /** @type {(puzzle: Puzzle, script: string) => void} */
    function drawPuzzle(puzzle, script) {
      const [index, all] = [found.puzzles.indexOf(puzzle), found.puzzles.length];
      const here = placeOf(puzzle.position);
      const played = attempt?.comparison?.played;
      const choice = played ? moveInWords(played, puzzle.won) : "";
      const verdict = !played ? [] : attempt?.sound ? [element("p", "verdict-line good", `✓ ${say("practice-right", { choice })}`)]
        : [element("p", "verdict-line bad", `✗ ${say("practice-wrong", { choice })}`)];
      /** @type {(step: number, text: string, className: string) => HTMLElement} */
      const stepper = (step, text, className) => keyed(`step ${step}`, Object.assign(
        button(text, () => go("practice", placeOf(found.puzzles[index + step].position)), className),
        { disabled: !found.puzzles[index + step] }));
      const isOpen = Boolean(attempt?.sound || (played && isShown));
      let body;
      if (isOpen) {
        const [board, ...lines] = comparisonView(puzzle, { sound: false, script, opponent });
        const cost = say("score-cost", { reached: percent(puzzle.reached), lost: percent(puzzle.games_lost) });
        body = [board, ...verdict, ...lines, element("p", "aside", cost),
          element("div", "toolbar small", ...keepButtons(keptOf(puzzle, opponent, script)), imageButton(stage))];
      } else {
        const show = keyed("step 1", button(say("practice-show"), () => go("practice", { ...here, tried, shown: 1 }, { replace: true })));
        body = [live.root, ...verdict,
          element("p", "aside", played ? say("practice-again") : phrase("practice-how")), played ? show : ""];
      }
      verdict.forEach((it) => (it.role = "status"));
      redraw(stage,
        element("div", "heading", element("h2", "", say("practice-number", { number: index + 1, all })),
          stepper(-1, `‹ ${say("practice-previous")}`, ""), stepper(1, `${say("practice-next")} ›`, isOpen ? "primary" : "")),
        element("p", "task", puzzle.won ? say("practice-find-the-win") : phrase("practice-find-the-chance", { opponent })),
        ...body);
      if (!isOpen) live.draw(puzzle.position, puzzle.moves.map((move) => {
        const handle = moveHandle({ ...move, chance: null, best: false }, () => go("practice", { ...here, tried: move.from }, { replace: true }));
        return move.from === played?.from ? { ...handle, tone: "losing", face: [element("b", "arrow", "✗")] } : handle;
      }));
    }

    function draw() {
      const [script, { puzzles, isWhole, hasFaults }] = [scriptToPractise(), found];
      intro.replaceChildren(script ? phrase("practice-intro", { script }) : "");
      const current = puzzles.find((it) => it.position === position) ?? (position && !isWhole ? undefined : puzzles[0]);
      if (!script) stage.replaceChildren(needsScript());
      else if (current?.position === position) drawPuzzle(current, script);
      else if (current) return go("practice", placeOf(current.position), { replace: true });
      else if (!isWhole) stage.replaceChildren(element("p", "aside", say("working")));
      else stage.replaceChildren(element("p", "", hasFaults ? phrase("practice-faults", { script }) : phrase("practice-none", { script, opponent })));
      const steps = puzzles.map((it, index) => keyed(`puzzle ${index}`, Object.assign(
        link(`${isSolved(it) ? "✓ " : ""}${index + 1}`, linkOf(it), isSolved(it) ? "button good" : "button"),
        { ariaCurrent: it === current ? "true" : null })));
      const count = say("practice-solved", { solved: puzzles.filter(isSolved).length, all: puzzles.length });
      redraw(list, ...(puzzles.length > 0 ? [element("div", "numbered", ...steps), element("p", "aside", count)] : []));
    }

    let sought = "";
    function seek() {
      const script = scriptToPractise();
      const of = JSON.stringify([script, news.scripts.find((it) => it.name === script)?.version ?? news.other_saves, opponent]);
      if (of === sought) return;
      sought = of;
      redraw(scripts, scriptField(script ?? null, (name) => go("practice", { script: name === scriptFor("jump")?.name ? null : name, opponent })));
      search.stop();
      if (found.of === of && found.isWhole) return;
      found = { of, puzzles: [], isWhole: false, hasFaults: false };
      if (script) search.start(async (request) => {
        for (const seat of SEATS) {
          const { costliest, forfeit } = await request("mistakes", { player: script, opponent, ...seat });
          // A script that uses chance can make several mistakes in one position. The costliest comes first.
          for (const it of costliest) if (found.puzzles.every((old) => old.position !== it.position)) found.puzzles.push(it);
          Object.assign(found, { isWhole: seat === SEATS.at(-1), hasFaults: found.hasFaults || forfeit > 0 });
          draw();
        }
      });
    }

    onNewVersion(() => {
      seek();
      draw();
    }, signal);
    onKeptChange(draw, signal);
    return (place) => {
      named = place.get("script");
      opponent = opponents.value = names.find((it) => it === place.get("opponent")) ?? "expert";
      [position, tried, isShown, attempt] = [place.get("position") ?? "", place.get("tried") ?? "", place.has("shown"), null];
      seek();
      judging.stop();
      if (tried) judging.start(async (request) => {
        attempt = await request("assess", { chosen: { board: position, to_move: "black", played: Number(tried), opponent } });
        if (attempt?.sound) sessionStorage.setItem("practised", JSON.stringify([...solved.add(`${opponent} ${position}`)]));
        draw();
      });
      draw();
    };
  },
};
