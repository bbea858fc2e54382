// A fight's memory, and what surrounds each command: its hooks, and the delivery of its events.

import { f64, whole, wrongType } from "./codecs.js";
import { eventFrom } from "./outputs.js";

/** @import { Call, Runtime } from "./runtime.js" */
/** @import { Chance, FightEvent, Scorer } from "./types.js" */

/** @typedef {{ scorer?: Scorer, chance?: Chance }} Hooks */

/** @type {FinalizationRegistry<() => void>} */
const forgotten = new FinalizationRegistry((release) => release());

/**
 * Made out here, as a closure in the constructor would keep its block alive.
 *
 * @type {(tw: Runtime, at: number, size: number) => () => void}
 */
const releaser = (tw, at, size) => () => tw.release(at, size);

export class Block {
  /**
   * The blocks whose commands are running, innermost last. A hook belongs to the last.
   *
   * @type {Block[]}
   */
  static #running = [];
  /** @type {WeakMap<Runtime, { scorer: number, chance: number }>} */
  static #pointers = new WeakMap();

  /** @type {Hooks} */
  hooks = {};
  /** @type {Set<{ handler: (event: FightEvent) => void }>} */
  #subscribers = new Set();
  /** @type {FightEvent[]} */
  #undelivered = [];
  /**
   * The events being delivered now, which are older than the undelivered.
   *
   * @type {FightEvent[]}
   */
  #batch = [];
  #delivering = false;
  /**
   * What hooks and handlers have thrown, kept until it is safe to throw.
   *
   * @type {unknown[]}
   */
  #thrown = [];
  /** @type {number | undefined} */
  #at;
  #release;

  /**
   * @param {Runtime} tw
   * @param {number} size
   */
  constructor(tw, size) {
    this.tw = tw;
    this.#at = tw.allocate(size);
    this.#release = releaser(tw, this.#at, size);
    forgotten.register(this, this.#release, this);
  }

  get at() {
    if (this.#at === undefined) throw new Error("the fight was disposed");
    return this.#at;
  }

  dispose() {
    if (this.#at === undefined) return;
    if (Block.#running.includes(this)) throw new Error("a hook cannot dispose of its own fight");
    forgotten.unregister(this);
    this.#release();
    this.#at = undefined;
    this.#subscribers.clear();
  }

  /** @param {(event: FightEvent) => void} handler */
  subscribe(handler) {
    const subscriber = { handler };
    this.#subscribers.add(subscriber);
    return () => void this.#subscribers.delete(subscriber);
  }

  discardEvents() {
    this.tw.check(this.tw.c.tw_discard_events(this.at));
    this.#undelivered.length = this.#batch.length = 0;
  }

  /**
   * Runs a command, and delivers its events. Those of a command sent by a handler wait their turn.
   *
   * @param {Call} call
   */
  command(call) {
    const { tw, at } = this;
    const heard = this.#subscribers.size > 0;
    tw.check(tw.c.tw_set_events_enabled(at, Number(heard)));
    Block.#running.push(this);
    try {
      tw.check(call(at));
    } finally {
      Block.#running.pop();
    }
    if (heard) this.#collect();
    if (this.#delivering) return;
    this.#deliver();
    const thrown = this.#thrown.splice(0);
    if (thrown.length > 1) throw new AggregateError(thrown, "several handlers or hooks threw");
    if (thrown.length === 1) throw thrown[0];
  }

  /** Empties the library's queue, which handlers' commands could otherwise fill. */
  #collect() {
    const { tw, at } = this;
    const unread = tw.output("u32", (count) => tw.c.tw_event_count(at, count));
    for (const raw of tw.list("Event", unread, (...list) => tw.c.tw_poll_events(at, ...list))) {
      const event = eventFrom(tw, raw);
      if (event) this.#undelivered.push(event);
    }
  }

  #deliver() {
    this.#delivering = true;
    while (this.#undelivered.length > 0) {
      this.#batch = this.#undelivered.splice(0);
      for (const event of this.#batch) {
        for (const subscriber of [...this.#subscribers]) {
          if (this.#subscribers.has(subscriber)) this.#guard(() => subscriber.handler(event));
        }
      }
    }
    this.#delivering = false;
  }

  /**
   * An exception must neither cut a command short nor cost another handler its event.
   *
   * @param {() => boolean | void} run
   */
  #guard(run) {
    try {
      return run() === true;
    } catch (error) {
      this.#thrown.push(error);
      return false;
    }
  }

  /**
   * @template {keyof Hooks} Kind
   * @param {Kind} kind
   * @param {Hooks[Kind] | null} hook
   */
  setHook(kind, hook) {
    const { tw } = this;
    if (hook !== null && typeof hook !== "function")
      throw wrongType(kind, "a function or null", hook);
    const set = kind === "scorer" ? tw.c.tw_set_scorer : tw.c.tw_set_chance;
    tw.check(set(this.at, hook ? Block.#pointersOf(tw)[kind] : 0, 0));
    this.hooks[kind] = hook ?? undefined;
  }

  /** @param {Runtime} tw */
  static #pointersOf(tw) {
    /** @param {typeof askScorer} ask */
    const install = (ask) =>
      tw.install((_, input, output) => {
        const block = Block.#running[Block.#running.length - 1];
        // Arguments arrive as signed numbers.
        return block.#guard(() => ask(block, input >>> 0, output >>> 0));
      });
    const pointers = Block.#pointers.get(tw) ?? {
      scorer: install(askScorer),
      chance: install(askChance),
    };
    Block.#pointers.set(tw, pointers);
    return pointers;
  }
}

/** @type {(block: Block, request: number, output: number) => boolean} */
function askScorer({ tw, hooks }, request, output) {
  const { hasPreviousScore, previousScore, ...told } = tw.read("ScoreRequest", request);
  const answer = hooks.scorer?.({
    ...told,
    previousScore: hasPreviousScore ? previousScore : null,
  });
  if (answer === null || answer === undefined) return false;
  const { score, tiebreak } = answer;
  tw.write("ScoreAnswer", output, {
    score: f64(score, "the scorer's answer.score"),
    tiebreak,
    hasTiebreak: tiebreak !== undefined,
  });
  return true;
}

/** @type {(block: Block, n: number, output: number) => boolean} */
function askChance({ tw, hooks }, n, output) {
  const answer = hooks.chance?.(n);
  if (answer === null || answer === undefined) return false;
  tw.write("u32", output, whole(answer, "the answer of chance", 0, n - 1));
  return true;
}
