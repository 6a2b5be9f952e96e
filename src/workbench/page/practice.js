// Practice: the script's mistakes, one at a time, with the answer hidden until a move is tried.

import { USUAL_OPPONENT, builtIns, isSameMove, moveKey, parseMoves, widths } from "./board/line.js";
import { LiveBoard } from "./board/live.js";
import { noAnalysisView, solve } from "./board/solving.js";
import { jobSlot, keyed, redraw } from "./job.js";
import { comparisonView, imageButton, keepButtons, keptOf, moveInWords, scriptField } from "./position.js";
import { go, linkTo } from "./router.js";
import { isJump, isOffered, news, onNewVersion, scriptFor } from "./scripts.js";
import { keyInGame, onKeptChange } from "./store.js";
import { session } from "./web-storage.js";
import { button, card, element, field, link, needsScript, phrase, select } from "./widgets.js";
import { hello, percent, say } from "./words.js";

/** @import { AssessAnswer, CostlyPosition as Puzzle } from "./replies.js" */

/** The seats that best play wins come first: a forced win is the clearer lesson. */
const JUMP_SEATS = [{ width: 9, seat: "second" }, { width: 10, seat: "first" }, { width: 9, seat: "first" }, { width: 10, seat: "second" }];

const seats = () => (isJump() ? JUMP_SEATS : widths().flatMap((width) => ["first", "second"].map((seat) => ({ width, seat }))));

/** @type {(puzzle: Puzzle, opponent: string) => HTMLElement} */
function task({ value }, opponent) {
  if (value === "win") return phrase("practice-find-the-win");
  return value === "draw" ? phrase("practice-find-the-draw", { opponent }) : phrase("practice-find-the-chance", { opponent });
}

/**
 * @typedef {object} Found
 * @property {string} of The script, the rules and the opponent.
 * @property {Puzzle[]} puzzles
 * @property {boolean} isWhole
 * @property {boolean} hasFaults
 * @property {Map<number, string>} tooLarge For each width that cannot be solved, the reason.
 */

/** @type {(of: string) => Found} */
const nothingFound = (of) => ({ of, puzzles: [], isWhole: false, hasFaults: false, tooLarge: new Map() });

/** The puzzles last found, so that a visit to the analysis board does not lose them. */
let found = nothingFound("");
/** @type {Set<string>} Each an opponent, a position and its game. */
const solved = new Set(JSON.parse(session.getItem("practised") ?? "[]"));

