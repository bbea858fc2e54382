// Lets a card from a real table stand in for one that the engine dealt.
//
// To the engine, a card that is replaced is spent, and a joker brings a shuffle even so. So the
// latest deal is taken back, and sent again with a plain score wherever a card was drawn. Each hand
// is then drawn by name, and no other card has left the deck.

/** @import { FightEvent, FighterInfo, Turnwise } from "../lib/turnwise.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Sent } from "./ops.js" */

/**
 * All that was sent since cards began to be dealt. It lasts until play moves on.
 *
 * @typedef {object} Deal
 * @property {() => void} takeBack
 * @property {{ op: Sent, cards: Map<number, string> }[]} steps With the cards that each dealt.
 * @property {Set<number>} dealtTo
 */

/** Even in the middle of a round, these leave play where it is. */
const ASIDES = ["join", "roll", "place", "edit", "nameTeam"];

/** @type {(one: FighterInfo, other: FighterInfo) => boolean} */
const shareAHand = (one, other) =>
  one.id === other.id || (one.group !== null && one.group === other.group);

export class Dealer {
  /** @type {Deal | undefined} */
  #deal;

  /**
   * @param {Turnwise} turnwise
   * @param {Engine} engine
   */
  constructor(turnwise, engine) {
    this.turnwise = turnwise;
    this.engine = engine;
  }

  /**
   * As the engine's `send`.
   *
   * @param {Sent} op
   */
  send(op) {
    const { engine } = this;
    const { fight } = engine;
    const startsRound = op.op === "advance" && fight.pausedAt() === "roundEnd";
    const startsDeal = startsRound || (!this.#deal && (op.op === "join" || op.op === "roll"));
    /** @type {Deal | undefined} */
    const deal = startsDeal
      ? { takeBack: engine.mark(), steps: [], dealtTo: new Set() }
      : this.#deal;
    if (deal && op.op === "roll" && op.instead && typeof op.roll === "string")
      this.#dealAgain(deal, op.id, op.roll);
    // A score that is a copy of someone's card could not be had again by name.
    const leavesGroup = op.op === "setTeam" && fight.fighter(op.id)?.group !== null;
    const copiesScore = leavesGroup || op.op === "moveAhead" || op.op === "moveBehind";
    const events = engine.send(op);
    const isSettingUp = fight.phase() === "before" || fight.pausedAt() === "roundStart";
    this.#deal = (isSettingUp && !copiesScore) || ASIDES.includes(op.op) ? deal : undefined;
    if (this.#deal) this.#note(this.#deal, op, events);
    return events;
  }

  /**
   * @param {Deal} deal
   * @param {Sent} op
   * @param {FightEvent[]} events
   */
  #note({ steps, dealtTo }, op, events) {
    const cards = new Map();
    for (const event of events)
      if (event.kind === "scored" && event.score.card) cards.set(event.fighter, event.score.card);
    for (const id of cards.keys()) dealtTo.add(id);
    // All that is left of a roll is the card in a hand.
    if (op.op !== "roll") steps.push({ op, cards });
  }

  /**
   * Leaves fighter `id` ready to draw `card`, and everyone else with the card that they have.
   *
   * @param {Deal} deal
   * @param {number} id
   * @param {string} card
   */
  #dealAgain({ takeBack, steps, dealtTo }, id, card) {
    const { engine } = this;
    const { fight } = engine;
    const everyone = fight.fighters();
    const taker = fight.fighter(id);
    if (!taker || !fight.mayRescore(id) || !fight.rules().deck.includes(card)) return;
    const holders = everyone.filter((one) => one.card !== null && one.standing !== "left");
    const hands = holders.filter((one) => one === holders.find((other) => shareAHand(one, other)));
    // Twins from a second deck cannot both be drawn by name.
    if (new Set(hands.map((one) => one.card)).size < hands.length) return;

    takeBack();
    const takers = everyone.filter((one) => shareAHand(one, taker)).map((one) => Number(one.id));
    for (const { op, cards } of steps) {
      for (const member of takers) if (cards.has(member)) cards.set(member, card);
      this.#sendUndealt(op, cards);
    }
    for (const hand of hands)
      if (dealtTo.has(Number(hand.id)) && !shareAHand(hand, taker))
        engine.send({ op: "roll", id: Number(hand.id), roll: hand.card ?? undefined });
  }

  /**
   * @param {Sent} op
   * @param {Map<number, string>} cards
   */
  #sendUndealt(op, cards) {
    const { engine } = this;
    for (const [id, card] of cards) {
      const score = this.turnwise.cardInfo(card).points;
      if (op.op === "join" && op.id === id) op = { ...op, roll: undefined, score };
      if (op.op === "advance") engine.send({ op: "assign", id, score, when: "nextRound" });
    }
    engine.send({ ...op, chance: undefined });
  }
}
