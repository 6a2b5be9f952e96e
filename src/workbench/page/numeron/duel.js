// A duel against any player. The address holds the person's steps, and the program plays them again.

import { debugColumn, debugLink, guessCall } from "../debug/place.js";
import { faultView, jobSlot, keyed, printedView, redraw } from "../job.js";
import { button, card, element, field, phrase, select } from "../widgets.js";
import { say } from "../words.js";
import { answerInWords, answerView, codeForm, codeView, turnsTable } from "./pieces.js";

/** @import { DuelAnswer as Duel, DuelStep as Step, Search } from "../replies.js" */

const FITTING_SHOWN = 300;

/** @param {Step[]} steps They are written `g0123.a4567-12.r1234`. */
function written(steps) {
  return steps.map((it) => ("guess" in it ? `g${it.guess}` : "reveal" in it ? `r${it.reveal}` : `a${it.answer.guess}-${it.answer.hit}${it.answer.miss}`)).join(".");
}

/** @type {(text: string) => Step[]} */
const parsed = (text) => [...text.matchAll(/([gar])(\d{4})(?:-(\d)(\d))?/g)].map(([, kind, code, hit, miss]) =>
  (kind === "g" ? { guess: code } : kind === "r" ? { reveal: code } : { answer: { guess: code, hit: Number(hit), miss: Number(miss) } }));

const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * @param {Node | string} title
 * @param {Search} search
 * @param {{ open: boolean }} memory Whether the numbers are shown, from one turn to the next.
 * @param {Parameters<typeof turnsTable>[1]} [more] Further columns.
 */
function searchCard(title, { turns, fitting }, memory, more) {
  const rest = fitting.length - FITTING_SHOWN;
  const numbers = element("p", "numbers", fitting.slice(0, FITTING_SHOWN).join(" "));
  const details = element("details", "fitting", element("summary", "", say("numeron-fitting", { count: fitting.length })),
    numbers, rest > 0 ? element("p", "aside", say("numeron-more", { count: rest })) : "");
  details.open = memory.open;
  details.addEventListener("toggle", () => (memory.open = details.open));
  return card(title, turnsTable(turns, more), details);
}

/**
 * What the person is to do now.
 * @param {Duel} state
 * @param {string} player
 * @param {(step: Step) => void} take
 */
function stageView(state, player, take) {
  const fault = state.fault ? faultView(state.fault.message) : "";
  switch (state.stage) {
    case "guess":
      return [codeForm(say("numeron-your-guess", { number: state.person.turns.length + 1 }), say("numeron-guess-action"), (guess) => take({ guess })).form];
    case "answer": {
      const { guess } = state;
      const choices = state.answers.map((it) => button(answerView(it), () => take({ answer: { guess, ...it } })));
      const rows = [0, 1, 2, 3].map((hit) => element("div", "", ...choices.filter((_, index) => Math.min(state.answers[index].hit, 3) === hit)));
      // The keyboard goes to the group and not to a button, where a second Enter would give an answer.
      const answers = keyed("turn", Object.assign(element("div", "answers", ...rows), { tabIndex: -1, role: "group", ariaLabel: say("numeron-answer-prompt", { player, guess }) }));
      // Nor may the second half of a double click answer the next guess.
      answers.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
      return [element("p", "task", phrase("numeron-answer-prompt", { player, guess })), element("p", "big", codeView(guess)), answers];
    }
    case "contradiction": {
      const reaction = state.fault ? phrase("numeron-faulted-on-it", { player })
        : state.guess ? phrase("numeron-unnoticed", { player, guess: state.guess }) : phrase("numeron-noticed", { player });
      return [element("p", "verdict-line bad", `✗ ${say("numeron-contradiction")}`), element("p", "", reaction), fault,
        codeForm(say("numeron-your-secret"), say("numeron-mend"), (reveal) => take({ reveal })).form];
    }
    case "over": {
      const told = { win: say("numeron-won"), draw: say("numeron-drawn"), loss: say("numeron-lost") }[state.outcome];
      const check = state.checked ? element("p", "good checked", `✓ ${say("numeron-answers-right", { secret: state.checked })}`)
        : codeForm(say("numeron-check-answers"), say("numeron-check"), (reveal) => take({ reveal })).form;
      return [element("p", `verdict-line ${state.outcome === "loss" ? "bad" : "good"}`, state.fault ? phrase("numeron-won-by-forfeit", { player }) : told),
        fault, state.secret ? element("p", "", phrase("numeron-revealed", { player, secret: state.secret })) : "",
        state.fault || state.opponent.turns.length === 0 ? "" : check];
    }
  }
}

