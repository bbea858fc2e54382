// Whose turn is it? The JavaScript binding of Turnwise, for browsers and Node.

import { enumCode, u32, wrongType } from "./codecs.js";
import { Fight as FightClass } from "./fight.js";
import { Runtime } from "./runtime.js";
import { capacityCodes, cardCode, passRules, passSave, refuseUnknown } from "./inputs.js";
import { compile } from "./loading.js";
import { cardFrom, readRules } from "./outputs.js";

export {
  MAX_CAPACITY,
  MAX_DRAWS,
  MAX_ROLL,
  MAX_ROUNDS,
  MAX_TURNS,
  MIN_CAPACITY,
  SAVE_VERSION,
} from "./abi.g.js";
export { TurnwiseError } from "./errors.js";

/**
 * @typedef {import("./types.js").Advance} Advance
 * @typedef {import("./types.js").Assignment} Assignment
 * @typedef {import("./types.js").Boundary} Boundary
 * @typedef {import("./types.js").Card} Card
 * @typedef {import("./types.js").CardInfo} CardInfo
 * @typedef {import("./types.js").Chance} Chance
 * @typedef {import("./types.js").Effect} Effect
 * @typedef {import("./types.js").EffectInfo} EffectInfo
 * @typedef {import("./types.js").FightEvent} FightEvent
 * @typedef {import("./types.js").Fighter} Fighter
 * @typedef {import("./types.js").FighterInfo} FighterInfo
 * @typedef {import("./types.js").Go} Go
 * @typedef {import("./types.js").Grant} Grant
 * @typedef {import("./types.js").Id} Id
 * @typedef {import("./types.js").Moment} Moment
 * @typedef {import("./types.js").Outcome} Outcome
 * @typedef {import("./types.js").Phase} Phase
 * @typedef {import("./types.js").Pick} Pick
 * @typedef {import("./types.js").Placement} Placement
 * @typedef {import("./types.js").Preset} Preset
 * @typedef {import("./types.js").Resort} Resort
 * @typedef {import("./types.js").Rules} Rules
 * @typedef {import("./types.js").SaveInfo} SaveInfo
 * @typedef {import("./types.js").Schedule} Schedule
 * @typedef {import("./types.js").Score} Score
 * @typedef {import("./types.js").ScoreAnswer} ScoreAnswer
 * @typedef {import("./types.js").ScoreRequest} ScoreRequest
 * @typedef {import("./types.js").Scorer} Scorer
 * @typedef {import("./types.js").Sides} Sides
 * @typedef {import("./types.js").Standing} Standing
 * @typedef {import("./types.js").Strictness} Strictness
 * @typedef {import("./types.js").Suit} Suit
 * @typedef {import("./types.js").Turn} Turn
 * @typedef {import("./types.js").TurnKind} TurnKind
 * @typedef {import("./types.js").TurnState} TurnState
 * @typedef {import("./types.js").Until} Until
 * @typedef {import("./types.js").Waiters} Waiters
 * @typedef {import("./types.js").When} When
 * @typedef {import("./errors.js").ErrorCode} ErrorCode
 * @typedef {import("./errors.js").Refusal} Refusal
 * @typedef {import("./fight.js").Fight} Fight
 * @typedef {import("./fight.js").Snapshot} Snapshot
 * @typedef {Library} Turnwise
 */

/**
 * Loads the library. One is enough for any number of fights.
 *
 * @param {URL | string | BufferSource | WebAssembly.Module} [source] Where turnwise.wasm is, or
 *   its contents. By default it lies beside this file.
 * @returns {Promise<Turnwise>}
 */
export async function loadTurnwise(source) {
  return new Library(new Runtime(await WebAssembly.instantiate(await compile(source))));
}

class Library {
  #tw;

  /** @param {Runtime} tw */
  constructor(tw) {
    this.#tw = tw;
  }

  /**
   * An empty fight, before its first round.
   *
   * @param {object} options
   * @param {Partial<Rules>} [options.rules] Settings left out are those of the default game.
   * @param {number} [options.capacity] How many fighters the roster holds; 64 by default.
   * @param {number} [options.effectCapacity] How many effects can be in force; 64 by default.
   * @param {number} [options.turnCapacity] Room for extra turns; 64 by default. A granted turn takes
   *   one until it is over, and a fighter with several turns takes one for each but its first.
   * @returns {Fight}
   */
  createFight({ rules = {}, capacity = 64, effectCapacity = 64, turnCapacity = 64, ...rest } = {}) {
    refuseUnknown("createFight", rest);
    return new FightClass(this.#tw, rules, capacityCodes(capacity, effectCapacity, turnCapacity));
  }

  /**
   * The settings of a preset, to adjust and pass to `createFight`.
   *
   * @param {Preset} preset
   * @returns {Rules}
   */
  rules(preset = "default") {
    const { c } = this.#tw;
    const presets = {
      default: c.tw_rules_default,
      d20: c.tw_rules_d20,
      savage: c.tw_rules_savage,
      tactics: c.tw_rules_tactics,
      sides: c.tw_rules_sides_preset,
      gauge: c.tw_rules_gauge_preset,
    };
    if (!Object.hasOwn(presets, preset))
      throw wrongType("a preset", `one of "${Object.keys(presets).join('", "')}"`, preset);
    return readRules(this.#tw, presets[preset]);
  }

  /**
   * Why `createFight` would refuse these settings, or `null`.
   *
   * @param {Partial<Rules>} rules
   * @returns {Refusal | null}
   */
  checkRules(rules) {
    return this.#tw.refusal(passRules(this.#tw, rules, this.#tw.c.tw_rules_check));
  }

  /**
   * The card of a rank from 2 to 14 and a suit.
   *
   * @param {number} rank
   * @param {Suit} suit
   * @returns {Card}
   */
  card(rank, suit) {
    const tw = this.#tw;
    const parts = [u32(rank, "rank"), enumCode("Suit", suit, "suit")];
    const code = tw.output("u32", (out) => tw.c.tw_card_new(...parts, out));
    return cardFrom(tw, code);
  }

  /**
   * @param {Card} card In either letter case.
   * @returns {CardInfo}
   */
  cardInfo(card) {
    const tw = this.#tw;
    const code = cardCode(tw, card);
    return {
      label: cardFrom(tw, code),
      ...tw.output("CardInfo", (out) => tw.c.tw_card_info(code, out)),
    };
  }

  /**
   * What a save needs, so that you can make a fight that holds it.
   *
   * @param {Uint8Array} save
   * @returns {SaveInfo}
   */
  saveInfo(save) {
    const tw = this.#tw;
    return tw.output("SaveInfo", (out) =>
      passSave(tw, save, (...bytes) => tw.c.tw_save_info(...bytes, out)),
    );
  }

  /**
   * No save of a fight with these capacities takes more bytes.
   *
   * @param {number} capacity
   * @param {number} effectCapacity
   * @param {number} turnCapacity
   */
  maxSaveSize(capacity, effectCapacity, turnCapacity = 0) {
    const capacities = capacityCodes(capacity, effectCapacity, turnCapacity);
    return this.#tw.output("u32", (out) =>
      this.#tw.c.tw_max_save_size_with_turns(...capacities, out),
    );
  }

  /**
   * The most events that one command can report.
   *
   * @param {number} capacity
   * @param {number} effectCapacity
   * @param {number} turnCapacity
   */
  maxEvents(capacity, effectCapacity, turnCapacity = 0) {
    const capacities = capacityCodes(capacity, effectCapacity, turnCapacity);
    return this.#tw.output("u32", (out) => this.#tw.c.tw_max_events_with_turns(...capacities, out));
  }
}
