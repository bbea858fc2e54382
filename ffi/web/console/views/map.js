// Draws the grid and its tokens.

import { floor } from "../art/floor.js";
import { COLUMNS, ROWS } from "../catalog.js";
import { h } from "../dom.js";
import { outcomeWords, signed, squareName, standingName } from "../words.js";
import { onKey, pick, send } from "./aiming.js";
import { face, hpBar } from "./controls.js";
import { drag } from "./drag.js";
import { tray } from "./tray.js";

/** @import { App } from "../app.js" */
/** @import { Piece } from "../board.js" */
/** @import { Square } from "../ops.js" */

/**
 * @param {App} app
 * @param {Square} square
 */
function cell(app, square) {
  const piece = app.table.pieceAt(square);
  const info = piece && app.fight.fighter(piece.id);
  const who =
    piece && info
      ? [
          piece.name,
          app.table.sideName(piece.side),
          standingName(app.table, info),
          `${piece.hp} HP`,
        ]
      : [];
  return h("div", {
    role: "gridcell",
    class: piece ? "cell taken" : "cell",
    "data-x": square.x,
    "data-y": square.y,
    "aria-label": [squareName(square), ...who].join(", "),
    "aria-selected": String(piece !== undefined && piece.id === app.selection.id),
    tabindex: square.x === app.selection.cursor.x && square.y === app.selection.cursor.y ? 0 : -1,
    title: piece && `${piece.name}, ${piece.hp} of ${piece.maxHp} HP`,
    onclick: () => pick(app, square),
    onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(app, square, event),
    onpointerdown:
      piece &&
      ((/** @type {PointerEvent} */ event) => drag(event, piece, (to) => send(app, piece, to))),
  });
}

/**
 * @param {App} app
 * @param {Piece} piece
 */
function token(app, piece) {
  const standing = app.fight.fighter(piece.id)?.standing;
  const number = /\s(\d{1,2})$/.exec(piece.name)?.[1];
  const change = piece.lastChange && piece.lastChange.at >= app.newOpsFrom && piece.lastChange;
  return h(
    "div",
    {
      class: piece.id === app.selection.id ? "token selected" : "token",
      "data-key": piece.id,
      "data-side": piece.side,
      "data-standing": standing,
      style: `--x: ${piece.x}; --y: ${piece.y}`,
    },
    face(piece),
    hpBar(piece),
    number && h("b", { class: "number" }, number),
    app.fight.up().includes(piece.id) && h("i", { class: "pointer" }),
    change &&
      h(
        "em",
        { class: change.hp < 0 ? "change" : "change healed", "data-key": change.at },
        signed(change.hp),
      ),
  );
}

/** @param {App} app */
function hint({ tool, fight, table }) {
  if (tool?.kind === "join")
    return `Pick a square for the ${tool.recruit.name.toLowerCase()}. Escape cancels.`;
  if (tool)
    return `Pick ${tool.kind === "move" ? "a square to move to" : "a target"}. Escape cancels.`;
  if (table.awaitsInitiative()) return "Check the initiative, and start the round.";
  if (fight.pausedAt()) return "Play is paused where the script has it. Redo, or play on.";
  if (fight.picking()) return "Pick one of those who are up, by giving it an order.";
  if (fight.phase() === "before") return "Drag the tokens into place.";
  return fight.phase() === "over"
    ? "Undo takes back the last step."
    : "Drag a token to move it, or onto another to attack.";
}

/** @param {App} app */
export function map(app) {
  const rows = Array.from({ length: ROWS }, (_, y) =>
    h(
      "div",
      { role: "row" },
      Array.from({ length: COLUMNS }, (_, x) => cell(app, { x, y })),
    ),
  );
  const outcome = app.fight.outcome();
  const words = outcome && outcomeWords(app.table, outcome);
  /** @type {(look: string, labels: (string | number)[]) => HTMLElement} */
  const ruler = (look, labels) =>
    h(
      "div",
      { class: `ruler ${look}`, "aria-hidden": "true" },
      labels.map((label) => h("span", {}, label)),
    );
  return [
    h(
      "div",
      {
        class: "board",
        "data-tool": app.tool?.kind,
        style: `--columns: ${COLUMNS}; --rows: ${ROWS}`,
      },
      floor(),
      ruler(
        "across",
        Array.from({ length: COLUMNS }, (_, x) => squareName({ x, y: 0 })[0]),
      ),
      ruler(
        "down",
        rows.map((_, y) => y + 1),
      ),
      h(
        "div",
        { class: "grid", role: "grid", "aria-label": "Map", "aria-describedby": "hint" },
        rows,
      ),
      h(
        "div",
        { class: "tokens", "aria-hidden": "true" },
        app.table.onMap().map((piece) => token(app, piece)),
      ),
      words && h("div", { class: "outcome" }, h("strong", {}, words.title), words.why),
    ),
    h("p", { id: "hint", class: app.tool ? "hint armed" : "hint" }, hint(app)),
    tray(app),
  ];
}
