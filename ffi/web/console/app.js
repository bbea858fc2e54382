// The page's state: the fight, and what the user has picked. Every change goes through here.

import { TurnwiseError } from "../lib/turnwise.js";
import { ENCOUNTERS } from "./encounters.js";
import { TableError } from "./ops.js";
import { openEncounter } from "./scene.js";
import { Selection } from "./selection.js";
import { Store } from "./storage.js";
import { Drafts } from "./typing.js";
import { onScreen, sentence } from "./words.js";

/** @import { Turnwise } from "../lib/turnwise.js" */
/** @import { Encounter } from "./encounters.js" */
/** @import { Recruit } from "./ops.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{ kind: "move" } | { kind: "attack" } | { kind: "join", recruit: Recruit }} Tool */

const NOTICE_MS = 7000;

const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

export class App {
  selection = new Selection();
  /**
   * What the next pick of a square does.
   *
   * @type {Tool | undefined}
   */
  tool;
  drafts = new Drafts();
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
    this.selection.follow(this.table);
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
      const problem = this.drafts.problem();
      if (problem)
        throw new TableError(`first correct this entry, or empty it. ${problem.slice(0, -1)}`);
      this.#step(action);
      const { table } = this;
      const cameUp = table.log.slice(this.newLinesFrom).some(({ tone }) => tone === "up");
      this.selection.follow(table, table.ops.slice(this.newOpsFrom), cameUp);
    });
  }

  /**
   * As `act`, for what was typed in a field. The selection stays, as the user's next key or click
   * is still meant for the same fighter.
   *
   * @param {(session: Session) => void} action
   */
  enter(action) {
    return this.#change(() => this.#step(action));
  }

  /** @param {(session: Session) => void} action */
  #step(action) {
    const { table } = this;
    const [lines, ops] = [table.log.length, table.ops.length];
    this.session.step(() => action(this.session));
    if (this.table === table) [this.newLinesFrom, this.newOpsFrom] = [lines, ops];
  }

  redo() {
    this.#change(() => {
      this.session.redo();
      this.drafts.byField.clear();
      this.selection.follow(this.table);
    });
  }

  undo() {
    this.#change(() => {
      const undone = this.session.steps.at(-1)?.find((op) => op.op !== "setHp" && "id" in op);
      this.session.undo();
      this.drafts.byField.clear();
      this.selection.follow(this.table);
      const id = undone && "id" in undone ? undone.id : undefined;
      if (id !== undefined && this.fight.mayAct(id)) this.selection.pick(this.table, id);
    });
  }

  /** @param {Encounter} encounter */
  open(encounter) {
    return this.#change(() => this.#take(openEncounter(this.turnwise, encounter, newSeed())));
  }

  /**
   * @param {Session} session One that was opened from a file, or had been set aside.
   * @param {string} [notice]
   */
  load(session, notice) {
    return this.#change(() => {
      this.#take(session);
      if (notice) this.notify(notice);
    });
  }

  setStoredAside() {
    this.#change(() =>
      this.notify(
        `The old data is kept as ${this.store.setAside(this.session)}, which Open lists.`,
      ),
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
    this.selection.pick(this.table, id);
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
      this.notify(sentence(onScreen(error.message)));
      return this.notice;
    } finally {
      this.render();
    }
  }

  /** @param {Session} session */
  #take(session) {
    this.fight.dispose();
    this.session = session;
    [this.selection, this.tool] = [new Selection(), undefined];
    this.drafts.byField.clear();
    [this.newLinesFrom, this.newOpsFrom, this.showsWholeLog] = [Infinity, Infinity, false];
    this.selection.follow(this.table);
  }
}
