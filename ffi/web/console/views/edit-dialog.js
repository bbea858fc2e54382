import { h } from "../dom.js";
import { editFighter, sheetOf } from "../editing.js";
import { MAX_HP } from "../ops.js";
import { field, select, tellAltered } from "./controls.js";
import { edgeFields, edgesFrom } from "./edges.js";
import { ANY_NUMBER, ask, nameField, numberField } from "./form.js";

/** @import { App } from "../app.js" */
/** @import { Side } from "../ops.js" */

/**
 * @param {App} app
 * @param {number} id
 */
export function askEdit(app, id) {
  const sheet = sheetOf(app.table, id);
  const hasBegun = app.fight.phase() !== "before";
  const fields = h(
    "div",
    { class: "fields thirds" },
    nameField(sheet.name),
    field("Team", select(app.table.sideChoices(), sheet.side, { name: "side" })),
    numberField("Speed", "speed", sheet.speed, ANY_NUMBER),
    numberField("Max HP", "maxHp", sheet.maxHp, { min: 1, max: MAX_HP }),
    numberField("Damage", "damage", sheet.damage, { min: 0, max: MAX_HP }),
    edgeFields(sheet, hasBegun),
  );
  const note = hasBegun
    ? "Draws and redraws are fixed once the fight has begun."
    : "A change of edges can roll or deal again whatever you have not typed in.";
  ask(app, "Edit a fighter", "Apply", [fields, h("p", { class: "note" }, note)], (answers) => {
    const edited = {
      name: answers.name ?? "",
      side: /** @type {Side} */ (answers.side),
      speed: Number(answers.speed),
      maxHp: Number(answers.maxHp),
      damage: Number(answers.damage),
      ...edgesFrom(answers),
    };
    return app.act((session) => tellAltered(app, editFighter(session, id, edited)));
  });
}
