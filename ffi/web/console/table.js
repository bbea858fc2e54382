// The engine's fight, and beside it what only the page knows: names, squares and hit points.

import { narrateEvents, narrateOp } from "./narration.js";
import { TableError, settingsOf } from "./ops.js";
import { send } from "./send.js";

/** @import { Effect, Fight, FightEvent, Fighter, Id, Turnwise } from "../lib/turnwise.js" */
/** @import { Line } from "./narration.js" */
/** @import { EffectSpec, Op, Recruit, Settings, Side, Square } from "./ops.js" */

/**
 * @typedef {Recruit & Square & {
 *   id: number, maxHp: number, gone: boolean, lastChange?: { hp: number, at: number }
 * }} Piece
 */

export const CAPACITY = 64;

export class Table {
  /**
   * By fighter id.
   *
   * @type {Piece[]}
   */
  pieces = [];
  /**
   * By effect tag.
   *
   * @type {EffectSpec[]}
   */
  effects = [];
  /**
   * By team id.
   *
   * @type {Side[]}
   */
  teams = [];
  /** @type {Op[]} */
  ops = [];
  /** @type {Line[]} */
  log = [];
  /** Once a card is entered, the deck that counts is the one on the real table. */
  hasOwnDeck = false;
  /** @type {FightEvent[]} */
  #events = [];

  /**
   * @param {Turnwise} turnwise
   * @param {Settings} settings
   */
  constructor(turnwise, settings) {
    const { seed, without, ...rest } = settingsOf(settings);
    const deck = turnwise.rules().deck.filter((card) => !without.includes(card));
    const rules = { ...rest, seed: BigInt(seed), deck };
    this.settings = settingsOf(settings);
    /** @type {Fight} */
    this.fight = turnwise.createFight({
      rules,
      capacity: CAPACITY,
      effectCapacity: CAPACITY,
      turnCapacity: CAPACITY,
    });
    this.fight.onEvent((event) => this.#events.push(event));
  }

  /** @param {Id} id */
  piece(id) {
    const piece = this.pieces[Number(id)];
    if (!piece) throw new TableError("no such fighter ever joined");
    return piece;
  }

  /** @param {Id} tag */
  effect(tag) {
    return this.effects[Number(tag)];
  }

  onMap() {
    return this.pieces.filter((piece) => !piece.gone);
  }

  /** @param {Square} square */
  pieceAt({ x, y }) {
    return this.pieces.find((piece) => !piece.gone && piece.x === x && piece.y === y);
  }

  /** Whether a later round has new cards or rolls, which the table may yet overwrite. */
  awaitsInitiative() {
    const { fight, settings } = this;
    const renews = settings.scoring === "cards" || settings.reroll;
    return renews && fight.pausedAt() === "roundStart" && fight.round() > 1;
  }

  /**
   * Asks the engine what would happen, on a copy of the fight.
   *
   * @template T
   * @param {(copy: Fight) => T} play
   */
  rehearse(play) {
    const copy = this.fight.clone();
    try {
      return play(copy);
    } finally {
      copy.dispose();
    }
  }

  nextGroup() {
    return Math.max(-1, ...this.pieces.map((piece) => piece.group ?? -1)) + 1;
  }

  /**
   * @param {Recruit} recruit
   * @returns {Fighter}
   */
  asFighter({
    side,
    speed,
    group,
    tiebreak,
    bestOf,
    worstOf,
    redraw,
    surprised,
    holding,
    turns,
    step,
  }) {
    const [id, team] = [this.pieces.length, this.#teamOf(side)];
    return {
      id,
      team,
      speed,
      group,
      tiebreak,
      bestOf,
      worstOf,
      redraw,
      surprised,
      holding,
      turns,
      step,
    };
  }

  /**
   * @param {EffectSpec} spec
   * @returns {Effect}
   */
  asEffect({ bearer, pulse, until, timer = bearer, count, endsOnWait, savingThrow, skips, speed }) {
    return {
      tag: this.effects.length,
      bearer,
      pulse,
      until,
      timer,
      count,
      endsOnWait,
      savingThrow,
      skips,
      speed,
    };
  }

  /**
   * Carries out an op, or throws and changes nothing.
   *
   * @param {Op} op
   */
  apply(op) {
    this.#carryOut(op);
    this.ops.push(op);
    this.log.push(...narrateOp(this, op));
    const events = this.#events.splice(0);
    this.log.push(...narrateEvents(this, events, (event) => this.#answer(event)));
  }

  /** @param {Op} op */
  #carryOut(op) {
    const { fight } = this;
    switch (op.op) {
      case "rules":
        throw new TableError("a table keeps its rules");
      case "join":
        this.#ensureFree(op);
        fight.join(this.asFighter(op));
        this.#noteTeam(op.side);
        this.pieces.push({ ...op, id: this.pieces.length, maxHp: op.hp, gone: false });
        break;
      case "stop":
        fight.stop(this.#teamOf(op.winner ?? "none"));
        this.#noteTeam(op.winner ?? "none");
        break;
      case "setTeam":
        fight.setTeam(op.id, this.#teamOf(op.side));
        this.#noteTeam(op.side);
        Object.assign(this.piece(op.id), {
          side: op.side,
          group: fight.fighter(op.id)?.group ?? undefined,
        });
        break;
      case "roll":
        fight.roll(op.id, op.roll, "now");
        this.hasOwnDeck ||= typeof op.roll === "string";
        break;
      case "addEffect":
        fight.addEffect(this.asEffect(op));
        this.effects.push(op);
        break;
      case "place":
        this.#ensureFree(op);
        Object.assign(this.piece(op.id), { x: op.x, y: op.y });
        break;
      case "attack":
        this.#changeHp(this.piece(op.target), -op.damage);
        break;
      case "setHp": {
        const piece = this.piece(op.id);
        piece.maxHp = Math.max(piece.maxHp, op.hp);
        this.#changeHp(piece, op.hp - piece.hp);
        break;
      }
      case "edit": {
        const piece = this.piece(op.id);
        const { name = piece.name, maxHp = piece.maxHp, damage = piece.damage } = op;
        Object.assign(piece, { name, maxHp, damage, hp: Math.min(piece.hp, maxHp) });
        break;
      }
      case "voidOrder":
        break;
      default:
        send(fight, op);
    }
  }

  /** @param {FightEvent} event */
  #answer(event) {
    if (event.kind === "left") this.piece(event.fighter).gone = true;
    if (event.kind === "effectPulsed") {
      const bearer = this.piece(event.bearer);
      // One who has just dropped is about to fall, and a later pulse does not save it.
      if (bearer.hp > 0) this.#changeHp(bearer, this.effect(event.tag).hp);
    }
  }

  /**
   * @param {Piece} piece
   * @param {number} change
   */
  #changeHp(piece, change) {
    const hp = Math.min(Math.max(piece.hp + change, 0), piece.maxHp);
    if (hp !== piece.hp) piece.lastChange = { hp: hp - piece.hp, at: this.ops.length };
    piece.hp = hp;
  }

  /** @param {Square} square */
  #ensureFree(square) {
    if (this.pieceAt(square)) throw new TableError("that square is taken");
  }

  /**
   * Teams are numbered as they first appear, which is how a fight script numbers them.
   *
   * @param {Side} side
   */
  #teamOf(side) {
    if (side === "none") return null;
    return this.teams.includes(side) ? this.teams.indexOf(side) : this.teams.length;
  }

  /** @param {Side} side */
  #noteTeam(side) {
    const team = this.#teamOf(side);
    if (team !== null) this.teams[team] = side;
  }
}
