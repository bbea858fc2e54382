import { u64, whole } from "./codecs.js";
import { May } from "./may.js";
import { cardsFrom, effectFrom, fighterFrom, outcomeFrom, readRules, teamFrom } from "./outputs.js";

/** @import { Block } from "./block.js" */
/** @import * as T from "./types.js" */

const MAX_FORECAST = 1_000_000;

/** The half of a fight that changes nothing. It still answers once the fight is over. */
export class Queries extends May {
  #block;

  /** @param {Block} block */
  constructor(block) {
    super(block);
    this.#block = block;
  }

  /** The settings, with the strictness as it is now. */
  rules() {
    const { tw, at } = this.#block;
    return readRules(tw, (size, out) => tw.c.tw_rules(at, size, out));
  }

  /** How many fighters the roster can hold. */
  capacity() {
    const { tw, at } = this.#block;
    return tw.output("u32", (out) => tw.c.tw_capacity(at, out));
  }

  /** How many effects can be in force. */
  effectCapacity() {
    const { tw, at } = this.#block;
    return tw.output("u32", (out) => tw.c.tw_effect_capacity(at, out));
  }

  /** How many extra turns there is room for. */
  turnCapacity() {
    const { tw, at } = this.#block;
    return tw.output("u32", (out) => tw.c.tw_turn_capacity(at, out));
  }

  /** @returns {T.Phase} */
  phase() {
    const { tw, at } = this.#block;
    return tw.output("Phase", (out) => tw.c.tw_phase(at, out));
  }

  /** The round; 0 before the first. */
  round() {
    const { tw, at } = this.#block;
    return tw.output("u32", (out) => tw.c.tw_round(at, out));
  }

  /** The time that has passed under a gauge, as the nearest `number`; under rounds, 0. */
  time() {
    const { tw, at } = this.#block;
    return tw.output("f64", (out) => tw.c.tw_time(at, out));
  }

  /**
   * Where play waits for `advance`, or `null`.
   *
   * @returns {T.Boundary | null}
   */
  pausedAt() {
    const { tw, at } = this.#block;
    return tw.output("Boundary", (out) => tw.c.tw_paused_at(at, out));
  }

  /**
   * Whose go it is while you are to pick one of those who are up, or `null`.
   *
   * @returns {T.Go | null}
   */
  picking() {
    const { tw, at } = this.#block;
    const team = tw.maybe("u32", "noPick", (out) => tw.c.tw_picking(at, out));
    return team === null ? null : { team: teamFrom(team) };
  }

  /** How the fight ended, or `null` while it has not. */
  outcome() {
    const { tw, at } = this.#block;
    const raw = tw.maybe("Outcome", "noOutcome", (out) => tw.c.tw_outcome(at, out));
    return raw && outcomeFrom(raw);
  }

  /**
   * Whose turn it is: one fighter, the members of a group who are still to act, or those who may be
   * picked. It is empty exactly when the fight is paused or not running.
   */
  up() {
    const { tw, at } = this.#block;
    return tw.ids(tw.c.tw_up, at);
  }

  /**
   * Those still to act in this round, each once, from whoever is up. Before the fight, it is round
   * 1. Under a gauge, it is those who have earned a turn.
   */
  order() {
    const { tw, at } = this.#block;
    return tw.ids(tw.c.tw_order, at);
  }

  /** The whole roster by current score, whoever has acted or fallen. */
  ranking() {
    const { tw, at } = this.#block;
    return tw.ids(tw.c.tw_ranking, at);
  }

  /**
   * The turn bar: the next `count` turns of every kind, if everyone just ends their turn. There are
   * fewer where the fight would end, or where a roll or a save not yet made would decide.
   *
   * @param {number} count
   */
  forecast(count) {
    const { tw, at } = this.#block;
    const most = whole(count, "count", 0, MAX_FORECAST);
    return /** @type {T.Turn[]} */ (
      tw.list("Turn", most, (...list) => tw.c.tw_forecast(at, ...list))
    );
  }

  /**
   * A fighter, or `null` if it is not on the roster.
   *
   * @param {T.Id} id
   */
  fighter(id) {
    const { tw, at } = this.#block;
    const raw = tw.maybe("FighterInfo", "unknownFighter", (out) =>
      tw.c.tw_fighter(at, u64(id, "id"), out),
    );
    return raw && fighterFrom(tw, raw);
  }

  /** The whole roster, in joining order. */
  fighters() {
    const { tw, at } = this.#block;
    const raws = tw.list("FighterInfo", this.capacity(), (...list) =>
      tw.c.tw_fighters(at, ...list),
    );
    return raws.map((raw) => fighterFrom(tw, raw));
  }

  /**
   * An effect, or `null` if it is not in force.
   *
   * @param {T.Id} tag
   */
  effect(tag) {
    const { tw, at } = this.#block;
    const raw = tw.maybe("EffectInfo", "unknownTag", (out) =>
      tw.c.tw_effect(at, u64(tag, "tag"), out),
    );
    return raw && effectFrom(raw);
  }

  /** The effects in force, oldest first. */
  effects() {
    const { tw, at } = this.#block;
    const raws = tw.list("EffectInfo", this.effectCapacity(), (...list) =>
      tw.c.tw_effects(at, ...list),
    );
    return raws.map(effectFrom);
  }

  /** The cards that are still to be drawn, lowest first. */
  pile() {
    const { tw, at } = this.#block;
    const set = tw.output("u64", (out) => tw.c.tw_pile(at, out));
    return cardsFrom(tw, set);
  }

  /** The cards that wait for the next shuffle, lowest first. */
  discards() {
    const { tw, at } = this.#block;
    const set = tw.output("u64", (out) => tw.c.tw_discards(at, out));
    return cardsFrom(tw, set);
  }

  /** Equal fights have the same checksum on every platform, so peers can detect a desync. */
  checksum() {
    const { tw, at } = this.#block;
    return BigInt(tw.output("u64", (out) => tw.c.tw_checksum(at, out)));
  }

  /** Bytes that load on every platform, in every later release, into any capacity that holds them. */
  save() {
    const { tw, at } = this.#block;
    const size = tw.output("u32", (out) => tw.c.tw_save_size(at, out));
    return tw.scratch(size, (buffer) => {
      const written = tw.output("u32", (out) => tw.c.tw_save(at, buffer, size, out));
      return tw.bytes(buffer, written).slice();
    });
  }
}
