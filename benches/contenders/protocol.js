// What a contender in JavaScript is asked and answers, as src/bin/compare/external.rs describes it.

import { createInterface } from "node:readline";

/** @typedef {{ id: number, team: number, speed: number, roll: number }} Entrant */
/** @typedef {() => number} Turn Plays a turn, and gives whose it was. */

/**
 * @param {Turn} turn
 * @param {number} turns
 * @returns {string} nanoseconds, and a digest that keeps the work from being dropped
 */
function time(turn, turns) {
  let digest = 0;
  const start = process.hrtime.bigint();
  for (let played = 0; played < turns; played++) digest ^= turn();
  return `${process.hrtime.bigint() - start} ${digest}`;
}

/**
 * Answers requests until the input ends.
 *
 * @param {(entrants: Entrant[]) => Turn} begin
 */
export async function serve(begin) {
  /** @type {Entrant[]} */
  const entrants = [];
  /** @type {Turn | undefined} */
  let turn;
  for await (const line of createInterface({ input: process.stdin })) {
    const words = line.split(" ");
    const [id, team, speed, roll] = words.map(Number);
    if (words.length === 4) entrants.push({ id, team, speed, roll });
    if (words.length !== 2) continue;
    turn ??= begin(entrants);
    const turns = Number(words[1]);
    if (words[0] === "time") console.log(time(turn, turns));
    else console.log(Array.from({ length: turns }, turn).join(" "));
  }
}
