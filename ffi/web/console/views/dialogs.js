// The forms that ask one question.

import { h } from "../dom.js";
import { ENCOUNTERS } from "../encounters.js";
import { openFile } from "../opening.js";
import { order, perform } from "../orders.js";
import { sentence } from "../words.js";
import { face, field, select } from "./controls.js";
import { ask } from "./form.js";

/** @import { App } from "../app.js" */
/** @import { Op, Side } from "../ops.js" */

const warning = () =>
  h("p", { class: "note" }, "This replaces the fight on the page. Save it first to keep it.");

/** @param {App} app */
export function askOpen(app) {
  const kept = app.store.kept();
  const input = h("input", { type: "file" });
  const keys = [...kept.keys()].map((key) => /** @type {[string, string]} */ ([key, key]));
  const body = [
    field("A file from Save, or a fight script", input),
    kept.size > 0 &&
      field("Or a fight that was set aside", select([["", "None"], ...keys], "", { name: "key" })),
    warning(),
  ];
  ask(app, "Open a fight", "Open it", body, async ({ key }) => {
    const file = input.files?.[0];
    if (file && key) return "Choose a file or a fight that was set aside, not both.";
    if (!file && !key) return "Choose a file first.";
    let opened;
    try {
      opened = await openFile(app.turnwise, file ?? new File([kept.get(key)], "kept.json"));
    } catch (error) {
      return sentence(`that cannot be opened: ${error instanceof Error ? error.message : error}`);
    }
    // Cancel may have been pressed while it was read.
    return input.isConnected ? app.load(opened.session, opened.notice) : undefined;
  });
}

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
  ask(app, "New fight", "Set it up", [...choices, warning()], ({ encounter }) =>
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
  ask(app, "Wait behind", "Wait", [field("Act directly after", choice)], ({ other }) =>
    app.act((session) => order(session, { op: "waitBehind", id, other: Number(other) })),
  );
}

/** @param {App} app */
export function askStop(app) {
  const choice = select(
    [
      ["", "Nobody: a draw"],
      ...app.table.engine.teams.map(
        (side) => /** @type {[Side, string]} */ ([side, app.table.sideName(side)]),
      ),
    ],
    "",
    { name: "winner" },
  );
  ask(app, "Stop the fight", "Stop", [field("Winner", choice)], ({ winner }) =>
    app.act((session) => perform(session, /** @type {Op} */ ({ op: "stop", winner }))),
  );
}
