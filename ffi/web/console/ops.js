// An op is one thing done at the table: a command to the engine, or a fact that the page keeps.
// A fight is stored as its ops, so an op's fields and meaning are fixed for good. Add, never change.

import { PORTRAITS } from "./art/portraits.js";
import { COLUMNS, ROWS, SIDES } from "./catalog.js";
import {
  badField,
  either,
  flag,
  listOf,
  number,
  oneOf,
  optional,
  record,
  text,
  whole,
} from "./checks.js";

/** @import { Shaped } from "./checks.js" */
/** @typedef {keyof typeof SIDES} Side */

export const MAX_NAME = 40;
export const MAX_HP = 9999;
export const MAX_NUMBER = 1_000_000;

const INT32 = 2 ** 31 - 1;
const id = whole(0, INT32);
const int = whole(-INT32 - 1, INT32);
const name = text(new RegExp(`^(?=.*\\S)[^\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]{1,${MAX_NAME}}$`, "u"));
const card = text(/^(([2-9JQKA]|10)[CDHS]|JR|JB)$/);
const side = oneOf(/** @type {Side[]} */ (Object.keys(SIDES)));
const strictness = oneOf(["strict", "allies", "free"]);
const square = { x: whole(0, COLUMNS - 1), y: whole(0, ROWS - 1) };

const rules = {
  seed: /** @returns {value is string} */ (/** @type {unknown} */ value) =>
    text(/^\d{1,20}$/)(value) && BigInt(value) < 2n ** 64n,
  without: listOf(card),
  rollMin: int,
  rollRange: int,
  maxRounds: id,
  scoreMin: either(oneOf([null]), number),
  scoreMax: either(oneOf([null]), number),
  reroll: flag,
  scoring: oneOf(["dice", "cards", "scorer"]),
  first: oneOf(["high", "low"]),
  ties: oneOf(["fixed", "rollOff", "alternate"]),
  strictness,
  start: oneOf(["auto", "onOrder"]),
  ending: oneOf(["auto", "host"]),
  advance: optional(oneOf(["auto", "host"])),
  waiters: optional(oneOf(["inOrder", "worstFirst"])),
  resort: optional(oneOf(["nextRound", "live"])),
  sides: optional(oneOf(["off", "alternate", "relay", "spread"])),
  pick: optional(oneOf(["off", "team", "anyone"])),
  schedule: optional(oneOf(["rounds", "gauge"])),
  gauge: optional(number),
  tick: optional(number),
  roundLength: optional(either(oneOf([null]), number)),
  maxTurns: optional(id),
  capacity: optional(id),
};

const roll = optional(either(number, card));
const assignment = { score: optional(number), tiebreak: optional(number), pinned: optional(flag) };
/** Without it, the change counts now. */
const when = optional(oneOf(["now", "nextRound"]));

/** What the engine takes as it is, and a script under the same names. */
const options = {
  speed: number,
  roll,
  ...assignment,
  bestOf: optional(id),
  worstOf: optional(id),
  redraw: optional(int),
  surprised: optional(flag),
  holding: optional(flag),
  turns: optional(id),
  step: optional(number),
};

const recruit = {
  ...options,
  name,
  portrait: oneOf(PORTRAITS),
  side,
  group: optional(id),
  hp: whole(1, MAX_HP),
  damage: whole(0, MAX_HP),
  dying: optional(flag),
};

const effect = {
  name,
  bearer: id,
  hp: whole(-MAX_HP, MAX_HP),
  pulse: optional(oneOf(["start", "end"])),
  until: optional(oneOf(["startOf", "endOf", "roundEnd"])),
  timer: optional(id),
  count: optional(id),
  endsOnWait: optional(flag),
  savingThrow: optional(either(oneOf(["ask"]), whole(0, 255))),
  skips: optional(flag),
  speed: optional(number),
};

