// A gauge turn through the JavaScript binding, with no handler for its events.

import { loadTurnwise } from "../../ffi/web/lib/turnwise.js";
import { serve } from "./protocol.js";

const turnwise = await loadTurnwise();

await serve((entrants) => {
  const rules = { ...turnwise.rules("gauge"), rollRange: 6 };
  const fight = turnwise.createFight({ rules, capacity: entrants.length });
  for (const entrant of entrants) fight.join(entrant);
  fight.begin();
  return () => {
    const [up] = fight.up();
    fight.endTurn(up);
    return Number(up);
  };
});
