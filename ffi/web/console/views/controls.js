// The buttons, fields and badges that the views share.

import { icon } from "../art/icons.js";
import { portrait } from "../art/portraits.js";
import { h } from "../dom.js";
import { cardName, onScreen, sentence } from "../words.js";

/** @import { Score } from "../../lib/turnwise.js" */
/** @import { App } from "../app.js" */
/** @import { Icon } from "../art/icons.js" */
/** @import { Child, Props } from "../dom.js" */
/** @import { Recruit } from "../ops.js" */

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {() => void} run
 * @property {Icon} [icon]
 * @property {{ message: string } | null} [refusal] Why it is disabled.
 * @property {string} [look] Classes. With `bare`, only the icon shows.
 * @property {boolean} [pressed]
 */

/**
 * @param {App} app
 * @param {{ message: string }} refusal
 */
export function explain(app, { message }) {
  app.notify(sentence(onScreen(message)));
  app.render();
}

/**
 * @param {App} app
 * @param {string[]} altered What setting the table again has done to typed rolls.
 */
export function tellAltered(app, altered) {
  if (altered.length > 0) app.notify(sentence(`this alters what you typed: ${altered.join("; ")}`));
}

/**
 * A disabled button can still be focused and pressed, so that its reason reaches those who have
 * no mouse to hover with.
 *
 * @param {App} app
 * @param {Control} control
 */
export function button(app, { label, run, icon: picture, refusal, look = "", pressed }) {
  const reason = refusal ? sentence(onScreen(refusal.message)) : undefined;

  return h(
    "button",
    {
      type: "button",
      class: `button ${look}`,
      "data-key": label,
      "aria-disabled": reason && "true",
      "aria-pressed": pressed === undefined ? undefined : String(pressed),
      title: reason ?? (look.includes("bare") && label),
      onclick: refusal ? () => explain(app, refusal) : run,
    },
    picture && icon(picture),
    h("span", {}, label),
  );
}

/**
 * @template {string} K
 * @param {string} label
 * @param {Record<K, string>} choices
 * @param {K | undefined} chosen
 * @param {(choice: K) => Omit<Control, "label">} control
 * @param {App} app
 */
export function segmented(app, label, choices, chosen, control) {
  const keys = /** @type {K[]} */ (Object.keys(choices));
  const buttons = keys.map((key) =>
    button(app, { label: choices[key], pressed: key === chosen, ...control(key) }),
  );
  return h("div", { class: "segmented", role: "group", "aria-label": label }, buttons);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control, look = "") {
  if (control instanceof HTMLSelectElement) control.setAttribute("aria-label", label);
  return h("label", { class: `field ${look}`, "data-key": label }, h("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {Props} props
 */
export function checkbox(label, props) {
  return h(
    "label",
    { class: "checkbox", "data-key": label },
    h("input", { type: "checkbox", ...props }),
    label,
  );
}

/**
 * A list that takes effect at once. Keys open it, as they would otherwise pick each choice on the way.
 *
 * @param {string} label
 * @param {Record<string, string>} choices
 * @param {string} chosen
 * @param {(value: string) => void} use
 */
export function menu(label, choices, chosen, use) {
  /** @param {KeyboardEvent & { target: HTMLSelectElement }} event */
  const onkeydown = (event) => {
    const steps =
      /^(Arrow.*|Home|End|Page.*|\S)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (!steps || !event.target.showPicker) return;
    event.preventDefault();
    event.target.showPicker();
  };
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => use(target.value);
  return field(label, select(Object.entries(choices), chosen, { onchange, onkeydown }));
}

/**
 * @param {[value: string | number, label: string][]} choices
 * @param {string | number} chosen
 * @param {Props} props
 */
export function select(choices, chosen, props) {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", props, options);
}

/** @param {Pick<Recruit, "portrait" | "side">} piece */
export function face(piece) {
  return h("span", { class: "face", "data-side": piece.side }, portrait(piece.portrait));
}

/** @param {Pick<Recruit, "name" | "side">} piece */
export function nameOf({ name, side }) {
  // Where room is short, the stem is cut and the number that tells it from its fellows stays.
  const [, stem, number] = /^([^]*?)(\s\d{1,3})?$/.exec(name) ?? [];
  return h("bdi", { class: "name", "data-side": side }, h("span", {}, stem), number);
}

/**
 * @param {App} app
 * @param {Score} score
 */
export function scoreBadge(app, { card, label }) {
  // A gauge is shown as a bar.
  if (app.table.settings.schedule === "gauge") return undefined;
  if (!card) return h("span", { class: "score" }, label);
  const text = card === "JR" || card === "JB" ? "★" : cardName(card);
  return h(
    "span",
    { class: `score card ${/[HDR]$/.test(card) ? "red" : ""}`, title: cardName(card) },
    text,
  );
}

/** @param {{ hp: number, maxHp: number }} piece */
export function hpBar({ hp, maxHp }) {
  return h("span", { class: hp * 3 <= maxHp ? "hp low" : "hp", style: `--share: ${hp / maxHp}` });
}

/**
 * @param {string} title
 * @param {Child[]} extras
 */
export function heading(title, ...extras) {
  return h("div", { class: "heading" }, h("h2", {}, title), extras);
}
