// rot-js as a contender. src/bin/compare/external.rs describes what is asked and answered.

import { createInterface } from "node:readline";
import { Scheduler } from "rot-js";

/** @typedef {{ id: number, speed: number, score: number }} Entrant */

/** @type {Entrant[]} */
const entrants = [];
let fighters = 0;

// The one scheduler that gives everyone a turn a round. It keeps the order of adding.
const scheduler = new Scheduler.Simple();

/** @param {number[]} fields */
function enter([id, _team, speed, roll]) {
  entrants.push({ id, speed, score: speed + roll });
  if (entrants.length < fighters) return;
  entrants.sort((a, b) => b.score - a.score || b.speed - a.speed);
  for (const entrant of entrants) scheduler.add(entrant, true);
}

/**
 * @param {number} turns
 * @returns {string} nanoseconds, and a digest that keeps the work from being dropped
 */
function time(turns) {
  let digest = 0;
  const start = process.hrtime.bigint();
  for (let turn = 0; turn < turns; turn++) digest ^= scheduler.next().id;
  return `${process.hrtime.bigint() - start} ${digest}`;
}

/**
 * @param {number} turns
 * @returns {string}
 */
function order(turns) {
  return Array.from({ length: turns }, () => scheduler.next().id).join(" ");
}

for await (const line of createInterface({ input: process.stdin })) {
  const words = line.split(" ");
  if (words[0] === "time") console.log(time(Number(words[1])));
  else if (words[0] === "order") console.log(order(Number(words[1])));
  else if (fighters === 0) fighters = Number(line);
  else enter(words.map(Number));
}
