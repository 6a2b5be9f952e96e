// Pinned positions, which are asked again on every save: the student's own regression tests.

import { isOffered, news, onFiles, onNewVersion } from "../scripts.js";
import { keyInGame, onKeptChange, pinned } from "../store.js";
import { jobSlot, keyed, redraw } from "../job.js";
import { analyseButton, assessmentView, boardView, debugButton, scriptField } from "../position.js";
import { Failure } from "../failure.js";
import { session } from "../web-storage.js";
import { button, element, failureView, phrase } from "../widgets.js";
import { say } from "../words.js";

/** @import { KeptPosition } from "../replies.js" */

/** @type {Record<string, { version: string, sound: boolean, before?: boolean }>} By script and position. */
const lastResults = JSON.parse(session.getItem("pin results") ?? "{}");

/**
 * Notes a result, and tells whether the version before had the other one.
 * @param {string} script
 * @param {KeptPosition} pin
 * @param {boolean} sound
 */
function hasChanged(script, { board, to_move }, sound) {
  const key = keyInGame(`${script} ${board} ${to_move}`);
  const version = news.scripts.find((it) => it.name === script)?.version ?? String(news.other_saves);
  const last = lastResults[key];
  const before = last?.version === version ? last.before : last?.sound;
  lastResults[key] = { version, sound, before };
  session.setItem("pin results", JSON.stringify(lastResults));
  return before === !sound;
}

/**
 * @param {string} script
 * @param {boolean} sound
 * @param {boolean} isNews
 */
function verdictView(script, sound, isNews) {
  const [verdict, change] = sound ? [`✓ ${say("score-pin-passes")}`, say("score-pin-mended")] : [`✗ ${say("score-pin-fails")}`, say("score-pin-broken")];
  return element("p", `verdict-line ${sound ? "good" : "bad"}`, verdict, element("code", "", script), isNews ? element("span", "tag", change) : "");
}

/** @param {AbortSignal} life */
export function pinsPanel(life) {
  const [job, tiles] = [jobSlot(life), element("div", "tiles")];
  /** It stands beside the total, where a regression is seen without scrolling. */
  const tally = element("span", "");
  const intro = element("p", "aside", say("score-pins-intro"));
  const root = element("section", "card pins", element("h2", "", say("score-pins")), intro, tiles, job.status);
  /** @type {string | null} */
  let scored = null;

  /** @param {KeptPosition} pin In an exercise it is never asked of another file than its own, which might pass it. */
  const scriptOf = (pin) => (news.assignment.is_exercise ? pin.script : scored);

  /** @type {(pin: KeptPosition, index: number, body: HTMLElement) => HTMLElement} */
  function tileOf(pin, index, body) {
    const moveTo = async (/** @type {string} */ script) => {
      await pinned.keep({ ...pin, script }, index);
      if (pinned.has({ ...pin, script })) pinned.remove(pin);
    };
    const file = news.assignment.is_exercise ? scriptField(pin.script, moveTo) : "";
    return element("article", "tile", body, element("div", "toolbar small", file,
      analyseButton({ ...pin, script: scriptOf(pin) }), debugButton({ ...pin, script: scriptOf(pin) }),
      keyed(`unpin ${index}`, button(say("position-unpin"), () => pinned.remove(pin)))));
  }

  function askAll() {
    const pins = pinned.all();
    const verdicts = pins.map(() => element("p", "verdict-line aside", "…"));
    const bodies = pins.map(({ board }, index) => element("div", "", verdicts[index], boardView({ board, played: null, better: [] })));
    redraw(tiles, ...pins.map((pin, index) => tileOf(pin, index, bodies[index])));
    tally.replaceChildren();
    intro.hidden = pins.length > 0;
    job.stop();
    if (scored && pins.length > 0) job.start(async (request) => {
      let passed = 0;
      for (const [index, pin] of pins.entries()) {
        const script = scriptOf(pin);
        if (!isOffered(script)) {
          verdicts[index].replaceWith(element("p", "bad", pin.script ? phrase("score-pin-file-gone", { script: pin.script }) : say("score-pin-needs-file")));
          continue;
        }
        await request("assess", { player: script, chosen: { ...pin, played: null } }).then((assessment) => {
          const { sound } = assessment;
          passed += Number(sound);
          bodies[index].replaceChildren(verdictView(script, sound, hasChanged(script, pin, sound)), ...assessmentView(assessment, pin, script));
        }, (error) => {
          if (!(error instanceof Failure)) throw error;
          verdicts[index].replaceWith(verdictView(script, false, false));
          bodies[index].append(failureView(error));
        });
      }
      const allPass = passed === pins.length;
      const text = `${allPass ? "✓" : "✗"} ${say("score-pins-passed", { passed, all: pins.length })}`;
      tally.replaceChildren(button(element("span", allPass ? "good" : "bad", text), () => root.scrollIntoView({ behavior: "smooth" })));
    });
  }

  /** @param {string | null} script The one that is being scored, if it plays on a board. */
  function show(script) {
    root.hidden = !script;
    if (script === scored) return;
    scored = script;
    askAll();
  }
  [onKeptChange, onNewVersion, onFiles].forEach((on) => on(askAll, life));
  return { root, tally, show };
}
