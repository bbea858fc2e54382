// Turns ops and events into the lines of the combat log.

import { STRICTNESS, outcomeWords, plural, scoreName, signed, squareName } from "./words.js";

/** @import { FightEvent, Id } from "../lib/turnwise.js" */
/** @import { Piece } from "./board.js" */
/** @import { Op } from "./ops.js" */
/** @import { Table } from "./table.js" */

/** @typedef {string | number | Piece} Part */
/** @typedef {"plain" | "round" | "up" | "harm" | "good" | "chance" | "outcome"} Tone */
/** @typedef {{ tone: Tone, parts: Part[] }} Line */

/** @type {(tone: Tone) => (words: TemplateStringsArray, ...values: (Part | Part[])[]) => Line[]} */
const voice =
  (tone) =>
  (words, ...values) => [
    { tone, parts: words.flatMap((word, at) => [word, values[at] ?? ""].flat()) },
  ];
const [plain, round, up] = [voice("plain"), voice("round"), voice("up")];
const [harm, good, chance] = [voice("harm"), voice("good"), voice("chance")];

const EXPIRIES = {
  timeUp: "wears off",
  waited: "ends, as its last turn was put off",
  saved: "is shaken off",
  cleared: "is cleared",
  left: "ends, as a fighter left",
};

const SHUFFLES = {
  joker: "The deck is shuffled, as a joker was drawn.",
  pileEmpty: "The deck is shuffled, as the pile ran out.",
  freshDeck: "A fresh deck is shuffled, as every card is in a hand.",
};

/** @param {Line} line */
export const lineText = (line) =>
  line.parts.map((part) => (typeof part === "object" ? part.name : part)).join("");

/**
 * @param {Table} table
 * @param {Op} op
 * @returns {Line[]}
 */
export function narrateOp(table, op) {
  switch (op.op) {
    case "place":
      return plain`${table.piece(op.id)} moves to ${squareName(op)}.`;
    case "attack": {
      const target = table.piece(op.target);
      return harm`${table.piece(op.id)} hits ${target} for ${op.damage}, leaving ${target.hp}.`;
    }
    case "setHp":
      return plain`${table.piece(op.id)} now has ${op.hp} HP.`;
    case "voidOrder":
      return harm`The order is void: ${table.piece(op.id)} can no longer act.`;
    case "resume":
      return good`${table.piece(op.id)} cuts in.`;
    case "addEffect":
      return plain`${op.name} takes hold of ${table.piece(op.bearer)}.`;
    case "setSpeed":
      return plain`${table.piece(op.id)} now has a speed of ${op.speed}.`;
    case "setTurns":
      return plain`${table.piece(op.id)} now has ${plural(op.turns, "turn")} a round.`;
    case "endTurnAtCost":
      return plain`The action costs ${table.piece(op.id)} ${op.cost}.`;
    case "moveAhead":
      return plain`${table.piece(op.id)} is put ahead of ${table.piece(op.other)}.`;
    case "moveBehind":
      return plain`${table.piece(op.id)} is put behind ${table.piece(op.other)}.`;
    case "shift":
      return plain`The gauge of ${table.piece(op.id)} shifts by ${signed(op.amount)}.`;
    case "elapse":
      return plain`The time is ${table.fight.time()}.`;
    case "setStrictness":
      return plain`Strictness is now ${STRICTNESS[op.strictness]}.`;
    default:
      return [];
  }
}

/**
 * Tells one command's events. `answer` sees each first, so that a line can give its result.
 *
 * @param {Table} table
 * @param {FightEvent[]} events
 * @param {(event: FightEvent) => void} answer
 */
export function narrateEvents(table, events, answer) {
  const cameUp = events.flatMap((event) => (event.kind === "cameUp" ? [event.fighter] : []));
  const announcement = events.findIndex((event) => event.kind === "cameUp");
  return events.flatMap((event, at) => {
    answer(event);
    return at === announcement ? announce(table, cameUp) : narrateEvent(table, event);
  });
}

/**
 * @param {Table} table
 * @param {Id[]} ids
 */