const OPS = {
  rules,
  // Without an `id` or a `tag`, a fighter or an effect takes the next.
  join: { ...recruit, ...square, id: optional(id) },
  begin: {},
  stop: { winner: optional(side) },
  setStrictness: { strictness },
  startTurn: { id },
  endTurn: { id },
  endGroup: { id },
  endHolding: { id },
  wait: { id },
  waitBehind: { id, other: id },
  hold: { id },
  resume: { id },
  fall: { ids: listOf(id) },
  revive: { id },
  leave: { id },
  // With `instead`, the card stands in for the one that was just dealt, which is then not spent.
  roll: { id, roll, when, instead: optional(flag) },
  assign: { id, ...assignment, when },
  addEffect: { ...effect, tag: optional(id) },
  clearEffect: { tag: id },
  place: { id, ...square },
  attack: { id, target: id, damage: whole(0, MAX_HP) },
  setHp: { id, hp: whole(0, MAX_HP) },
  voidOrder: { id },
  advance: {},
  grant: { id, placement: oneOf(["next", "now", "last"]), quiet: flag },
  setTurns: { id, turns: id, step: optional(number), when },
  setTeam: { id, side },
  setSpeed: { id, speed: number, when },
  down: { ids: listOf(id) },
  endTurnAtCost: { id, cost: number },
  edit: {
    id,
    name: optional(name),
    maxHp: optional(recruit.hp),
    damage: optional(recruit.damage),
    dying: recruit.dying,
  },
  moveAhead: { id, other: id, when },
  moveBehind: { id, other: id, when },
  shift: { id, amount: number },
  elapse: { time: number },
  nameTeam: { side, name },
};

/** Any op may fix its luck, as a script's `chance` line does. */
const luck = { chance: optional(listOf(id)) };

/** @typedef {{ [K in keyof typeof OPS]: { op: K } & Shaped<(typeof OPS)[K]> }[keyof typeof OPS] & Shaped<typeof luck>} Op */
/**
 * An op for a table that has its rules, with the number of what it adds.
 *
 * @typedef {Exclude<Op, { op: "rules" | "join" | "addEffect" }>
 *   | (Extract<Op, { op: "join" }> & { id: number })
 *   | (Extract<Op, { op: "addEffect" }> & { tag: number })} Sent
 */
/** @typedef {Shaped<typeof rules>} Settings */
/** @typedef {Shaped<typeof recruit>} Recruit */
/** @typedef {Shaped<typeof effect>} EffectSpec */
/** @typedef {Shaped<typeof square>} Square */

/** Something the page turns down, in words fit to show. */
export class TableError extends Error {}

/** @type {Record<string, string | undefined>} */
const ADVICE = {
  name: `a name needs 1 to ${MAX_NAME} printable characters`,
  seed: "a seed is a whole number from 0 to 18446744073709551615",
  without: "cards are written like AS, 10H or 2C, and the jokers JR and JB",
  hp: `hit points are a whole number up to ${MAX_HP}`,
  damage: `damage is a whole number from 0 to ${MAX_HP}`,
};

/**
 * @param {unknown} value
 * @returns {Op}
 */
export function checkedOp(value) {
  const { op, ...fields } = record(value) ? value : {};
  if (typeof op !== "string" || !Object.hasOwn(OPS, op))
    throw new TableError("a command is of no known kind");
  const bad = badField({ ...OPS[/** @type {keyof typeof OPS} */ (op)], ...luck }, fields);
  if (bad === undefined) return /** @type {Op} */ (value);
  const advice = Object.hasOwn(ADVICE, bad) ? ADVICE[bad] : undefined;
  throw new TableError(advice ?? `the value of "${bad.slice(0, MAX_NAME)}" is not allowed`);
}

/** @type {(fields: object, source: object) => unknown} */
const only = (fields, source) =>
  Object.fromEntries(Object.entries(source).filter(([key]) => Object.hasOwn(fields, key)));

/**
 * The settings alone, from an op or anything else that has them.
 *
 * @param {Settings} source
 */
export const settingsOf = (source) => /** @type {Settings} */ (only(rules, source));

/** @param {Recruit} recruit */
export const optionsOf = (recruit) =>
  /** @type {Shaped<typeof options>} */ (only(options, recruit));
