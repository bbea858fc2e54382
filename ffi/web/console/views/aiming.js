// What it does to pick a square of the map, by pointer or by key.

import { COLUMNS, ROWS } from "../catalog.js";
import { find } from "../dom.js";
import { attack, enlist, move } from "../orders.js";
import { freeSquares, nearestFirst } from "../squares.js";
import { explain } from "./controls.js";

/** @import { App, Tool } from "../app.js" */
/** @import { Piece } from "../board.js" */
/** @import { Recruit, Square } from "../ops.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-COLUMNS, 0],
  End: [COLUMNS, 0],
};

/**
 * The control that armed the map, which gets the focus back.
 *
 * @type {Element | null}
 */
let opener = null;

/**
 * @param {App} app
 * @param {Square} square
 */
function focusSquare(app, { x, y }) {
  app.selection.cursor = { x, y };
  app.render();
  find(".cell[tabindex='0']")?.focus();
}

/**
 * Has the next pick of a square use `tool`, and starts on the likeliest square.
 *
 * @param {App} app
 * @param {Tool} tool
 */
export function arm(app, tool) {
  const { table, fight } = app;
  const from =
    tool.kind === "join" || app.selection.id === undefined
      ? undefined
      : table.piece(app.selection.id);
  const foes = table
    .onMap()
    .filter(({ id, side }) => side !== from?.side && side !== "none" && fight.mayFall([id]));
  const centre = from ?? { x: COLUMNS / 2, y: ROWS / 2 };
  const likely = tool.kind === "attack" ? nearestFirst(foes, centre) : freeSquares(table, centre);
  [app.tool, opener] = [tool, document.activeElement];
  focusSquare(app, likely[0] ?? centre);
}

/** @param {App} app */
export function disarm(app) {
  app.tool = undefined;
  app.render();
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  opener = null;
}

/**
 * @param {App} app
 * @param {Recruit} recruit
 * @param {Square} square
 */
export function join(app, recruit, square) {
  const numbered = app.table.pieces.some(
    ({ name }) => name === recruit.name || name.startsWith(`${recruit.name} `),
  );
  return app.act((session) => enlist(session, recruit, [square], numbered));
}

/**
 * Sends a fighter to a square: an attack if someone is there, and otherwise a move.
 *
 * @param {App} app
 * @param {Piece} piece
 * @param {Square} square
 */
export function send(app, piece, square, attacks = app.fight.phase() !== "before") {
  const target = app.table.pieceAt(square);
  return app.act((session) =>
    target && attacks
      ? attack(session, piece.id, target.id, piece.damage)
      : move(session, piece.id, square),
  );
}

/**
 * @param {App} app
 * @param {Square} square
 */
export function pick(app, square) {
  const { tool, table } = app;
  const there = table.pieceAt(square);
  const selected = app.selection.id === undefined ? undefined : table.piece(app.selection.id);
  app.selection.cursor = square;
  if (tool?.kind === "join") {
    if (!join(app, tool.recruit, square)) disarm(app);
  } else if (tool?.kind === "attack" && !there) {
    explain(app, { message: "nobody is on that square" });
  } else if (tool && selected) {
    if (!send(app, selected, square, tool.kind === "attack")) disarm(app);
  } else if (there) {
    app.select(there.id);
  } else if (selected) {
    send(app, selected, square);
  }
}

/**
 * @param {App} app
 * @param {Square} square
 * @param {KeyboardEvent} event
 */
export function onKey(app, square, event) {
  const arrow = ARROWS[event.key];
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (arrow) {
    const x = Math.min(Math.max(square.x + arrow[0], 0), COLUMNS - 1);
    const y = Math.min(Math.max(square.y + arrow[1], 0), ROWS - 1);
    focusSquare(app, { x, y });
  } else if (event.key === "Enter" || event.key === " ") {
    pick(app, square);
  } else {
    return;
  }
  event.preventDefault();
}
