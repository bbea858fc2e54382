// What only the page knows of a fight: names, squares and hit points.

import { SIDES, USUAL_SIDES } from "./catalog.js";
import { TableError } from "./ops.js";

/** @import { FightEvent, Id } from "../lib/turnwise.js" */
/** @import { EffectSpec, Op, Recruit, Sent, Side, Square } from "./ops.js" */

/**
 * @typedef {Recruit & Square & {
 *   id: number, maxHp: number, gone: boolean, lastChange?: { hp: number, at: number }
 * }} Piece
 */

/** @param {Piece} piece */
export const hpOnRevival = ({ maxHp }) => Math.ceil(maxHp / 2);

export class Board {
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
   * Those that a script gave.
   *
   * @type {Map<Side, string>}
   */
  teamNames = new Map();
  /** @type {Op[]} */
  ops = [];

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

  /** @param {Side} side */
  sideName(side) {
    return this.teamNames.get(side) ?? SIDES[side];
  }

  /**
   * The teams that a fighter can be put in, with their names.
   *
   * @returns {[Side, string][]}
   */
  sideChoices() {
    const sides = new Set([...this.teamNames.keys(), ...USUAL_SIDES]);
    return [...sides].map((side) => [side, this.sideName(side)]);
  }

  onMap() {
    return this.pieces.filter((piece) => !piece.gone);
  }

  /** @param {Square} square */
  pieceAt({ x, y }) {
    return this.pieces.find((piece) => !piece.gone && piece.x === x && piece.y === y);
  }

  /**
   * A fighter, and the rest of its group.
   *
   * @param {Id} id
   */
  party(id) {
    const one = this.piece(id);
    return one.group === undefined ? [one] : this.pieces.filter(({ group }) => group === one.group);
  }

  nextGroup() {
    return Math.max(-1, ...this.pieces.map((piece) => piece.group ?? -1)) + 1;
  }

  /**
   * Throws unless the board can take an op. Gives it with the number of what it adds.
   *
   * @protected
   * @param {Op} op
   * @returns {Sent}
   */
  admit(op) {
    if (op.op === "rules") throw new TableError("a table keeps its rules");
    if ("x" in op && this.pieceAt(op)) throw new TableError("that square is taken");
    if (op.op === "join") return { ...op, id: numberAmong(this.pieces, op.id) };
    if (op.op === "addEffect") return { ...op, tag: numberAmong(this.effects, op.tag) };
    if (op.op === "attack") this.piece(op.target);
    if (["place", "attack", "setHp", "edit", "voidOrder"].includes(op.op) && "id" in op)
      this.piece(op.id);
    return op;
  }

  /**
   * Takes down an op that the engine has accepted.
   *
   * @protected
   * @param {Sent} op
   */
  record(op) {
    switch (op.op) {
      case "join":
        this.pieces[op.id] = { ...op, maxHp: op.hp, gone: false };
        break;
      case "nameTeam":
        this.teamNames.set(op.side, op.name);
        break;
      case "setTeam":
        if (op.side !== this.piece(op.id).side)
          Object.assign(this.piece(op.id), { side: op.side, group: undefined });
        break;
      case "assign":
        if (op.tiebreak !== undefined)
          for (const piece of this.party(op.id)) piece.tiebreak = op.tiebreak;
        break;
      case "addEffect":
        this.effects[op.tag] = op;
        break;
      case "place":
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
        const {
          name = piece.name,
          maxHp = piece.maxHp,
          damage = piece.damage,
          dying = piece.dying,
        } = op;
        Object.assign(piece, { name, maxHp, damage, dying, hp: Math.min(piece.hp, maxHp) });
        break;
      }
    }
    this.ops.push(op);
  }

  /**
   * @protected
   * @param {FightEvent} event
   */
  answer(event) {
    if (event.kind === "effectPulsed") {
      const bearer = this.piece(event.bearer);
      // One who has just dropped is about to fall, and a later pulse does not save it.
      if (bearer.hp > 0) this.#changeHp(bearer, this.effect(event.tag).hp);
    }
    if (!("fighter" in event)) return;
    const piece = this.piece(event.fighter);
    // One who joins again leaves first.
    if (event.kind === "left" || event.kind === "joined") piece.gone = event.kind === "left";
    // A script fells and revives without a word of hit points.
    if (event.kind === "fell" || event.kind === "downed") piece.hp = 0;
    if (event.kind === "revived") piece.hp ||= hpOnRevival(piece);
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
}

/**
 * The next number, unless an earlier one is used again.
 *
 * @param {unknown[]} things
 * @param {number} wanted
 */
function numberAmong(things, wanted = things.length) {
  if (wanted > things.length)
    throw new TableError("a fighter or an effect is numbered out of turn");
  return wanted;
}
