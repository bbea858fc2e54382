// What the user's actions mean in ops. The engine decides who may act; this only asks it.

import { TurnwiseError } from "../lib/turnwise.js";
import { COLUMNS, ROWS } from "./catalog.js";
import { MAX_NAME, TableError, settingsOf } from "./ops.js";
import { Session } from "./session.js";

/** @import { Preset, Turnwise } from "../lib/turnwise.js" */
/** @import { Encounter } from "./catalog.js" */
/** @import { Op, Recruit, Settings, Square } from "./ops.js" */
/** @import { Table } from "./table.js" */

/**
 * Does `op`, and fells whoever it leaves without hit points. A fall may open the next turn, whose
 * pulses may fell another.
 *
 * @param {Session} session
 * @param {Op} op
 */
export function perform(session, op) {
  session.put(op);
  for (;;) {
    const { table } = session;
    const dropped = table.onMap().filter(({ id, hp }) => hp === 0 && table.fight.mayFall([id]));
    if (dropped.length === 0) return;
    session.put({ op: "fall", ids: dropped.map(({ id }) => id) });
  }
}

/**
 * Gives a fighter an order. A first order opens the turn, and is void if a pulse then fells it.
 *
 * @param {Session} session
 * @param {Extract<Op, { id: number }>} op
 */
export function order(session, op) {
  const { fight } = session.table;
  const { id } = op;
  const turn = fight.fighter(id)?.turn;
  const acts = op.op === "place" || op.op === "attack";
  const refusal = fight.whyNot.act(id);
  if (refusal) throw new TableError(refusal.message);
  if (turn === "unopened" || (acts && turn === "paused")) {
    perform(session, { op: "startTurn", id });
    if (!fight.mayAct(id)) return session.put({ op: "voidOrder", id });
  }
  perform(session, op);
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
  order(session, { op: "attack", id, target, damage });
}

/**
 * Sets hit points. At 0 the fighter falls, and above it a fallen one is revived.
 *
 * @param {Session} session
 * @param {number} id
 * @param {number} hp
 */
export function setHp(session, id, hp) {
  perform(session, { op: "setHp", id, hp });
  if (hp > 0 && session.table.fight.mayRevive(id)) perform(session, { op: "revive", id });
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

/**
 * The free squares, nearest to `from` first.
 *
 * @param {Table} table
 * @param {Square} from
 */
export function freeSquares(table, from) {
  const all = Array.from({ length: COLUMNS * ROWS }, (_, at) => ({
    x: at % COLUMNS,
    y: Math.floor(at / COLUMNS),
  }));
  return nearestFirst(
    all.filter((square) => !table.pieceAt(square)),
    from,
  );
}

/**
 * @template {Square} S
 * @param {S[]} squares
 * @param {Square} from
 */
export function nearestFirst(squares, from) {
  const distance = /** @param {Square} square */ ({ x, y }) => Math.hypot(x - from.x, y - from.y);
  return squares.toSorted((a, b) => distance(a) - distance(b));
}

/**
 * @param {Turnwise} turnwise
 * @param {Preset} preset
 * @param {string} seed
 */
export function presetSettings(turnwise, preset, seed) {
  const rules = turnwise.rules(preset);
  const scoring = rules.scoring === "cards" ? "cards" : "dice";
  return settingsOf({ ...rules, scoring, seed, without: [] });
}

/**
 * Sets the table again under other rules. Gives how many overwritten rolls no longer fit them, as
 * a number does not in a card fight.
 *
 * @param {Session} session
 * @param {Settings} settings
 */
export function changeRules(session, settings) {
  const { ops } = session.table;
  session.put({ op: "rules", ...settings });
  let dropped = 0;
  for (const op of ops) {
    try {
      session.put(op);
    } catch (error) {
      if (op.op !== "roll" || !(error instanceof TurnwiseError)) throw error;
      dropped += 1;
    }
  }
  return dropped;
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
