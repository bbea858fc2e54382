// A form that opens over the page, and the fields that such forms share.

import { h } from "../dom.js";
import { MAX_NAME } from "../ops.js";
import { field } from "./controls.js";

/** @import { Child, Props } from "../dom.js" */

/** @typedef {Record<string, string | undefined>} Answers A blank field is left out. */

/**
 * @param {string} title
 * @param {string} verb
 * @param {Child[]} body
 * @param {(answers: Answers) => string | void} submit Gives the reason, if it is refused.
 */
export function ask(title, verb, body, submit) {
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const reason = submit(answersOf(form));
    if (reason) problem.textContent = reason;
    else dialog.close();
  };
  const form = h(
    "form",
    { onsubmit },
    h("h2", {}, title),
    body,
    problem,
    h(
      "footer",
      {},
      h("button", { type: "button", class: "button", onclick: () => dialog.close() }, "Cancel"),
      h("button", { class: "button primary" }, verb),
    ),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
}

/** @type {(label: string, name: string, value: number | undefined, props?: Props) => HTMLElement} */
export const numberField = (label, name, value, props) =>
  field(
    label,
    h("input", { type: "number", name, value, required: value !== undefined, ...props }),
  );

/** @param {string} value */
export const nameField = (value) =>
  field(
    "Name",
    h("input", { name: "name", value, required: true, maxlength: MAX_NAME, autocomplete: "off" }),
    "wide",
  );

/** @param {string | undefined} text */
export const maybeNumber = (text) => (text === undefined ? undefined : Number(text));

/** @param {HTMLFormElement} form */
export function answersOf(form) {
  const entries = [...new FormData(form)].map(([name, value]) => [
    name,
    String(value).trim() || undefined,
  ]);
  return /** @type {Answers} */ (Object.fromEntries(entries));
}
