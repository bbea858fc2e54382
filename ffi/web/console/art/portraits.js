// Each portrait is the right half of a face, from x = 0 to 32 and y = 0 to 64. It is drawn in
// shade, and mirrored into the light.

import { svg } from "../dom.js";

const INK = "#171a24";
const GOLD = "#f0c05a";
const BONE = "#f1e9d2";
const SHOULDERS = "M0 45h11q15 3 18 12l1 7H0z";

/** @type {(x: number, y: number, r: number) => string} */
const dot = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @satisfies {Record<string, [fill: string, path: string][]>} */
const HALVES = {
  knight: [
    ["#66748c", SHOULDERS],
    ["#3b6fc4", "M0 49h11l3 15H0z"],
    ["#b9c6d8", "M14 47q13-1 17 10l-1 7H18z"],
    [GOLD, "M0 55l3 4-3 4zM14 47l2-.1L20 64h-2z"],
    ["#e0564a", "M0 2q7 1 5.5 8L3 15H0z"],
    ["#d5dfec", "M0 11q13 0 14 14v16l-7 8-7 3z"],
    [GOLD, "M0 11h1.6v11l12.2 1.2.2 3L0 25.5z"],
    [INK, "M0 29l11.5-1v4L2.3 33.5V45H0z"],
    ["#66748c", dot(6.5, 38, 0.9) + dot(10, 37, 0.9) + dot(6.5, 42, 0.9)],
  ],
  ranger: [
    ["#2c6246", SHOULDERS],
    ["#43905f", "M0 5q11 4 16 18l3 16-8 11-11 6z"],
    ["#173527", "M0 14q10 4 13 16l-2 12-11 10z"],
    ["#f0bf98", "M0 20q8 1 9.5 10l-1 8L4 44.5 0 46z"],
    ["#b8502e", "M0 17.5q9 2 11.5 12.5L10 52l-3-4 1.5-18Q3 27 0 22z"],
    [INK, "M2.3 32.5q2.5-2.7 5.3-1.2-1.8 3.2-5.3 1.2z"],
    ["#b5655a", "M0 40h2.7Q1.5 42 0 42z"],
    ["#d39c78", "M0 36.5h1.5L0 38z"],
    [GOLD, "M0 52l3.5 4.5L0 61z"],
  ],
  mage: [
    ["#553f9e", SHOULDERS],
    [GOLD, "M11 46l3 .5 2 17.5h-3z"],
    ["#cfd3e0", "M0 26h12l3 21-9 2z"],
    ["#efc3a0", "M0 24h10v14l-10 8z"],
    ["#f4f4f8", "M0 37.5q6-1 10.5-3Q13 51 0 64z"],
    ["#cfd3e0", "M0 37.5q6 0 8 7-5-1-8-4zM2 29.3l7.5-1-1 2.2-6.5.5z"],
    [INK, dot(5, 32.6, 1.2)],
    ["#dba482", "M0 32l2.2 5.5L0 39z"],
    ["#7259cf", "M0 0l11 21 14 5q-10 3-25 2.5z"],
    [GOLD, "M0 19l9.7-.5 1.7 3.3L0 22.5zM0 9l1 2.5 2.3 1-2.3 1L0 16z"],
  ],
  cleric: [
    ["#e4dcc6", SHOULDERS],
    [GOLD, "M17 47q11 1 14 11l-11 1z"],
    [BONE, "M11 23q1-11 13-16 0 6-3 8h3q-1 5-5 6h2q-3 5-8 5z"],
    ["#b97c56", "M0 22h12.5v18L0 46z"],
    ["#d9772f", "M0 37l9-1 4-6q5 16-4 25l-2 8-4-4-3 5z"],
    ["#f29a4a", "M0 37q8-1 11 8-7 0-11-4.5zM2 28l8-1.5v2.5l-8 1z"],
    [INK, dot(5.7, 31.8, 1.3)],
    ["#9c6242", "M0 31l3 5.5L0 38.5z"],
    ["#aab6c8", "M0 9q13 1 14 15H0z"],
    [GOLD, "M0 8h2v13.5h12.5V26H2l-2 5zM4 53h6l-.7 3H4z"],
  ],
  goblin: [
    ["#6b4a32", "M0 48h9q13 3 15 16H0z"],
    ["#4a3222", "M0 50h11L0 62z"],
    ["#7fb546", "M11 27l20-10Q28 36 13 38z"],
    ["#c9836a", "M15 29l11.5-7Q24 32 15 34.5z"],
    ["#8fc752", "M0 15q13 0 15 14l-1 10-8 11-6 2z"],
    ["#33402a", "M0 7l2.5 6L6 10.5 4.5 18 0 21zM1.5 30.5L12 25l.5 2.3L2 32z"],
    ["#ffe45c", "M3 32l9-4q0 7-9 4z"],
    [INK, dot(7.5, 31.4, 1.3) + "M0 42.5q6 0 10.5-3.5Q7 47.5 0 47.5z"],
    ["#6a9c38", "M0 31l3 7-3 3z"],
    [BONE, "M1 42.5l3-.3-1.4 3zM5.5 41.7l2.7-1.1-.7 3.4z"],
  ],
  ogre: [
    ["#8e7a58", "M0 36h14q15 3 18 15v13H0z"],
    ["#4d4f5c", "M18 39q12 1 14 10v11q-12-3-14-21z"],
    [BONE, "M23 43l7-10-1 14z"],
    ["#a9925f", "M12 24l8-3-2 10-5 2z"],
    ["#bba470", "M0 10q11 0 13 12l5 18q0 14-18 15z"],
    ["#2e2622", "M0 2q5 1 3 8l3 2-6 3z"],
    ["#7a6540", "M0 26l11-4 1.5 4L0 29.5zM0 30l5.5 5.5L0 37.5z"],
    ["#ff6a3d", "M4 28.7l6.5-1.7q-1.5 5-6.5 1.7z"],
    [INK, "M0 41.5l13-.5-1.5 4H0z"],
    [BONE, "M7 45l5-11.5q2.5 7 0 11.5zM1 45l1.5-2.7L4 45z"],
  ],
  skeleton: [
    ["#3a3550", "M0 46h12l14 7 4 11H0z"],
    ["#cfc5a8", "M0 46h2.2v7l14-2 .5 2.5L2.2 56v2.5l11-1 .3 2.5-11.3 1.5V64H0z"],
    ["#d9cfb4", "M0 39h10l-1 8-5 3.5H0z"],
    [INK, "M0 38h8l-1 7H0z"],
    [BONE, "M0 9q15 0 15 16l-1.5 6 1 4-6.5 4v3H0z"],
    [INK, "M2.5 26.5l9-2.5q2 8-4.5 8.5-4 0-4.5-6zM0 31.5l2.6 5.5H0z"],
    ["#5ff2e0", dot(7.2, 28.6, 1.6)],
    ["#8b836e", "M2.2 39h.7v3h-.7zM5.2 39h.7v3h-.7zM0 9h.6l2 5-1.6 4 .7-4z"],
    [BONE, "M.4 43.5h2V46h-2zM3.2 43.5h2V46h-2z"],
  ],
  wolf: [
    ["#4c5568", "M0 36h17l8 12-4 1 7 15H0z"],
    ["#c5ccd8", "M0 48h12l-3 8-3-1-6 9z"],
    ["#77839a", "M4 18L18 3l2 23z"],
    ["#2b3040", "M10 18l6.3-8.5L17.5 22z"],
    ["#8b97ad", "M0 15l9 1 10 8 5 12-5-1 2 7-13 7-8 4z"],
    ["#e3e8ef", "M0 33l4 1 4 2 10-3-2 8-9 6-2 6-5 2z"],
    ["#5b667c", "M0 15h4L2.5 30 4 42H0z"],
    [INK, "M3.5 31.5l10-6-1 5.5-6 2zM0 41.5h4.3L3 45.5.6 47v2l5-1-1 1.8L0 50.5z"],
    ["#ffc83d", "M6 31.2l6-3.4-.6 2.6-4.2 1.4z"],
  ],
  dragon: [
    ["#6e1f2b", "M8 50l23-22 1 36H8z"],
    ["#a12f34", "M0 40h11l6 24H0z"],
    ["#e8a552", "M0 52h6l2 12H0z"],
    [BONE, "M6 18Q18 14 18 1q8 14-4 24z"],
    ["#e8743f", "M13 25l12-3-5 7 5 3-7 3 2 5-9-1z"],
    ["#d4453e", "M0 13l8 3 8 10-2 10-6 7-1 9-7 4z"],
    ["#f08a4b", "M0 8l3.5 10L0 23zM0 24l2.5 4L0 33z"],
    [INK, "M3.5 32l11-7-1.5 7-6 2zM2 46l3-1.5-.7 4z"],
    ["#ffe45c", "M6 31.7l3-1.9v2.5l-1.7.6zM10.2 29l2.7-1.7-.9 4-1.8.6z"],
    [BONE, "M4 53.7l2.7-1.6-.7 6z"],
  ],
  idol: [
    ["#474560", "M0 52h20l4 12H0z"],
    ["#7b7899", "M0 4l13 11 4 41H0z"],
    ["#5b5878", "M0 44h16.2l.3 3H0zM0 16h13.1l.2 2H0z"],
    [INK, "M0 22q8 0 13 9-5 9-13 9z"],
    ["#d9a8ff", "M0 24q7 0 10.5 7Q7 38 0 38zM0 49l2 2.5L0 54zM6 50h5v2H6zM0 9l2 3-2 2z"],
    ["#8a3ff0", "M0 25.5a5.5 5.5 0 0 1 0 11z"],
    [INK, "M0 26q3 5 0 10z"],
  ],
};

