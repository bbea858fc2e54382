// Which fighter the user has picked, and how that follows play.

/** @import { Op, Square } from "./ops.js" */
/** @import { Table } from "./table.js" */

/** After these, the selection moves on to whoever is up. */
const HANDOVERS = [
  "endTurn",
  "endTurnAtCost",
  "endGroup",
  "endHolding",
  "wait",
  "waitBehind",
  "hold",
  "voidOrder",
];

/** After these, the selection is on whoever did them. */
const DEEDS = ["startTurn", "place", "attack"];

export class Selection {
  /** @type {number | undefined} */
  id;
  /**
   * The map's one tab stop.
   *
   * @type {Square}
   */
  cursor = { x: 0, y: 0 };
  /**
   * Under a gauge, what the fighter's action is to cost, if not the full amount.
   *
   * @type {number | undefined}
   */
  cost;

  /**
   * @param {Table} table
   * @param {number | undefined} id
   */
  pick(table, id) {
    if (id !== this.id) this.cost = undefined;
    this.id = id;
    if (id === undefined) return;
    const { x, y } = table.piece(id);
    this.cursor = { x, y };
  }

  /**
   * Picks whoever has just acted, or else whoever is up if that is news.
   *
   * @param {Table} table
   * @param {Op[]} news
   */
  follow(table, news = [], cameUp = true) {
    const up = table.fight.up().map(Number);
    const gone = this.id === undefined || (table.pieces[this.id]?.gone ?? true);
    const ended = news.some(({ op }) => HANDOVERS.includes(op));
    const deed = news.findLast(({ op }) => DEEDS.includes(op));
    const doer = deed && "id" in deed ? deed.id : undefined;
    if (ended) this.cost = undefined;
    if (!ended && doer !== undefined && table.fight.mayAct(doer)) this.pick(table, doer);
    else if (up.length > 0 && (cameUp || ended || gone)) this.pick(table, up[0]);
    else if (gone) this.pick(table, table.onMap().at(0)?.id);
  }
}
