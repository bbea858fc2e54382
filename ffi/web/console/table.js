// A fight as it stands: the board, the engine's fight beside it, and the log of both.

import { Board } from "./board.js";
import { Dealer } from "./dealer.js";
import { Engine } from "./engine.js";
import { narrateEvents, narrateOp } from "./narration.js";
import { settingsOf } from "./ops.js";

/** @import { Fight, Turnwise } from "../lib/turnwise.js" */
/** @import { Line } from "./narration.js" */
/** @import { Op, Recruit, Settings } from "./ops.js" */

export class Table extends Board {
  /** @type {Line[]} */
  log = [];
  #sender;

  /**
   * @param {Turnwise} turnwise
   * @param {Settings} settings
   */
  constructor(turnwise, settings) {
    super();
    this.settings = settingsOf(settings);
    this.engine = new Engine(turnwise, settings);
    this.fight = this.engine.fight;
    this.#sender = settings.scoring === "cards" ? new Dealer(turnwise, this.engine) : this.engine;
  }

  /** @param {number} team The engine's number for it. */
  teamName(team) {
    return this.sideName(this.engine.teams[team]);
  }

  /** Whether a later round has new cards or rolls, which the table may yet overwrite. */
  awaitsInitiative() {
    const { fight, settings } = this;
    const renews = settings.scoring === "cards" || settings.reroll;
    return renews && fight.pausedAt() === "roundStart" && fight.round() > 1;
  }

  /** @param {Recruit} recruit */
  whyNotJoin(recruit) {
    return this.fight.whyNot.join(this.engine.asFighter(recruit, this.pieces.length));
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

  /**
   * Carries out an op, or throws and changes nothing.
   *
   * @param {Op} op
   */
  apply(op) {
    const numbered = this.admit(op);
    const events = this.#sender.send(numbered);
    this.record(numbered);
    this.log.push(...narrateOp(this, op));
    this.log.push(...narrateEvents(this, events, (event) => this.answer(event)));
  }
}