/** @typedef {keyof typeof HALVES} Portrait */
export const PORTRAITS = /** @type {Portrait[]} */ (Object.keys(HALVES));

/** @param {string} colour */
function shaded(colour) {
  /** @type {(at: number, share: number) => number} */
  const channel = (at, share) => Math.round(parseInt(colour.slice(at, at + 2), 16) * share);
  return `rgb(${channel(1, 0.8)} ${channel(3, 0.8)} ${channel(5, 0.86)})`;
}

/** The drawings that `portrait` refers to. The page holds them once. */
export function portraitSymbols() {
  return Object.entries(HALVES).map(([name, half]) =>
    svg(
      "symbol",
      { id: `portrait-${name}`, viewBox: "-32 0 64 64" },
      half.flatMap(([fill, d]) => [
        // The halves overlap a little, or the backdrop would show through the seam.
        svg("path", { d, fill: shaded(fill), transform: "translate(-.3)" }),
        svg("path", { d, fill, transform: "scale(-1 1)" }),
      ]),
    ),
  );
}

/** @param {Portrait} name */
export function portrait(name) {
  const drawing = svg("use", { href: `#portrait-${name}` });
  return svg("svg", { class: "portrait", viewBox: "0 0 64 64", "aria-hidden": "true" }, drawing);
}
