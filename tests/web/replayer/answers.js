// Writes events, and the answer to `look`.

import { EVENTS } from "./dispatch.g.js";

const FORECAST = 12;
const bytes = new DataView(new ArrayBuffer(8));

const word = (value) => (typeof value === "boolean" ? Number(value) : (value ?? "-"));
const line = (...values) => values.map(word).join(" ");
const name = (choice) => choice && choice[0].toUpperCase() + choice.slice(1);

function bits(number) {
  if (number === null) return null;
  bytes.setFloat64(0, number);
  return bytes.getBigUint64(0);
}

const WRITERS = {
  enum: name,
  score: ({ label }) => label,
  outcome: ({ winner, reason }) => line(winner, name(reason)),
};

export function eventLine(event) {
  const fields = Object.entries(EVENTS[event.kind]).map(([field, kind]) =>
    (WRITERS[kind] ?? word)(event[field]),
  );
  return line(
    "event",
    event.round,
    name(event.turnKind ?? "ordinary"),
    name(event.kind),
    ...fields,
  );
}

export function look(fight) {
  const go = fight.picking();
  const turns = fight
    .forecast(FORECAST)
    .map(({ fighter, round, kind, time }) => [fighter, round, name(kind), bits(time)].join(":"));
  const fighter = (it) => [
    ...[it.id, it.score.label, name(it.standing), fight.mayAct(it.id), fight.mayWait(it.id)],
    ...[name(it.turnKind), it.turnsLeft, it.turns, bits(it.step)],
    ...[it.team, it.down, bits(it.speed), bits(it.baseSpeed)],
  ];
  return [
    line("phase", name(fight.phase()), fight.round(), bits(fight.time()), name(fight.pausedAt())),
    line("picking", go !== null, go?.team),
    ...["up", "order", "ranking"].map((list) => line(list, ...fight[list]())),
    line("forecast", ...turns),
    ...fight.fighters().map((it) => line("fighter", ...fighter(it))),
    ...fight
      .effects()
      .map((it) => line("effect", it.tag, it.bearer, it.count, it.skips, bits(it.speed))),
  ];
}
