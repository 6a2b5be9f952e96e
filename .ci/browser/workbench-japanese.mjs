// Finds English on a page that should be all Japanese.

/** Names of products, formats and keys, and the button that leads to English. */
const NAMES = ["Sakusen", "Rhai", "HTML", "MiB", "Safari", "Esc", "Tab", "Shift", "Enter", "English"];

/**
 * Every text that a reader or a screen reader meets, outside code. It runs in the page.
 * @returns {string[]}
 */
function wordsOutsideCode() {
  // A list can hold no markup, so a choice that is its own value is taken for a name.
  const isName = (/** @type {Element} */ it) => it instanceof HTMLOptionElement && it.value === it.text;
  const isCode = (/** @type {Element} */ it) => it.closest("code, pre, script, style, textarea, .cm-content, .prompt-label, .comment > div, header .subtitle") || isName(it);
  const names = [...document.querySelectorAll("code, option")].map((it) => it.textContent ?? "").filter((it) => /^(?!\d+$)[\w./-]+$/.test(it));
  // Nor can an attribute. Names that the page shows as code elsewhere are taken out of it.
  const withoutNames = (/** @type {string} */ text) => names.reduce((rest, name) => rest.replaceAll(name, ""), text);
  return [document.title, ...[...document.querySelectorAll("body *")].filter((it) => !isCode(it)).flatMap((it) => [
    ...[...it.childNodes].flatMap((child) => (child instanceof Text ? child.data : [])),
    ...["title", "aria-label", "placeholder", "label"].map((name) => withoutNames(it.getAttribute(name) ?? "")),
  ])];
}

/**
 * The texts that have an English word, a backquote, `~` for "about", or a space between Japanese words.
 * @param {import("playwright-core").Page} page
 */
export async function notJapanese(page) {
  const japanese = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー。、]";
  const wrong = new RegExp(`[A-Za-z]{2,}|[\`~]|${japanese} +${japanese}`, "u");
  return (await page.evaluate(wordsOutsideCode)).filter((text) => wrong.test(NAMES.reduce((rest, name) => rest.replaceAll(name, "N"), text)));
}
