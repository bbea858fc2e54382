// Puts a script on the table. It says nothing of portraits, squares or hit points, so those are
// made up. Each command is a step, which lets Undo and Redo walk through it.

import { TurnwiseError } from "../lib/turnwise.js";
import { RESERVES, SIDES } from "./catalog.js";
import { CAPACITY } from "./engine.js";
import { MAX_NAME, TableError, checkedOp, settingsOf } from "./ops.js";
import { Session } from "./session.js";
import { homeSquares } from "./squares.js";
import { checksumOf } from "./storage.js";

/** @import { Turnwise } from "../lib/turnwise.js" */
/** @import { Recruit, Side } from "./ops.js" */
/** @import { Command, Reading } from "./reader.js" */

/** @type {Side[]} */
const TEAMS = /** @type {Side[]} */ (Object.keys(SIDES)).filter((side) => side !== "none");

/**
 * The side that has the colour.
 *
 * @type {Map<string, Side>}
 */
const COLOURS = new Map([
  ["blue", "heroes"],
  ["red", "monsters"],
  ["green", "wilds"],
]);

/**
 * @param {Turnwise} turnwise
 * @param {Reading} reading
 */
export function stage(turnwise, { start, commands, checksum }) {
  const session = new Session(turnwise);
  session.step(() => session.put({ op: "rules", ...settingsFrom(turnwise, start) }));
  const sides = castTeams(commands.flatMap(({ op }) => op.team ?? []));
  const downed = new Set(commands.flatMap(({ op }) => (op.op === "down" ? op.ids : [])));
  for (const { line, op } of commands) {
    try {
      session.step(() => put(session, op, sides, downed.has(op.id)));
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      // The script's own capacity had the room.
      const isFull = error instanceof TurnwiseError && error.code === "turnsFull";
      const cause = isFull ? `the console holds ${CAPACITY} extra turns` : error.message;
      throw new TableError(`line ${line}: ${cause}`);
    }
  }
  if (checksumOf(session) !== checksum)
    throw new TableError("the console does not come to the same fight as the script");
  return session;
}

/**
 * @param {Turnwise} turnwise
 * @param {Reading["start"]} start
 */
function settingsFrom(turnwise, { save, capacity }) {
  const fight = turnwise.createFight();
  fight.load(Uint8Array.from(save));
  const rules = fight.rules();
  fight.dispose();
  const without = turnwise.rules().deck.filter((card) => !rules.deck.includes(card));
  // With less room, the fallen give way sooner.
  return settingsOf({ ...rules, seed: String(rules.seed), without, capacity });
}

/**
 * Gives each team the side that its name suggests, or else the first that is free.
 *
 * @param {string[]} mentions
 */
function castTeams(mentions) {
  const names = [...new Set(mentions)];
  if (names.length > TEAMS.length)
    throw new TableError(`it has ${names.length} teams, and the console holds ${TEAMS.length}`);
  const free = new Set(TEAMS);
  /** @type {Map<string, Side>} */
  const sides = new Map();
  for (const name of names) {
    const side = COLOURS.get(name.toLowerCase()) ?? TEAMS.find((one) => one === name.toLowerCase());
    if (side && free.delete(side)) sides.set(name, side);
  }
  const rest = [...free];
  for (const name of names) if (!sides.has(name)) sides.set(name, rest.splice(0, 1)[0]);
  return sides;
}

/**
 * @param {Session} session
 * @param {Command} command
 * @param {Map<string, Side>} sides
 * @param {boolean} dying
 */
function put(session, { team, name = "", ...command }, sides, dying) {
  const { table } = session;
  const side = (team !== undefined && sides.get(team)) || "none";
  if (team !== undefined && team !== side && !table.teamNames.has(side))
    session.put({ op: "nameTeam", side, name: fitted(team) });
  /** @type {Record<string, () => object>} */
  const ownFields = {
    join() {
      const { portrait, hp, damage } = likeness(name, side, Number(command.id));
      const [square] = homeSquares(table, side);
      return { name: fitted(name), side, portrait, hp, damage, dying, ...square };
    },
    addEffect: () => ({ name: fitted(name), hp: 0 }),
    setTeam: () => ({ side }),
    stop: () => ({ winner: side }),
  };
  session.put(checkedOp({ ...command, ...ownFields[command.op]?.() }));
}

/**
 * @param {string} name
 * @param {Side} side
 * @param {number} id
 * @returns {Recruit}
 */
function likeness(name, side, id) {
  const look = side === "heroes" || side === "none" ? side : "monsters";
  const kinds = RESERVES.filter((kind) => kind.side === look);
  const namesake = RESERVES.find((kind) => name.toLowerCase().includes(kind.name.toLowerCase()));
  return namesake ?? kinds[id % kinds.length];
}

/**
 * A script's names may be longer than the page's, or hold what cannot be shown.
 *
 * @param {string} name
 */
function fitted(name) {
  const letters = [...name.replace(/[\p{Cc}\p{Zl}\p{Zp}]|^\s*$/gu, "\uFFFD")];
  if (letters.length > MAX_NAME) letters.splice(MAX_NAME - 1, Infinity, "…");
  return letters.join("");
}
