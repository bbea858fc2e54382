import { PORTRAITS } from "../art/portraits.js";
import { RESERVES } from "../catalog.js";
import { h } from "../dom.js";
import { MAX_HP, TableError } from "../ops.js";
import { enlist } from "../orders.js";
import { homeSquares } from "../squares.js";
import { face, field, select } from "./controls.js";
import { edgeFields, edgesFrom } from "./edges.js";
import { ANY_NUMBER, ask, maybeNumber, nameField, numberField } from "./form.js";

/** @import { App } from "../app.js" */
/** @import { Recruit, Side } from "../ops.js" */
/** @import { Answers } from "./form.js" */

/** @param {App} app */
export function askFighter(app) {
  const { table } = app;
  const founders = table
    .onMap()
    .filter(
      ({ group }, at, all) =>
        group !== undefined && all.findIndex((other) => other.group === group) === at,
    );
  /** @type {[string | number, string][]} */
  const groups = [
    ["", "Each alone"],
    [table.nextGroup(), "As a new group"],
  ];
  for (const { group = 0, name } of founders) groups.push([group, `With ${name}`]);
  const first = RESERVES[0];
  const fields = h(
    "div",
    { class: "fields thirds" },
    nameField(first.name),
    field("Team", select(app.table.sideChoices(), first.side, { name: "side" })),
    numberField("How many", "count", 1, { min: 1, max: 12 }),
    field("They act", select(groups, "", { name: "group" })),
    numberField("Speed", "speed", first.speed, ANY_NUMBER),
    numberField("Hit points", "hp", first.hp, { min: 1, max: MAX_HP }),
    numberField("Damage", "damage", first.damage, { min: 0, max: MAX_HP }),
    edgeFields({}),
  );
  const portraits = PORTRAITS.map((portrait) => {
    const kind = RESERVES.find((reserve) => reserve.portrait === portrait) ?? first;
    const radio = {
      type: "radio",
      name: "portrait",
      value: portrait,
      checked: kind === first,
      "aria-label": kind.name,
    };
    return h(
      "label",
      {},
      h("input", { ...radio, onchange: () => suggest(fields, kind) }),
      face(kind),
    );
  });
  const picker = h(
    "div",
    { class: "portraits", role: "radiogroup", "aria-label": "Portrait" },
    portraits,
  );
  const onedit = (/** @type {{ target: HTMLElement }} */ { target }) =>
    (target.dataset.edited = "");
  ask(app, "Add fighters", "Add", [picker, h("div", { oninput: onedit }, fields)], (answers) =>
    app.act((session) => {
      const recruit = recruitFrom(answers);
      const squares = homeSquares(session.table, recruit.side).slice(0, Number(answers.count));
      if (squares.length < Number(answers.count)) throw new TableError("the map is full");
      enlist(session, recruit, squares);
    }),
  );
}

/**
 * Fills in a kind's usual values, except where the user has given their own.
 *
 * @param {HTMLElement} fields
 * @param {Recruit} kind
 */
function suggest(fields, kind) {
  for (const [name, value] of Object.entries(kind)) {
    const control = fields.querySelector(`[name=${name}]:not([data-edited])`);
    if (control) Object.assign(control, { value });
  }
}

/**
 * @param {Answers} answers
 * @returns {Recruit}
 */
function recruitFrom(answers) {
  return {
    name: answers.name ?? "",
    portrait: /** @type {Recruit["portrait"]} */ (answers.portrait),
    side: /** @type {Side} */ (answers.side),
    speed: Number(answers.speed),
    hp: Number(answers.hp),
    damage: Number(answers.damage),
    group: maybeNumber(answers.group),
    ...edgesFrom(answers),
  };
}
