// What the user's actions mean in ops. The engine decides who may act; this only asks it.

import { MAX_NAME, TableError } from "./ops.js";

/** @import { EffectSpec, Op, Recruit, Square } from "./ops.js" */
/** @import { Session } from "./session.js" */
/** @import { Table } from "./table.js" */

/**
 * Does `op`, and plays on until someone is up. Whoever is left without hit points drops before the
 * engine is advanced, so the next turn never opens too soon.
 *
 * @param {Session} session
 * @param {Op} op
 */
export function perform(session, op) {
  for (let next = /** @type {Op | undefined} */ (op); next; next = sequel(session.table))
    session.put(next);
}

/**
 * @param {Table} table
 * @returns {Op | undefined}
 */
function sequel(table) {
  const { fight } = table;
  const dropped = table.onMap().filter(({ hp }) => hp === 0);
  const dead = dropped.filter(({ id, dying }) => !dying && fight.mayFall([id]));
  const dying = dropped.filter(({ id }) => fight.mayDown([id]));
  // Two commands could end the fight between them, so those who drop together go down together.
  if (dying.length > dead.length) return { op: "down", ids: dying.map(({ id }) => id) };
  if (dead.length > 0) return { op: "fall", ids: dead.map(({ id }) => id) };
  return fight.pausedAt() && !table.awaitsInitiative() ? { op: "advance" } : undefined;
}

/**
 * Opens a fighter's turn for an order, and says whether the order stands: a pulse may drop it.
 *
 * @param {Session} session
 * @param {number} id
 * @param {boolean} acts Whether the order does more than end the turn or put it off.
 */
function ready(session, id, acts) {
  const { fight } = session.table;
  const piece = session.table.piece(id);
  const turn = fight.fighter(id)?.turn;
  const refusal = fight.whyNot.act(id);
  if (refusal) throw new TableError(refusal.message);
  if (acts && piece.hp === 0)
    throw new TableError(`${piece.name} is dying, and can only end the turn`);
  if (turn !== "unopened" && !(acts && turn === "paused")) return true;
  perform(session, { op: "startTurn", id });
  if (fight.mayAct(id) && !(acts && piece.hp === 0)) return true;
  session.put({ op: "voidOrder", id });
  return false;
}

/**
 * Gives a fighter an order. A first order opens the turn, and is void if a pulse then fells it.
 *
 * @param {Session} session
 * @param {Extract<Op, { id: number }>} op
 */
export function order(session, op) {
  if (op.op === "endGroup") endGroup(session, op.id);
  else if (ready(session, op.id, op.op === "place" || op.op === "attack")) perform(session, op);
}

/**
 * It is an order to each member whose turn it ends.
 *
 * @param {Session} session
 * @param {number} id
 */
function endGroup(session, id) {
  const { table } = session;
  /** @type {number[]} */
  const members = [];
  table.rehearse((copy) => {
    copy.on("turnEnded", ({ fighter }) => members.push(Number(fighter)));
    copy.endGroup(id);
  });
  const standing = members.filter(
    (member) => table.fight.mayAct(member) && ready(session, member, false),
  );
  const first = standing.find((member) => table.fight.mayAct(member));
  if (first !== undefined) perform(session, { op: "endGroup", id: first });
}

/**
 * Casting is an order, so the caster's turn is open before the effect starts to count turns.
 *
 * @param {Session} session
 * @param {number | undefined} caster The game master, if nobody.
 * @param {EffectSpec} effect
 */
export function cast(session, caster, effect) {
  if (caster === undefined || ready(session, caster, true))
    perform(session, { op: "addEffect", ...effect });
}

/**
 * Takes a roll or a card from the table. Gives whoever held that card, and so has another now.
 *
 * @param {Session} session
 * @param {number} id
 * @param {number | string} roll
 */
export function enterRoll(session, id, roll) {
  const { fight } = session.table;
  const holder = fight.fighters().find(({ card }) => card === roll);
  perform(session, { op: "roll", id, roll, instead: typeof roll === "string" || undefined });
  const after = holder && fight.fighter(holder.id);
  return after && after.card !== roll ? after : undefined;
}

/**
 * Before the fight a token is only placed. In it, moving is an order.
 *
 * @param {Session} session
 * @param {number} id
 * @param {Square} square
 */
export function move(session, id, { x, y }) {
  const send = session.table.fight.phase() === "before" ? perform : order;
  send(session, { op: "place", id, x, y });
}

/**
 * @param {Session} session
 * @param {number} id
 * @param {number} target
 * @param {number} damage
 */
export function attack(session, id, target, damage) {
  if (id === target) throw new TableError("a fighter cannot attack itself");
  const refusal = session.table.fight.whyNot.fall([target]);
  if (refusal) throw new TableError(refusal.message);
  const finishes = session.table.fight.fighter(target)?.down && damage > 0;
  if (!ready(session, id, true)) return;
  perform(session, { op: "attack", id, target, damage });
  if (finishes) perform(session, { op: "fall", ids: [target] });
}

/**
 * Sets hit points. At 0 the fighter drops, and above it one who had dropped is revived.
 *
 * @param {Session} session
 * @param {number} id
 * @param {number} hp
 */
export function setHp(session, id, hp) {
  const { name, maxHp } = session.table.piece(id);
  if (hp > maxHp) throw new TableError(`the Max HP of ${name} is ${maxHp}, so raise that first`);
  perform(session, { op: "setHp", id, hp });
  if (hp > 0 && session.table.fight.mayRevive(id)) perform(session, { op: "revive", id });
}

/**
 * Fells a fighter outright, though it would otherwise lie dying.
 *
 * @param {Session} session
 * @param {number} id
 */
export function fell(session, id) {
  session.put({ op: "setHp", id, hp: 0 });
  perform(session, { op: "fall", ids: [id] });
}

/**
 * Joins one fighter on each square. Several are numbered.
 *
 * @param {Session} session
 * @param {Recruit} recruit
 * @param {Square[]} squares
 * @param {boolean} numbered
 */
export function enlist(session, recruit, squares, numbered = squares.length > 1) {
  for (const { x, y } of squares) {
    const name = numbered ? numberedName(session.table, recruit.name) : recruit.name;
    perform(session, { op: "join", ...recruit, name, x, y });
  }
}

/**
 * @param {Table} table
 * @param {string} name
 */
function numberedName(table, name) {
  const taken = new Set(table.pieces.map((piece) => piece.name));
  for (let number = taken.has(name) ? 2 : 1; ; number += 1) {
    const suffix = ` ${number}`;
    const candidate = [...name].slice(0, MAX_NAME - suffix.length).join("") + suffix;
    if (!taken.has(candidate)) return candidate;
  }
}
