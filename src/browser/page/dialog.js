// Modal questions. The browser's own are blocked in some frames, and cannot show a script.

import { button, element, field } from "../../workbench/page/widgets.js";
import { say } from "../../workbench/page/words.js";

/**
 * @param {Node | string} title
 * @param {(close: (answer: string) => void) => (Node | string)[]} content
 * @returns {Promise<string>} Empty after Escape.
 */
function showDialog(title, content) {
  const dialog = element("dialog", "");
  dialog.append(element("h2", "", title), ...content((answer) => dialog.close(answer)));
  dialog.ariaLabel = dialog.children[0].textContent;
  // The view behind it has keys of its own.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue);
  }));
}

/**
 * Gives the key of the choice, or "" after Escape.
 * @param {Node | string} title
 * @param {(Node | string)[]} content
 * @param {Record<string, string>} choices The first has the keyboard, so it must be the harmless one.
 */
export function choose(title, content, choices) {
  return showDialog(title, (close) => [...content, element("div", "toolbar", ...Object.entries(choices).map(([value, text], index) =>
    Object.assign(button(text, () => close(value)), { value, autofocus: index === 0 })))]);
}

/** @type {(question: Node | string, action: string) => Promise<boolean>} */
export const confirm = async (question, action) => await choose(question, [], { no: say("page-cancel"), yes: action }) === "yes";

/**
 * Gives the text, or "" if the student cancels.
 * @param {string} title It is also on the button.
 * @param {{ label: string, value: string, problemWith(text: string): Node | null }} input
 */
export function askForText(title, { label, value, problemWith }) {
  return showDialog(title, (close) => {
    const input = Object.assign(element("input", ""), { type: "text", value, spellcheck: false, autocapitalize: "off" });
    const problem = Object.assign(element("p", "bad"), { role: "alert" });
    const submit = () => {
      const found = problemWith(input.value.trim());
      if (found) problem.replaceChildren(found);
      else close(input.value.trim());
    };
    // A form would do this, but a sandboxed frame may not submit one.
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      submit();
    });
    input.setSelectionRange(0, value.lastIndexOf("."));
    return [field(label, input), problem, element("div", "toolbar", button(say("page-cancel"), () => close("")), button(title, submit, "primary"))];
  });
}
