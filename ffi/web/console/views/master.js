// What the game master can do to the selected fighter, whoever is up.

import { hpOnRevival } from "../board.js";
import { h } from "../dom.js";
import { MAX_HP } from "../ops.js";
import { fell, perform, setHp } from "../orders.js";
import { button, field } from "./controls.js";
import { askStop } from "./dialogs.js";
import { askEdit } from "./edit-dialog.js";
import { numberEntry } from "./entry.js";
import { rollEntry, scoreEntry } from "./roster.js";

/** @import { FighterInfo } from "../../lib/turnwise.js" */
/** @import { App } from "../app.js" */
/** @import { Session } from "../session.js" */
/** @import { Piece } from "../board.js" */

/**
 * @param {App} app
 * @param {Piece} piece
 * @param {FighterInfo} info
 */
export function gameMaster(app, piece, info) {
  const { whyNot } = app.fight;
  const { id } = piece;
  const props = { disabled: !app.fight.mayRescore(id) };
  const roll = app.table.settings.scoring === "cards" ? "Card" : "Roll";
  /** @type {(label: string, value: number, use: (session: Session, points: number) => void) => HTMLElement} */
  const points = (label, value, use) =>
    field(label, numberEntry(app, { label, owner: id, value, min: 0, max: MAX_HP, props }, use));
  /** @type {(label: string, refusal: { message: string } | null, action: (session: Session) => void) => HTMLElement} */
  const command = (label, refusal, action) =>
    button(app, { label, refusal, run: () => app.act(action) });
  return h(
    "details",
    { class: "master", "data-key": "master" },
    h("summary", {}, "Game master"),
    h(
      "div",
      { class: "fields", "data-key": id },
      points("Hit points", piece.hp, (session, hp) => setHp(session, id, hp)),
      points("Damage", piece.damage, (session, damage) =>
        perform(session, { op: "edit", id, damage }),
      ),
      field(roll, rollEntry(app, info, roll, props)),
      field("Score", scoreEntry(app, info, "Score", props)),
      button(app, { label: "Edit", refusal: whyNot.rescore(id), run: () => askEdit(app, id) }),
      command("Extra turn", whyNot.grant(id), (session) =>
        perform(session, { op: "grant", id, placement: "next", quiet: false }),
      ),
      command("Fall", whyNot.fall([id]), (session) => fell(session, id)),
      command("Revive", whyNot.revive(id), (session) => setHp(session, id, hpOnRevival(piece))),
      command("Leave", whyNot.leave(id), (session) => perform(session, { op: "leave", id })),
      button(app, { label: "Stop the fight", refusal: whyNot.stop(), run: () => askStop(app) }),
    ),
  );
}
