// The exercise's report: the chosen positions with the student's comments, saved as one page.

import { linkTo } from "./router.js";
import { isOffered, news, onFiles, onNewVersion, scriptFor } from "./scripts.js";
import { amend, changesSent, keyInGame, notebook, onDraftChange, onKeptChange, problemWith, reported, textOf, write } from "./store.js";
import { download, fileName } from "./downloads.js";
import { jobSlot, keyed, redraw } from "./job.js";
import { analyseButton, assessmentView, boardView, imageButton, scriptField } from "./position.js";
import { Failure } from "./failure.js";
import { button, card, element, failureView, field, link, phrase } from "./widgets.js";
import { say, sentenceGap } from "./words.js";

/** @import { KeptPosition } from "./replies.js" */

const usualTitle = () => say("report-usual-title", { game: news.game.title });

/** @param {KeptPosition} kept The key of its comment. */
const keyOf = ({ board, to_move }) => keyInGame(`${board} ${to_move}`);

/** @param {KeptPosition} kept Its own script or, if that has gone, the one in use. */
const scriptAbout = ({ script }) => (isOffered(script) ? script : scriptFor("board")?.name ?? null);

/**
 * A field that follows a text of the draft. It has no `maxLength`, which would cut a paste in silence.
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {string} key
 */
function draftField(label, box, key) {
  const problem = Object.assign(element("p", "bad"), { role: "alert" });
  box.addEventListener("input", () => write(key, box.value));
  const update = () => {
    // Setting the value would move the caret, and end a conversion of Japanese input.
    if (box.value !== textOf(key)) box.value = textOf(key);
    Object.assign(problem, { textContent: problemWith(key), hidden: !problemWith(key) });
  };
  update();
  return { root: element("div", "", field(label, box), problem), update };
}

/** @param {string} key An exhibit's card lasts as long as its position, so that nothing disturbs the typing in it. */
function exhibitCard(key) {
  const [heading, shown, tools] = [element("div", "heading"), element("div", ""), element("div", "toolbar small")];
  const comment = draftField(say("report-note"), Object.assign(element("textarea", ""), { rows: 4 }), key);
  const root = element("section", "card exhibit", heading, element("div", "halves", shown, element("div", "stack form", comment.root, tools)));
  return { root, heading, shown, tools, comment };
}

/** @param {import("./job.js").Request} request */
async function saveReport(request) {
  await changesSent();
  const problem = [keyInGame("title"), "author", ...reported.all().map(keyOf)].map(problemWith).find(Boolean);
  if (problem) throw new Failure({ message: problem, code: null, html: null });
  const { html } = await request("write-up", { script: scriptFor("board")?.name, title: usualTitle() });
  download(fileName("report.html"), new Blob([html], { type: "text/html" }));
}

/** @type {import("./router.js").View} */
export const report = {
  name: "report",
  title: () => say("report-tab"),
  mount(root, signal) {
    const [assessing, saving, list, included] = [jobSlot(signal), jobSlot(signal), element("div", "stack"), element("p", "included")];
    const save = button(say("report-save"), () => saving.start(saveReport), "primary");
    const withScripts = Object.assign(element("input", ""), { type: "checkbox", checked: !notebook.omits_scripts });
    withScripts.addEventListener("change", () => amend({ change: "omit-scripts", omit: !withScripts.checked }));
    const restore = Object.assign(button(say("report-restore"), () => putBack(), "quiet"), { hidden: true });
    let putBack = () => {};
    /** @type {(name: string, placeholder: string) => HTMLInputElement} */
    const input = (name, placeholder) => Object.assign(element("input", ""), { type: "text", name, placeholder });
    const fields = [draftField(say("report-title"), input("title", usualTitle()), keyInGame("title")), draftField(say("report-author"), input("author", ""), "author")];
    const empty = element("section", "card", element("p", "aside", say("report-empty")));
    root.append(element("div", "columns", list, card(say("report-heading"), element("p", "aside", say("report-intro")),
      element("div", "stack form", ...fields.map((it) => it.root), element("label", "", withScripts, " ", say("report-with-source")), included, save, restore),
      saving.status, assessing.status)));
    /** @type {Map<string, ReturnType<typeof exhibitCard>>} */
    let cards = new Map();

    function drawDraft() {
      [...fields, ...[...cards.values()].map((it) => it.comment)].forEach((it) => it.update());
      withScripts.checked = !notebook.omits_scripts;
      const scripts = [...new Set(reported.all().flatMap((it) => scriptAbout(it) ?? []))];
      included.hidden = notebook.omits_scripts || cards.size === 0;
      included.className = scripts.length > 0 ? "included aside" : "included bad";
      if (scripts.length > 0) included.replaceChildren(phrase("report-includes", { script: scripts.join(", ") }));
      else included.replaceChildren(say("report-no-script"), sentenceGap(), link(say("choose-script"), linkTo("scripts")));
    }

    /** @type {(exhibit: ReturnType<typeof exhibitCard>, kept: KeptPosition, index: number) => void} */
    function drawControls({ heading, shown, tools }, kept, index) {
      /** @type {(step: number, text: string) => HTMLElement} */
      const mover = (step, text) => keyed(`move ${step}`, Object.assign(
        button(text, () => reported.keep(kept, index + step), "quiet"), { disabled: !reported.all()[index + step] }));
      const remove = button(say("report-remove"), () => {
        restore.hidden = false;
        putBack = () => {
          restore.hidden = true;
          reported.keep(kept, index);
        };
        reported.remove(kept);
      }, "quiet");
      const script = scriptAbout(kept);
      redraw(heading, element("h2", "", say("report-number", { number: index + 1 })), mover(-1, say("report-up")), mover(1, say("report-down")), remove);
      redraw(tools, scriptField(script, (chosen) => reported.keep({ ...kept, script: chosen }, index)), analyseButton({ ...kept, script }), imageButton(shown));
      if (!shown.firstChild) shown.append(boardView({ board: kept.board, played: null, better: [] }));
    }

    function draw() {
      const all = reported.all();
      cards = new Map(all.map(keyOf).map((key) => [key, cards.get(key) ?? exhibitCard(key)]));
      const exhibits = [...cards.values()];
      exhibits.forEach((it, index) => drawControls(it, all[index], index));
      const [wanted, focused] = [all.length > 0 ? exhibits.map((it) => it.root) : [empty], document.activeElement];
      if (wanted.length !== list.children.length || wanted.some((it, index) => it !== list.children[index])) {
        list.replaceChildren(...wanted);
        if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
      }
      save.disabled = all.length === 0;
      drawDraft();
      assessing.start(async (request) => {
        for (const [index, kept] of all.entries()) {
          const [{ shown }, script] = [exhibits[index], scriptAbout(kept)];
          await request("assess", { player: script, chosen: kept }).then(
            (assessment) => shown.replaceChildren(...assessmentView(assessment, kept, kept.played === null ? script : null)),
            (error) => (error instanceof Failure
              ? shown.replaceChildren(boardView({ board: kept.board, played: null, better: [] }), failureView(error)) : Promise.reject(error)));
        }
      });
    }
    onKeptChange(draw, signal);
    onNewVersion(draw, signal);
    onFiles(draw, signal);
    onDraftChange(drawDraft, signal);
    return draw;
  },
};
