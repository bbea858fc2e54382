// The forms that ask one question.

import { ENCOUNTERS, SIDES } from "../catalog.js";
import { h } from "../dom.js";
import { order, perform } from "../orders.js";
import { face, field, select } from "./controls.js";
import { ask } from "./form.js";

/** @import { App } from "../app.js" */
/** @import { Op, Side } from "../ops.js" */

/** @param {App} app */
export function askNewFight(app) {
  const choices = Object.entries(ENCOUNTERS).map(([value, { title, blurb, cast }], at) =>
    h(
      "label",
      { class: "encounter" },
      h("input", { type: "radio", name: "encounter", value, checked: at === 0 }),
      h("span", {}, h("strong", {}, title), h("small", {}, blurb)),
      cast
        .filter(([{ side }]) => side === "monsters")
        .slice(0, 2)
        .map(([recruit]) => face(recruit)),
    ),
  );
  const warning = h(
    "p",
    { class: "note" },
    "This replaces the fight on the page. Export it first to keep a script of it.",
  );
  ask("New fight", "Set it up", [...choices, warning], ({ encounter }) =>
    app.open(ENCOUNTERS[/** @type {keyof typeof ENCOUNTERS} */ (encounter)]),
  );
}

/**
 * @param {App} app
 * @param {number} id
 */
export function askWaitBehind(app, id) {
  const others = app.fight
    .order()
    .filter((other) => app.fight.mayWaitBehind(id, other))
    .map((other) => app.table.piece(other));
  const choice = select(
    others.map((other) => [other.id, other.name]),
    "",
    { name: "other" },
  );
  ask("Wait behind", "Wait", [field("Act directly after", choice)], ({ other }) =>
    app.act((session) => order(session, { op: "waitBehind", id, other: Number(other) })),
  );
}

/** @param {App} app */
export function askStop(app) {
  const choice = select(
    [
      ["", "Nobody: a draw"],
      ...app.table.teams.map((side) => /** @type {[Side, string]} */ ([side, SIDES[side]])),
    ],
    "",
    { name: "winner" },
  );
  ask("Stop the fight", "Stop", [field("Winner", choice)], ({ winner }) =>
    app.act((session) => perform(session, /** @type {Op} */ ({ op: "stop", winner }))),
  );
}