/** @type {import("./view.js").Part} */
export function duel(root, signal) {
  const [job, stage, sides] = [jobSlot(signal), element("div", "duel-stage"), element("div", "halves")];
  const memories = [{ open: false }, { open: false }];
  /** @type {import("./view.js").PartState} */
  let current;
  const steps = () => parsed(current.place.get("steps") ?? "");
  const order = select([["a", say("numeron-first")], ["b", say("numeron-second")]], (first) => current.move({ first, seed: freshSeed(), steps: null }));
  const undo = button(say("numeron-undo"), () => current.move({ steps: written(steps().slice(0, -1)) }));
  const again = button(say("numeron-new-game"), () => current.move({ seed: freshSeed(), steps: null }));
  root.append(element("div", "columns", element("section", "card", stage, job.status),
    element("section", "card", element("div", "toolbar", field(say("numeron-order"), order), undo, again), element("p", "aside", say("numeron-duel-intro")))), sides);

  /** @type {(request: import("../job.js").Request, steps: Step[]) => Promise<Duel>} */
  const play = (request, all) => request("duel", { player: current.player, first: order.value, seed: Number(current.place.get("seed")), steps: all });
  /** @param {Step} step It enters the address only once the program has accepted it. So does the opponent, which loading another script must not change. */
  const take = (step) => job.start(async (request) => current.move({ player: current.player, steps: written((await play(request, [...steps(), step])).steps) }));

  /** @param {Duel} state */
  function draw(state) {
    const { corrected, person, opponent } = state;
    const notes = [
      state.steps.length < steps().length && say("numeron-outdated"),
      corrected && say("numeron-corrected", { number: corrected.number, guess: corrected.said.guess, said: answerInWords(corrected.said), right: answerInWords(corrected.right) }),
    ].flatMap((it) => (it ? [element("p", "note", it)] : []));
    // A step that follows must follow those that were played.
    current.place.set("steps", written(state.steps));
    undo.disabled = state.steps.length === 0;
    const last = person.turns.slice(-1).map((it) => element("p", "last-guess",
      element("span", "aside", say("numeron-your-guess", { number: person.turns.length })), codeView(it.guess), answerView(it)));
    const callAt = (/** @type {number} */ index) => ({ ...guessCall(opponent.turns.slice(0, index), state.streams.slice(0, index + 2)), duel: 1 });
    const hasSecret = state.streams.length > 2 || state.stage === "contradiction";
    const isAsked = state.fault || state.stage === "answer" || state.stage === "contradiction";
    const latest = { ...(hasSecret ? callAt(opponent.turns.length) : { secret: 1, chance: state.streams[0] }), step: state.fault ? "end" : null };
    redraw(stage, ...last, ...notes, ...stageView(state, current.player, take), printedView(state.printed), isAsked ? debugLink(current.player, latest) : "");
    sides.replaceChildren(searchCard(say("numeron-your-guesses"), person, memories[0]),
      searchCard(phrase("numeron-their-guesses", { player: current.player }), opponent, memories[1], debugColumn(current.player, opponent.turns.length, callAt)));
  }

  return (latest) => {
    current = latest;
    if (!/^\d{1,10}$/.test(current.place.get("seed") ?? "")) return current.move({ seed: freshSeed() }, { replace: true });
    order.value = current.place.get("first") === "b" ? "b" : "a";
    if (steps().length === 0) [stage, sides].forEach((it) => it.replaceChildren());
    job.start(async (request) => draw(await play(request, steps())));
  };
}
