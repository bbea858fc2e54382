// The map's flagstones. They are decoration: no square is special.

import { COLUMNS, ROWS } from "../catalog.js";
import { svg } from "../dom.js";

const SIZE = 40;

/**
 * A number from 0 to 1 that looks random, and is the same on every visit.
 *
 * @type {(square: number, salt: number) => number}
 */
const noise = (square, salt) => Math.abs(Math.sin(square * 12.9898 + salt * 78.233) * 43758.5) % 1;

/** @param {number} square */
function flagstone(square) {
  const [x, y] = [(square % COLUMNS) * SIZE, Math.floor(square / COLUMNS) * SIZE];
  const fill = `hsl(${212 + noise(square, 1) * 16} 15% ${19 + noise(square, 2) * 5}%)`;
  const spot = `M${x + 9 + noise(square, 3) * 20} ${y + 1}`;
  return svg(
    "g",
    {},
    svg("rect", { x: x + 0.7, y: y + 0.7, width: SIZE - 1.4, height: SIZE - 1.4, rx: 2.5, fill }),
    svg("path", { class: "floor-edge", d: `M${x + 3} ${y + 1.4}h${SIZE - 6}` }),
    noise(square, 4) > 0.8 &&
      svg("path", { class: "floor-crack", d: `${spot}l3 7-4 5 2 6m2-11l5 3` }),
    noise(square, 5) > 0.84 &&
      svg("path", {
        class: "floor-moss",
        d: `M${x + 1} ${y + 39}v-13q5-1 5 4 6-1 6 4 6 0 6 5z`,
      }),
  );
}

function seal() {
  const marks = Array.from({ length: 12 }, (_, hour) =>
    svg("path", { d: "M0-71l3 5-3 5-3-5z", transform: `rotate(${hour * 30})` }),
  );
  return svg(
    "g",
    { class: "floor-seal", transform: `translate(${(COLUMNS * SIZE) / 2} ${(ROWS * SIZE) / 2})` },
    [75, 57, 20].map((r) => svg("circle", { r })),
    svg("path", { d: "M0-57L57 0 0 57-57 0zM-40-40h80v80h-80z" }),
    marks,
  );
}

/** The drawing that `floor` refers to. The page holds it once. */
export function floorSymbol() {
  const stones = Array.from({ length: COLUMNS * ROWS }, (_, square) => flagstone(square));
  const viewBox = `0 0 ${COLUMNS * SIZE} ${ROWS * SIZE}`;
  return svg("symbol", { id: "floor", viewBox }, stones, seal());
}

export function floor() {
  return svg("svg", { class: "floor", "aria-hidden": "true" }, svg("use", { href: "#floor" }));
}
