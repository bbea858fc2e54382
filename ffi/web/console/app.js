// The page's state: the fight, and what the user has picked. Every change goes through here.

import { TurnwiseError } from "../lib/turnwise.js";
import { ENCOUNTERS } from "./catalog.js";
import { TableError } from "./ops.js";
import { openEncounter } from "./orders.js";
import { Store } from "./storage.js";
import { sentence } from "./words.js";

/** @import { Turnwise } from "../lib/turnwise.js" */
/** @import { Encounter } from "./catalog.js" */
/** @import { Recruit, Square } from "./ops.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{ kind: "move" } | { kind: "attack" } | { kind: "join", recruit: Recruit }} Tool */

const NOTICE_MS = 7000;

/** After these, the selection moves on to whoever is up. */
const HANDOVERS = ["endTurn", "endGroup", "endHolding", "wait", "waitBehind", "hold", "voidOrder"];

const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

export class App {
  /** @type {number | undefined} */
  selected;
  /**
   * What the next pick of a square does.
   *
   * @type {Tool | undefined}
   */
  tool;
  /**
   * The map's one tab stop.
   *
   * @type {Square}
   */
  cursor = { x: 0, y: 0 };
  /**
   * Typed in for the selected fighter's attacks, in place of its usual damage.
   *
   * @type {number | undefined}
   */
  damage;
  notice = "";
  /** Where in the log the last step's lines start. */
  newLinesFrom = Infinity;
  /** How many ops had been done before the last step. */
  newOpsFrom = Infinity;
  showsWholeLog = false;
  #noticeTimer = 0;

  /**
   * @param {Turnwise} turnwise
   * @param {() => void} render
   */
  constructor(turnwise, render) {
    this.turnwise = turnwise;
    this.render = render;
    this.store = new Store(turnwise, () => localStorage);
    const stored = this.store.refresh();
    this.session = stored ?? openEncounter(turnwise, ENCOUNTERS.ambush, newSeed());
    if (!stored) this.store.save(this.session);
    this.#follow();
  }

  get table() {
    return this.session.table;
  }

  get fight() {
    return this.table.fight;
  }

  /**
   * Runs `action` as one undoable step. Gives the reason if it was refused, which is also shown.
   *
   * @param {(session: Session) => void} action
   */
  act(action) {
    return this.#change(() => {
      const { table } = this;
      const [lines, ops] = [table.log.length, table.ops.length];
      this.session.step(() => action(this.session));
      if (this.table !== table) return;
      [this.newLinesFrom, this.newOpsFrom] = [lines, ops];
      this.#follow(table.log.slice(lines).some(({ tone }) => tone === "up"));
    });
  }

  undo() {
    this.#change(() => {
      const undone = this.session.steps.at(-1)?.find((op) => op.op !== "setHp" && "id" in op);
      this.session.undo();
      this.#follow();
      if (undone && "id" in undone && this.fight.mayAct(undone.id)) this.#pick(undone.id);
    });
  }

  /** @param {Encounter} encounter */
  open(encounter) {
    return this.#change(() => this.#take(openEncounter(this.turnwise, encounter, newSeed())));
  }

  setStoredAside() {
    this.#change(() =>
      this.notify(`The old data is kept in local storage as ${this.store.setAside(this.session)}.`),
    );
  }

  /** Takes up what another tab has stored, and says whether there was anything. */
  sync() {
    const session = this.store.refresh();
    if (session) {
      this.#take(session);
      this.notify("The fight was changed in another tab. This is how it stands now.");
    }
    return session !== undefined;
  }

  /** @param {number} id */
  select(id) {
    this.#pick(id);
    this.tool = undefined;
    this.render();
  }

  /** @param {string} notice */
  notify(notice) {
    this.notice = notice;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = window.setTimeout(() => {
      this.notice = "";
      this.render();
    }, NOTICE_MS);
  }

  /**
   * Makes a change and stores it, or gives the reason why not.
   *
   * @param {() => void} change
   */
  #change(change) {
    // The action was meant for a fight that has since moved on.
    if (this.sync()) {
      this.render();
      return this.notice;
    }
    [this.notice, this.newLinesFrom, this.newOpsFrom] = ["", Infinity, Infinity];
    try {
      change();
      this.tool = undefined;
      this.store.save(this.session);
      return undefined;
    } catch (error) {
      const refused =
        error instanceof TableError ||
        error instanceof TurnwiseError ||
        error instanceof RangeError;
      if (!refused) throw error;
      this.notify(sentence(error.message));
      return this.notice;
    } finally {
      this.render();
    }
  }

  /** @param {Session} session */
  #take(session) {
    this.fight.dispose();
    this.session = session;
    [this.selected, this.tool, this.damage] = [undefined, undefined, undefined];
    [this.newLinesFrom, this.newOpsFrom, this.showsWholeLog] = [Infinity, Infinity, false];
    this.#follow();
  }

  /** Selects whoever is up, when someone new is, or the selected fighter is done. */
  #follow(cameUp = true) {
    const up = this.fight.up().map(Number);
    const gone = this.selected === undefined || (this.table.pieces[this.selected]?.gone ?? true);
    const ended = this.table.ops.slice(this.newOpsFrom).some(({ op }) => HANDOVERS.includes(op));
    if (up.length > 0 && (cameUp || ended || gone)) this.#pick(up[0]);
    else if (gone) this.#pick(this.table.onMap().at(0)?.id);
  }

  /** @param {number | undefined} id */
  #pick(id) {
    if (id !== this.selected) this.damage = undefined;
    this.selected = id;
    if (id === undefined) return;
    const { x, y } = this.table.piece(id);
    this.cursor = { x, y };
  }
}
