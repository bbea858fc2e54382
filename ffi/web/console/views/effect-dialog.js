import { EFFECTS } from "../catalog.js";
import { h, patch } from "../dom.js";
import { MAX_HP } from "../ops.js";
import { checkbox, field, select } from "./controls.js";
import { answersOf, ask, maybeNumber, nameField, numberField } from "./form.js";

/** @import { App } from "../app.js" */
/** @import { EffectSpec } from "../ops.js" */
/** @import { Answers } from "./form.js" */

/** @type {(app: App) => [number, string][]} */
const everyone = (app) => app.table.onMap().map(({ id, name }) => [id, name]);

/**
 * @param {App} app
 * @param {EffectSpec} spec
 */
function effectFields(
  app,
  { name, bearer, hp, pulse, until, timer, count, endsOnWait, savingThrow },
) {
  const untils = {
    "": "It is cleared",
    endOf: "A turn ends",
    startOf: "A turn starts",
    roundEnd: "A round ends",
  };
  const saves = { "": "None", roll: "Rolled for me", ask: "At the table" };
  const rolled = typeof savingThrow === "number";
  return [
    nameField(name),
    field("On", select(everyone(app), bearer, { name: "bearer" })),
    field(
      "Pulses",
      select(
        [
          ["", "Never"],
          ["start", "At the start"],
          ["end", "At the end"],
        ],
        pulse ?? "",
        { name: "pulse" },
      ),
    ),
    pulse && numberField("HP per pulse", "hp", hp, { min: -MAX_HP, max: MAX_HP }),
    field("Lasts until", select(Object.entries(untils), until ?? "", { name: "until" }), "new-row"),
    until &&
      until !== "roundEnd" &&
      field(
        "Whose turn",
        select([["", "The bearer's"], ...everyone(app)], timer ?? "", { name: "timer" }),
      ),
    until &&
      numberField("How many", "count", count ?? 1, {
        min: 0,
        max: 1_000_000,
        title: "0 is the turn that is open now",
      }),
    until === "endOf" &&
      checkbox("Also ends if that turn is put off", { name: "endsOnWait", checked: endsOnWait }),
    field(
      "Saving throw",
      select(Object.entries(saves), rolled ? "roll" : (savingThrow ?? ""), { name: "save" }),
      "new-row",
    ),
    rolled && numberField("Needs on a d20", "target", savingThrow, { min: 1, max: 20 }),
  ];
}

/**
 * @param {Answers} answers
 * @returns {EffectSpec}
 */
function effectFrom(answers) {
  const until = /** @type {EffectSpec["until"]} */ (answers.until);
  return {
    name: answers.name ?? "",
    bearer: Number(answers.bearer),
    hp: answers.pulse ? Number(answers.hp ?? 0) : 0,
    pulse: /** @type {EffectSpec["pulse"]} */ (answers.pulse),
    until,
    timer: maybeNumber(answers.timer),
    count: maybeNumber(answers.count),
    endsOnWait: answers.endsOnWait ? true : undefined,
    savingThrow:
      answers.save === "roll" ? Number(answers.target ?? 10) : answers.save ? "ask" : undefined,
  };
}

/**
 * @param {App} app
 * @param {number} bearer
 */
export function askEffect(app, bearer) {
  const show = /** @param {EffectSpec} spec */ (spec) => patch(fields, effectFields(app, spec));
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) =>
    target.form && target.matches("select") && show(effectFrom(answersOf(target.form)));
  /** @type {HTMLElement} */
  const fields = h("div", { class: "fields thirds", onchange });
  const usual = EFFECTS.map((effect) => {
    /** @param {{ currentTarget: HTMLButtonElement }} event */
    const onclick = ({ currentTarget: { form } }) =>
      form && show({ ...effect, bearer: Number(answersOf(form).bearer) });
    return h("button", { type: "button", class: "button small", onclick }, effect.name);
  });
  show({ ...EFFECTS[0], bearer });
  ask(
    "Add an effect",
    "Add",
    [h("div", { class: "usual", role: "group", "aria-label": "Usual effects" }, usual), fields],
    (answers) => app.act((session) => session.put({ op: "addEffect", ...effectFrom(answers) })),
  );
}
