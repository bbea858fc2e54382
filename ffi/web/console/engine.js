// Sends ops to the engine's fight, and keeps them as they were sent.

import { optionsOf, settingsOf } from "./ops.js";

/** @import { Effect, FightEvent, Fighter, Turnwise } from "../lib/turnwise.js" */
/** @import { EffectSpec, Recruit, Sent, Settings, Side } from "./ops.js" */

export const CAPACITY = 64;

/**
 * Teams and groups are numbered as they first appear, which is how a fight script numbers them.
 *
 * @type {<T>(known: T[], one: T) => number}
 */
const numberIn = (known, one) => (known.includes(one) ? known.indexOf(one) : known.length);

/**
 * @param {EffectSpec} spec
 * @param {number} tag
 * @returns {Effect}
 */
function asEffect(spec, tag) {
  const {
    bearer,
    pulse,
    until,
    timer = bearer,
    count,
    endsOnWait,
    savingThrow,
    skips,
    speed,
  } = spec;
  return { tag, bearer, pulse, until, timer, count, endsOnWait, savingThrow, skips, speed };
}

export class Engine {
  /**
   * By team id.
   *
   * @type {Side[]}
   */
  teams = [];
  /** @type {Sent[]} */
  sent = [];
  /** @type {number[]} */
  #groups = [];
  /** @type {FightEvent[]} */
  #events = [];

  /**
   * @param {Turnwise} turnwise
   * @param {Settings} settings
   */
  constructor(turnwise, settings) {
    const { seed, without, capacity = CAPACITY, ...rest } = settingsOf(settings);
    const deck = turnwise.rules().deck.filter((card) => !without.includes(card));
    this.fight = turnwise.createFight({
      rules: { ...rest, seed: BigInt(seed), deck },
      capacity: Math.min(capacity, CAPACITY),
      effectCapacity: CAPACITY,
      turnCapacity: CAPACITY,
    });
    this.fight.onEvent((event) => this.#events.push(event));
  }

  /**
   * @param {Recruit} recruit
   * @param {number} id
   * @returns {Fighter}
   */
  asFighter(recruit, id) {
    const group = recruit.group === undefined ? null : numberIn(this.#groups, recruit.group);
    return { ...optionsOf(recruit), id, team: this.#teamOf(recruit.side), group };
  }

  /**
   * Gives the events, or throws the refusal.
   *
   * @param {Sent} op
   */
  send(op) {
    const answers = op.chance?.values();
    if (answers) this.fight.setChance(() => answers.next().value);
    try {
      this.#command(op);
    } finally {
      if (answers) this.fight.setChance(null);
    }
    const side = "side" in op && op.op !== "nameTeam" ? op.side : "winner" in op && op.winner;
    if (side && side !== "none") this.teams[numberIn(this.teams, side)] = side;
    if (op.op === "join" && op.group !== undefined)
      this.#groups[numberIn(this.#groups, op.group)] = op.group;
    this.sent.push(op);
    return this.#events.splice(0);
  }

  /** Gives a function that takes back whatever is sent from now on. */
  mark() {
    const [snapshot, length] = [this.fight.snapshot(), this.sent.length];
    return () => {
      this.fight.restore(snapshot);
      this.sent.length = length;
    };
  }

  /** @param {Sent} op */
  #command(op) {
    const { fight } = this;
    const when = ("when" in op && op.when) || "now";
    switch (op.op) {
      case "nameTeam":
      case "place":
      case "attack":
      case "setHp":
      case "edit":
      case "voidOrder":
        return;
      case "begin":
      case "advance":
        return fight[op.op]();
      case "stop":
        return fight.stop(this.#teamOf(op.winner ?? "none"));
      case "setStrictness":
        return fight.setStrictness(op.strictness);
      case "join":
        return fight.join(this.asFighter(op, op.id));
      case "setTeam":
        return fight.setTeam(op.id, this.#teamOf(op.side));
      case "fall":
      case "down":
        return fight[op.op](op.ids);
      case "waitBehind":
        return fight.waitBehind(op.id, op.other);
      case "grant":
        return fight.grant(op.id, { placement: op.placement, quiet: op.quiet });
      case "setTurns":
        return fight.setTurns(op.id, op.turns, op.step, when);
      case "setSpeed":
        return fight.setSpeed(op.id, op.speed, when);
      case "roll":
        return fight.roll(op.id, op.roll, when);
      case "assign":
        return fight.assign(
          op.id,
          { score: op.score, tiebreak: op.tiebreak, pinned: op.pinned },
          when,
        );
      case "moveAhead":
      case "moveBehind":
        return fight[op.op](op.id, op.other, when);
      case "endTurnAtCost":
        return fight.endTurnAtCost(op.id, op.cost);
      case "shift":
        return fight.shift(op.id, op.amount);
      case "elapse":
        return fight.elapse(op.time);
      case "addEffect":
        return fight.addEffect(asEffect(op, op.tag));
      case "clearEffect":
        return fight.clearEffect(op.tag);
      default:
        return fight[op.op](op.id);
    }
  }

  /** @param {Side} side */
  #teamOf(side) {
    return side === "none" ? null : numberIn(this.teams, side);
  }
}