function announce(table, ids) {
  const { fight } = table;
  const separator = /** @param {number} at */ (at) =>
    at === 0 ? "" : at === ids.length - 1 ? " and " : ", ";
  const who = ids.flatMap((id, at) => [separator(at), table.piece(id)]);
  const upNow = fight.up().length;
  const next = fight.forecast(upNow + 1).at(upNow);
  const last =
    fight.order().length > upNow || table.settings.schedule === "gauge"
      ? ""
      : "That is the round's last turn.";
  const then = next ? ["Next: ", table.piece(next.fighter), "."] : last;
  return up`${who} ${ids.length > 1 ? "are" : "is"} up. ${then}`;
}

/**
 * @param {Table} table
 * @param {FightEvent} event
 * @returns {Line[]}
 */
function narrateEvent(table, event) {
  if ("tag" in event) return narrateEffect(table, event);
  if ("fighter" in event) return narrateFighter(table, event);
  switch (event.kind) {
    case "fightBegan":
      return plain`The fight begins.`;
    case "roundStarted":
      return round`Round ${event.round}`;
    case "deckShuffled":
      return chance`${SHUFFLES[event.reason]}`;
    case "pickDue":
      return up`Pick who goes${event.team === null ? "" : ` for ${table.teamName(event.team)}`}.`;
    case "fightOver": {
      const { title, why } = outcomeWords(table, event.outcome);
      return voice("outcome")`${title}. ${why}`;
    }
    default:
      return [];
  }
}

/**
 * @param {Table} table
 * @param {Extract<FightEvent, { fighter: Id }>} event
 * @returns {Line[]}
 */
function narrateFighter(table, event) {
  const who = table.piece(event.fighter);
  switch (event.kind) {
    case "joined":
      return plain`${who} joins${event.nextRound ? ", and first acts next round" : ""}.`;
    case "scored":
      if (event.score.points === null) return chance`${who} is dealt no card.`;
      if (table.settings.schedule === "gauge")
        return chance`The gauge of ${who} is at ${event.score.label}.`;
      return chance`${who} ${event.score.card ? "draws" : "scores"} ${scoreName(event.score)}.`;
    case "skipped":
      return plain`Play passes ${who}.`;
    case "fell":
      return harm`${who} falls.`;
    case "downed":
      return harm`${who} goes down.`;
    case "granted":
      return good`${who} ${event.turnKind === "quiet" ? "reacts" : "gets an extra turn"}.`;
    case "teamChanged":
      return plain`${who} is now with ${event.team === null ? "no team" : table.teamName(event.team)}.`;
    case "revived":
      return good`${who} is revived.`;
    case "left":
      return plain`${who} leaves the fight.`;
    case "turnStarted":
      // Otherwise it only repeats who is up.
      if (table.settings.start === "auto" && table.fight.up().includes(who.id)) return [];
      return plain`${who} starts the turn.`;
    case "turnPutOff":
      return plain`${who} ${event.holding ? "holds" : "waits"}.`;
    case "turnResumed":
      return plain`${who} takes up the turn again.`;
    case "turnEnded":
      if (event.reason === "held") return plain`${who} carries a hold into the next round.`;
      return event.reason === "finished" ? plain`${who} ends the turn.` : [];
    default:
      return [];
  }
}

/**
 * @param {Table} table
 * @param {Extract<FightEvent, { tag: Id }>} event
 * @returns {Line[]}
 */
function narrateEffect(table, event) {
  const [who, { name, hp }] = [table.piece(event.bearer), table.effect(event.tag)];
  switch (event.kind) {
    case "effectPulsed":
      if (hp < 0) return harm`${name} deals ${-hp} to ${who}, leaving ${who.hp}.`;
      return hp > 0 && who.hp > 0
        ? good`${name} leaves ${who} with ${who.hp} HP.`
        : plain`${name} pulses on ${who}.`;
    case "effectExpired":
      return plain`${name} on ${who} ${EXPIRIES[event.reason]}.`;
    case "saveDue":
      return chance`${who} is due a save against ${name}. Clear it on a success.`;
    case "saveRolled": {
      const result = event.success ? "saves" : "fails to save";
      return chance`${who} ${result} against ${name}: rolled ${event.roll}, needed ${event.target}.`;
    }
  }
}
