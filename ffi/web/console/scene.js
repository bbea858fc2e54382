// Setting the scene: a ready-made fight, and a change of rules before it starts.

import { TurnwiseError } from "../lib/turnwise.js";
import { settingsOf } from "./ops.js";
import { enlist } from "./orders.js";
import { Session } from "./session.js";
import { scoreName } from "./words.js";

/** @import { Preset, Turnwise } from "../lib/turnwise.js" */
/** @import { Encounter } from "./encounters.js" */
/** @import { Op, Recruit, Settings } from "./ops.js" */
/** @import { Table } from "./table.js" */

/** @typedef {Pick<Recruit, "bestOf" | "worstOf" | "redraw" | "tiebreak" | "step" | "surprised" | "holding">} Edges */

/**
 * @param {Turnwise} turnwise
 * @param {Preset} preset
 * @param {string} seed
 */
export function presetSettings(turnwise, preset, seed) {
  return settingsOf({ ...turnwise.rules(preset), seed, without: [], advance: "host" });
}

/**
 * What has become of each roll, card or score that was typed in, or given by a script.
 *
 * @param {Table} table
 * @param {Op[]} ops
 */
function typedIn(table, ops) {
  /** @type {Map<number, string>} */
  const typed = new Map();
  for (const op of ops) {
    if ((op.op !== "roll" && op.op !== "assign" && op.op !== "join") || op.id === undefined)
      continue;
    const info = table.fight.fighter(op.id);
    const isScore = "score" in op && op.score !== undefined;
    const isRoll = "roll" in op && op.roll !== undefined;
    if (op.op === "assign" && !isScore) continue;
    if (!info || !(isScore || isRoll)) typed.delete(op.id);
    else if (!isScore && info.roll !== null) typed.set(op.id, `a roll of ${info.roll}`);
    else typed.set(op.id, scoreName(info.score));
  }
  return typed;
}

/**
 * Sets the table again, with each op as `revise` gives it. Tells of each typed roll that this
 * alters, as when it is out of the new range, or is a number in a card fight.
 *
 * @param {Session} session
 * @param {Settings} settings
 * @param {(op: Op) => Op} revise
 */
export function changeRules(session, settings, revise = (op) => op) {
  const { ops } = session.table;
  const before = typedIn(session.table, ops);
  session.put({ op: "rules", ...settings });
  // A script's luck was for the draws of the old table.
  for (const op of ops.map((op) => ({ ...revise(op), chance: undefined }))) {
    try {
      session.put(op);
    } catch (error) {
      if (!("roll" in op && error instanceof TurnwiseError)) throw error;
      if (op.op === "join") session.put({ ...op, roll: undefined });
    }
  }
  return [...typedIn(session.table, ops)]
    .filter(([id, now]) => now !== before.get(id))
    .map(
      ([id, now]) => `${session.table.piece(id).name} had ${before.get(id)}, and now has ${now}`,
    );
}

/**
 * Before the fight, has a fighter join again with other edges. The engine has no command for them.
 *
 * @param {Session} session
 * @param {number} id
 * @param {Edges} edges
 */
export function changeEdges(session, id, { surprised, holding, ...shared }) {
  const { table } = session;
  const party = new Set(table.party(id).map((piece) => piece.id));
  return changeRules(session, table.settings, (op) => {
    if (op.op !== "join" || op.id === undefined || !party.has(op.id)) return op;
    // One who has left a group for another team no longer draws with it.
    const { group } = table.piece(op.id);
    return { ...op, ...shared, group, ...(op.id === id && { surprised, holding }) };
  });
}

/**
 * @param {Turnwise} turnwise
 * @param {Encounter} encounter
 * @param {string} seed
 */
export function openEncounter(turnwise, { preset, cast, effects }, seed) {
  const session = new Session(turnwise);
  session.step(() => {
    session.put({ op: "rules", ...presetSettings(turnwise, preset, seed) });
    for (const [recruit, ...places] of cast) {
      const group = places.length > 1 ? session.table.nextGroup() : undefined;
      enlist(
        session,
        { ...recruit, group },
        places.map(([x, y]) => ({ x, y })),
      );
    }
    for (const effect of effects) session.put({ op: "addEffect", ...effect });
  });
  return session;
}

/**
 * Why the fight should not start yet.
 *
 * @param {Table} table
 */
export function whyNotStart(table) {
  const refusal = table.fight.whyNot.begin();
  if (refusal) return refusal;
  const outcome = table.rehearse((copy) => (copy.begin(), copy.outcome()));
  return (
    outcome && {
      message: 'it would end at once: add a second team, or set Fight ends to "When stopped"',
    }
  );
}