/** @type {import("./router.js").View} */
export const practice = {
  name: "practice",
  title: () => say("practice-tab"),
  mount(root, signal) {
    const [search, judging, live] = [jobSlot(signal), jobSlot(signal), new LiveBoard(signal)];
    const [stage, list, intro] = [element("div", "puzzle"), element("div", "puzzles"), element("p", "aside")];
    const scripts = element("div", "");
    const names = builtIns();
    const opponents = select(names.map((it) => [it, it]), (name) => go("practice", { script: named, opponent: name }));
    root.append(element("div", "columns", element("section", "card", stage, judging.status),
      card(say("practice-tab"), intro, element("div", "settings", scripts, field(say("practice-opponent"), opponents)), list, search.status)));
    let [opponent, position, tried, isShown] = ["", "", "", false];
    /** @type {string | null} The script that the address names. */
    let named = null;
    const scriptToPractise = () => (isOffered(named) ? named : scriptFor("board")?.name);
    /** @param {string} at A puzzle's position. */
    const placeOf = (at) => ({ script: named, opponent, position: at });
    /** @type {AssessAnswer | null} */
    let attempt = null;

    /** @param {Puzzle} puzzle */
    const linkOf = (puzzle) => linkTo("practice", placeOf(puzzle.position));
    /** @param {Puzzle} puzzle */
    const isSolved = (puzzle) => solved.has(keyInGame(`${opponent} ${puzzle.position}`));

    /** @type {(puzzle: Puzzle, script: string) => void} */
    function drawPuzzle(puzzle, script) {
      const [index, all] = [found.puzzles.indexOf(puzzle), found.puzzles.length];
      const here = placeOf(puzzle.position);
      const played = attempt?.comparison?.played;
      const choice = played ? moveInWords(played, puzzle.value) : "";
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
        body = [live.root, live.prompt, ...verdict,
          element("p", "aside", played ? say("practice-again") : phrase("practice-how")), played ? show : ""];
      }
      verdict.forEach((it) => (it.role = "status"));
      redraw(stage,
        element("div", "heading", element("h2", "", say("practice-number", { number: index + 1, all })),
          stepper(-1, `‹ ${say("practice-previous")}`, ""), stepper(1, `${say("practice-next")} ›`, isOpen ? "primary" : "")),
        element("p", "task", task(puzzle, opponent)),
        ...body);
      // The move that was tried goes last, so that a stone with several moves is not marked as wrong.
      const moves = puzzle.moves.toSorted((a, b) => Number(isSameMove(a, played)) - Number(isSameMove(b, played)));
      if (!isOpen) live.offer(puzzle.position, moves.map((move) => ({
        move, act: () => go("practice", { ...here, tried: moveKey(move.move) }, { replace: true }),
        ...(isSameMove(move, played) && { tone: "losing", face: () => [element("b", "arrow", "✗")] }),
      })));
    }

    function draw() {
      const [script, { puzzles, isWhole, hasFaults, tooLarge }] = [scriptToPractise(), found];
      intro.replaceChildren(script ? phrase("practice-intro", { script }) : "");
      const current = puzzles.find((it) => it.position === position) ?? (position && !isWhole ? undefined : puzzles[0]);
      if (!script) stage.replaceChildren(needsScript());
      else if (current?.position === position) drawPuzzle(current, script);
      else if (current) return go("practice", placeOf(current.position), { replace: true });
      else if (!isWhole) stage.replaceChildren(element("p", "aside", say("working")));
      else if (tooLarge.size === widths().length) stage.replaceChildren(...[...tooLarge.values()].map(noAnalysisView));
      else stage.replaceChildren(element("p", "", hasFaults ? phrase("practice-faults", { script }) : phrase("practice-none", { script, opponent })));
      const steps = puzzles.map((it, index) => keyed(`puzzle ${index}`, Object.assign(
        link(`${isSolved(it) ? "✓ " : ""}${index + 1}`, linkOf(it), isSolved(it) ? "button good" : "button"),
        { ariaCurrent: it === current ? "true" : null })));
      const count = say("practice-solved", { solved: puzzles.filter(isSolved).length, all: puzzles.length });
      redraw(list, ...(puzzles.length > 0 ? [element("div", "numbered", ...steps), element("p", "aside", count)] : []),
        ...(tooLarge.size < widths().length ? [...tooLarge.values()].map(noAnalysisView) : []));
    }

    let searched = "";
    function findPuzzles() {
      const script = scriptToPractise();
      const of = JSON.stringify([script, news.scripts.find((it) => it.name === script)?.version ?? news.other_saves, news.game.version, opponent, hello.language]);
      if (of === searched) return;
      searched = of;
      redraw(scripts, scriptField(script ?? null, (name) => go("practice", { script: name === scriptFor("board")?.name ? null : name, opponent })));
      search.stop();
      if (found.of === of && found.isWhole) return;
      found = nothingFound(of);
      if (script) search.start(async (request) => {
        for (const seat of seats()) {
          const { whyNot } = await solve(request, { width: seat.width, first: "black", moves: [] });
          if (whyNot) {
            found.tooLarge.set(seat.width, whyNot);
            continue;
          }
          const { costliest, forfeit } = await request("mistakes", { player: script, opponent, ...seat });
          // A script that uses chance can make several mistakes in one position. The costliest comes first.
          for (const it of costliest) if (found.puzzles.every((old) => old.position !== it.position)) found.puzzles.push(it);
          found.hasFaults ||= forfeit > 0;
          draw();
        }
        found.isWhole = true;
        draw();
      });
    }

    onNewVersion(() => {
      findPuzzles();
      draw();
    }, signal);
    onKeptChange(draw, signal);
    return (place) => {
      named = place.get("script");
      opponent = opponents.value = names.find((it) => it === place.get("opponent")) ?? USUAL_OPPONENT;
      [position, tried, isShown, attempt] = [place.get("position") ?? "", place.get("tried") ?? "", place.has("shown"), null];
      findPuzzles();
      judging.stop();
      if (tried) judging.start(async (request) => {
        attempt = await request("assess", { chosen: { game: news.game.key, board: position, to_move: "black", played: parseMoves(tried)[0], opponent } });
        if (attempt?.sound) session.setItem("practised", JSON.stringify([...solved.add(keyInGame(`${opponent} ${position}`))]));
        draw();
      });
      draw();
    };
  },
};
