// Changes a fighter after it has joined.

import { TableError } from "./ops.js";
import { perform } from "./orders.js";
import { changeEdges } from "./scene.js";

/** @import { Recruit } from "./ops.js" */
/** @import { Edges } from "./scene.js" */
/** @import { Session } from "./session.js" */
/** @import { Table } from "./table.js" */

/** @typedef {Edges & Pick<Recruit, "name" | "side" | "speed" | "damage" | "turns" | "dying"> & { maxHp: number }} Sheet */

/** @type {(keyof Edges)[]} */
const EDGES = ["bestOf", "worstOf", "redraw", "tiebreak", "step", "surprised", "holding"];

/**
 * A fighter as it stands.
 *
 * @param {Table} table
 * @param {number} id
 * @returns {Sheet}
 */
export function sheetOf(table, id) {
  const info = table.fight.fighter(id);
  if (!info) throw new TableError("that fighter has left the fight");
  return {
    ...table.piece(id),
    speed: info.baseSpeed,
    turns: info.turns,
    step: info.step ?? undefined,
  };
}

/**
 * Sends what differs from how the fighter stands. Gives what that has done to typed rolls.
 *
 * @param {Session} session
 * @param {number} id
 * @param {Sheet} sheet
 */
export function editFighter(session, id, sheet) {
  const { name, side, speed, maxHp, damage, turns = 1, dying = false } = sheet;
  const isBefore = session.table.fight.phase() === "before";
  const first = sheetOf(session.table, id);
  const edges = Object.fromEntries(EDGES.map((edge) => [edge, sheet[edge]]));
  const rejoins = isBefore && EDGES.some((edge) => sheet[edge] !== first[edge]);
  const altered = rejoins ? changeEdges(session, id, edges) : [];

  const old = sheetOf(session.table, id);
  const { hp } = session.table.piece(id);
  if (sheet.step === undefined && old.step !== undefined && turns > 1)
    throw new TableError("Each scores less by can be changed, but no longer left blank");
  perform(session, { op: "edit", id, name, maxHp, damage, dying });
  if (isBefore && hp === old.maxHp && hp < maxHp) perform(session, { op: "setHp", id, hp: maxHp });
  if (speed !== old.speed) perform(session, { op: "setSpeed", id, speed });
  if (sheet.tiebreak !== old.tiebreak)
    perform(session, { op: "assign", id, tiebreak: sheet.tiebreak ?? speed });
  if (turns !== old.turns || sheet.step !== old.step)
    perform(session, { op: "setTurns", id, turns, step: sheet.step });
  if (side !== old.side) perform(session, { op: "setTeam", id, side });
  return altered;
}
