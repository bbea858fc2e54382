// A fight as the steps that made it. The engine is deterministic, so the steps are all that undo,
// storage and the export need.

import { TableError, checkedOp } from "./ops.js";
import { Table } from "./table.js";

/** @import { Turnwise } from "../lib/turnwise.js" */
/** @import { Op } from "./ops.js" */

/** Keeps a fight within the browser's storage, and undo, which replays it, quick. */
export const MAX_OPS = 20_000;

export class Session {
  /**
   * Each step is one action of the user. The first sets the scene, and cannot be undone.
   *
   * @type {Op[][]}
   */
  steps = [];
  /**
   * The steps that were undone, the latest last.
   *
   * @type {Op[][]}
   */
  #undone = [];
  /** @type {Op[]} */
  #pending = [];
  /** @type {Table | undefined} */
  #table;
  #length = 0;

  /**
   * Replays `steps`, and throws if any is malformed or refused.
   *
   * @param {Turnwise} turnwise
   * @param {unknown[][]} steps
   */
  constructor(turnwise, steps = []) {
    this.turnwise = turnwise;
    this.#replay(steps);
  }

  get table() {
    if (!this.#table) throw new TableError("the fight has no rules");
    return this.#table;
  }

  /**
   * Runs `action` as one step. If it throws, nothing has changed.
   *
   * @param {() => void} action
   */
  step(action) {
    try {
      action();
    } catch (error) {
      if (this.#pending.length > 0) this.#replay(this.steps);
      throw error;
    }
    if (this.#pending.length === 0) return;
    this.steps.push(this.#pending.splice(0));
    this.#undone = [];
  }

  /**
   * Adds an op to the step in progress. New rules clear the table.
   *
   * @param {Op} op
   */
  put(op) {
    if (this.#length >= MAX_OPS) throw new TableError(`a fight holds at most ${MAX_OPS} commands`);
    checkedOp(op);
    if (op.op === "rules") {
      const table = new Table(this.turnwise, op);
      this.#table?.fight.dispose();
      this.#table = table;
    } else {
      this.table.apply(op);
    }
    this.#pending.push(op);
    this.#length += 1;
  }

  mayUndo() {
    return this.steps.length > 1;
  }

  undo() {
    if (!this.mayUndo()) throw new TableError("there is nothing to undo");
    this.#undone.push(...this.steps.slice(-1));
    this.#replay(this.steps.slice(0, -1));
  }

  mayRedo() {
    return this.#undone.length > 0;
  }

  redo() {
    if (!this.mayRedo()) throw new TableError("there is nothing to redo");
    this.#replay([...this.steps, ...this.#undone.splice(-1)]);
  }

  /** @param {unknown[][]} steps */
  #replay(steps) {
    [this.steps, this.#pending, this.#length] = [[], [], 0];
    for (const ops of steps) {
      try {
        for (const op of ops) this.put(/** @type {Op} */ (op));
      } catch (error) {
        if (!(error instanceof Error)) throw error;
        throw new TableError(`step ${this.steps.length + 1} is damaged: ${error.message}`);
      }
      this.steps.push(this.#pending.splice(0));
    }
  }
}
