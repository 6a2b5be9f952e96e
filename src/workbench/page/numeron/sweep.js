// A player against every secret, beside the optimum.

import { faultView, jobSlot } from "../job.js";
import { card, element, link, phrase } from "../widgets.js";
import { hello, say } from "../words.js";
import { codeView } from "./pieces.js";

/** @import { Distribution, HistogramAnswer as Sweep } from "../replies.js" */

/** Longer games share one bar. */
const MAX_BARS = 12;
/** @type {{ of: string, sweep: Sweep } | null} */
let last = null;

/**
 * A loaded script's is asked only once for each version.
 * @param {import("../job.js").Request} request
 * @param {import("./view.js").PartState} current
 * @returns {Promise<Sweep>}
 */
export async function sweepOf(request, { player, version }) {
  const of = `${hello.language} ${version}`;
  if (last?.of !== of || version.endsWith(" undefined")) last = { of, sweep: await request("histogram", { player }) };
  return last.sweep;
}

/** @param {number} count */
const grouped = (count) => count.toLocaleString("en");

/**
 * @param {Sweep} result
 * @param {string} player
 */
function histogram({ own, optimum, unsolved }, player) {
  const length = Math.min(MAX_BARS, Math.max(own.histogram.length, optimum.histogram.length));
  const rows = Array.from({ length }, (_, index) => {
    const isRest = index === MAX_BARS - 1 && own.histogram.length > MAX_BARS;
    const counts = [own, optimum].map((it) => it.histogram.slice(index, isRest ? undefined : index + 1).reduce((a, b) => a + b, 0));
    return { label: `${index + 1}${isRest ? "+" : ""}`, counts };
  });
  if (unsolved > 0) rows.push({ label: `✗ ${say("numeron-unsolved")}`, counts: [unsolved, 0] });
  const longest = Math.max(...rows.flatMap((it) => it.counts));
  const swatch = (/** @type {number} */ series) => element("i", series === 0 ? "bar" : "bar second");
  /** @type {(count: number, series: number) => HTMLElement} */
  const bar = (count, series) => {
    const made = swatch(series);
    made.style.width = `${85 * count / longest}%`;
    return element("div", "", made, grouped(count));
  };
  return element("figure", unsolved > 0 ? "bars with-unsolved" : "bars",
    element("figcaption", "", ...[element("code", "", player), say("numeron-optimum")].map((name, series) => element("span", "", swatch(series), name))),
    ...rows.map(({ label, counts }) => element("div", "row", element("b", "", label), element("div", "", ...counts.map(bar)))));
}

/** @param {Sweep} result */
function figures({ own, optimum, unsolved }) {
  /** @type {(name: string, show: (of: Distribution) => string) => HTMLElement} */
  const figure = (name, show) => element("div", "card figure-card", element("span", "aside", name),
    element("strong", "", own.mean === null ? "–" : show(own)), element("span", "aside", say("numeron-optimum-is", { value: show(optimum) })));
  return element("div", "figures",
    figure(say("numeron-mean"), (it) => it.mean?.toFixed(4) ?? ""),
    figure(say("numeron-worst"), (it) => String(it.histogram.length)),
    figure(say("numeron-total"), (it) => grouped(it.total)),
    element("div", "card figure-card", element("span", "aside", say("numeron-unsolved")),
      element("strong", unsolved > 0 ? "bad" : "", grouped(unsolved)), element("span", "aside", say("numeron-optimum-is", { value: 0 }))));
}

/** @type {import("./view.js").Part} */
export function sweep(root, signal) {
  const [job, body] = [jobSlot(signal), element("div", "stack")];
  root.append(job.status, body);
  let shownPlayer = "";
  return (current) => {
    if (current.player !== shownPlayer) body.replaceChildren();
    shownPlayer = current.player;
    body.classList.add("outdated");
    job.start(async (request) => {
      const [result, { player }] = [await sweepOf(request, current), current];
      const hardest = result.hardest.map((secret) => {
        const made = link("", current.linkToPart("secret", { secret }), "button");
        made.append(codeView(secret), element("span", "aside", String(result.guesses[secret] ?? "✗")));
        return made;
      });
      body.classList.remove("outdated");
      body.replaceChildren(figures(result), element("div", "columns",
        card(say("numeron-histogram"), histogram(result, player),
          element("p", "aside", result.method === "exact" ? say("numeron-exact") : phrase("numeron-sampled", { player })),
          result.unsolved > 0 ? element("p", "aside", say("numeron-of-solved")) : "", ...result.faults.slice(0, 1).map((it) => faultView(it.message))),
        card(say("numeron-hardest"), element("div", "hardest", ...hardest))));
    });
  };
}
