// Pauses, extra turns, sides and the gauge, as the binding words them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TurnwiseError } from "../../ffi/web/lib/turnwise.js";
import { agreeWithRust, record, trio, turnwise } from "./fights.js";

test("the presets are Rust's", () => {
  for (const preset of ["default", "d20", "savage", "tactics", "sides", "gauge"])
    agreeWithRust(`preset=${preset}`, turnwise.rules(preset), [
      ["join a team=x speed=2", "join", { id: 0, team: 0, speed: 2 }],
    ]);
});

test("settings read back as they were given", () => {
  for (const changes of [
    { advance: "host", schedule: "gauge", gauge: 7.5, tick: 0.25, roundLength: 3, maxTurns: 9 },
    { waiters: "worstFirst", resort: "live", sides: "spread", pick: "team" },
  ]) {
    assert.deepEqual(turnwise.createFight({ rules: changes }).rules(), {
      ...turnwise.rules(),
      ...changes,
    });
  }
  assert.equal(turnwise.checkRules({ tick: 1 }).code, "gaugeSettingInRounds");
});

test("options that are left out mean what they do in a script", () => {
  agreeWithRust("preset=default", {}, [
    ["join a team=x turns=2 step=1", "join", { id: 0, team: 0, turns: 2, step: 1 }],
    ["join b team=y turns=2", "join", { id: 1, team: 1, turns: 2, step: null }],
    ["begin", "begin"],
    ["turns a 3", "setTurns", 0, 3],
    ["grant a", "grant", 0],
    ["grant b quiet", "grant", 1, { quiet: true }],
    ["grant b last", "grant", 1, { placement: "last" }],
    ["team b none", "setTeam", 1, null],
  ]);
});

test("the forecast gives each turn's fighter, round, kind and time", () => {
  const fight = turnwise.createFight({ rules: turnwise.rules("gauge") });
  fight.join({ id: 0, team: 0, speed: 40 });
  fight.join({ id: 1, team: 1, speed: 16 });
  fight.begin();
  fight.grant(1, { placement: "now", quiet: true });
  assert.deepEqual(fight.forecast(5), [
    { fighter: 1, round: 1, kind: "quiet", time: 2.5 },
    { fighter: 0, round: 1, kind: "ordinary", time: 2.5 },
    { fighter: 0, round: 1, kind: "ordinary", time: 5 },
    { fighter: 1, round: 1, kind: "ordinary", time: 6.25 },
    { fighter: 0, round: 2, kind: "ordinary", time: 7.5 },
  ]);
  assert.equal(fight.time(), 2.5);
});

test("a pause and a pick are told by queries and by events", () => {
  const fight = trio({ ...turnwise.rules("sides"), advance: "host" });
  const events = record(fight);
  fight.begin();
  assert.deepEqual([fight.pausedAt(), fight.picking(), fight.up()], ["roundStart", null, []]);
  fight.advance();
  assert.deepEqual([fight.pausedAt(), fight.picking()], [null, { team: 0 }]);
  assert.deepEqual(events.slice(-2), [
    { kind: "paused", round: 1, boundary: "roundStart" },
    { kind: "pickDue", round: 1, team: 0 },
  ]);
  const open = trio({ pick: "anyone" });
  open.begin();
  assert.deepEqual([open.picking(), open.up()], [{ team: null }, [0, 1, 2]]);
});

test("the turn capacity bounds grants, and goes with clones and saves", () => {
  const fight = trio({}, { turnCapacity: 1 });
  fight.begin();
  fight.grant(2);
  assert.equal(fight.clone().whyNot.grant(2).code, "turnsFull");
  assert.equal(turnwise.saveInfo(fight.save()).turns, 1);
  assert.throws(() => trio({}, { turnCapacity: 0 }).load(fight.save()), { code: "tooManyTurns" });
  assert.ok(turnwise.maxSaveSize(4, 1, 9) > turnwise.maxSaveSize(4, 1));
  assert.equal(turnwise.maxEvents(4, 1, 2), 54);
});

test("each of these commands has a query that agrees with it", () => {
  const calls = [
    ["advance"],
    ["elapse", 1],
    ["elapse", 0.0001],
    ...[0, 9].flatMap((id) => [
      ["endHolding", id],
      ["grant", id],
      ["setTurns", id, 2],
      ["setTurns", id, 2, -1],
      ["setTeam", id, 5],
      ["down", [id]],
      ["endTurnAtCost", id, 5],
      ["endTurnAtCost", id, 0],
      ["shift", id, 5],
    ]),
  ];
  const answers = new Set();
  for (const schedule of ["rounds", "gauge"]) {
    const fight = trio({ schedule, advance: "host" });
    for (const step of ["begin", "advance"]) {
      fight[step]();
      for (const [command, ...values] of calls) {
        const [copy, refusal] = [fight.clone(), fight.whyNot[command](...values)];
        assert.equal(
          fight[`may${command[0].toUpperCase()}${command.slice(1)}`](...values),
          !refusal,
        );
        answers.add(`${command} ${!refusal}`);
        if (refusal) assert.throws(() => copy[command](...values), new TurnwiseError(refusal));
        else copy[command](...values);
      }
    }
  }
  assert.equal(answers.size, 18);
});
