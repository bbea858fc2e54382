// rot.js as a contender. Its argument names the scheduler: `simple` or `speed`.

import { Scheduler } from "rot-js";
import { serve } from "./protocol.js";

/** @import { Entrant } from "./protocol.js" */

/**
 * The one scheduler that gives everyone a turn a round. It keeps the order of adding.
 *
 * @param {Entrant[]} entrants
 */
function simple(entrants) {
  const scheduler = new Scheduler.Simple();
  entrants.sort((a, b) => b.speed + b.roll - a.speed - a.roll || b.speed - a.speed);
  for (const entrant of entrants) scheduler.add(entrant, true);
  return () => scheduler.next().id;
}

/** @param {Entrant[]} entrants */
function speed(entrants) {
  const scheduler = new Scheduler.Speed();
  for (const { id, speed, roll } of entrants) {
    const actor = { id, getSpeed: () => speed };
    // Its gauge is full at 1, where that of Turnwise is at 100.
    scheduler.add(actor, true, (1 - roll / 100) / speed);
  }
  return () => scheduler.next().id;
}

await serve(process.argv[2] === "speed" ? speed : simple);
