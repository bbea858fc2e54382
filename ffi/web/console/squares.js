// Finding squares on the map.

import { COLUMNS, ROWS } from "./catalog.js";

/** @import { Side, Square } from "./ops.js" */
/** @import { Table } from "./table.js" */

/**
 * The free squares, nearest to `from` first.
 *
 * @param {Table} table
 * @param {Square} from
 */
export function freeSquares(table, from) {
  const all = Array.from({ length: COLUMNS * ROWS }, (_, at) => ({
    x: at % COLUMNS,
    y: Math.floor(at / COLUMNS),
  }));
  return nearestFirst(
    all.filter((square) => !table.pieceAt(square)),
    from,
  );
}

/**
 * The free squares, those for a side's newcomers first: heroes stand on the left.
 *
 * @param {Table} table
 * @param {Side} side
 */
export function homeSquares(table, side) {
  return freeSquares(table, { x: side === "heroes" ? 1 : COLUMNS - 2, y: ROWS / 2 });
}

/**
 * @template {Square} S
 * @param {S[]} squares
 * @param {Square} from
 */
export function nearestFirst(squares, from) {
  const distance = /** @param {Square} square */ ({ x, y }) => Math.hypot(x - from.x, y - from.y);
  return squares.toSorted((a, b) => distance(a) - distance(b));
}
