// The console without its page: steps, storage and the export.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECTS, ENCOUNTERS, RESERVES } from "../../ffi/web/console/catalog.js";
import { lineText } from "../../ffi/web/console/narration.js";
import { TableError } from "../../ffi/web/console/ops.js";
import * as orders from "../../ffi/web/console/orders.js";
import { fightScript } from "../../ffi/web/console/script.js";
import { MAX_OPS } from "../../ffi/web/console/session.js";
import { checksumOf, decode, encode } from "../../ffi/web/console/storage.js";
import { TurnwiseError, loadTurnwise } from "../../ffi/web/lib/turnwise.js";
import { play, source } from "./support.js";

const turnwise = await loadTurnwise();
const open = (name, seed = 1) => orders.openEncounter(turnwise, ENCOUNTERS[name], String(seed));
const state = ({ table }) =>
  JSON.stringify([table.pieces, table.log.map(lineText), table.fight.fighters()]);

const NAMES = [
  'Sir "Kay"',
  '"',
  '""',
  "#1",
  "a=b",
  "a b",
  "Twin",
  "Twin",
  "Twin (2)",
  "twin",
  "none",
  "holding",
  "now",
  "end:x",
  "<b>x</b>",
  "back\\",
  "it's",
  "“curly”",
  "é",
  "e\u0301",
  "龍",
  "🐉",
  "\u202Eevil",
  "\uFEFFmark",
  " padded ",
  "7,5",
  "__proto__",
  "x".repeat(40),
];

/** One action of a user who tries anything. */
function anything(session, random) {
  const { table } = session;
  const pick = (choices) => choices[random(choices.length)];
  const anyone = () => random(table.pieces.length);
  const id = random(4) > 0 ? (table.fight.up()[0] ?? anyone()) : anyone();
  const square = { x: random(12), y: random(8) };
  const extras = pick([
    {},
    {},
    { group: table.nextGroup() },
    { bestOf: 2, redraw: 3 },
    { worstOf: 2, tiebreak: 1e-7 },
    { surprised: true },
    { holding: true, side: "wilds", speed: -2.125 },
  ]);
  pick([
    ...["endTurn", "endTurn", "endTurn", "endGroup", "endHolding", "wait", "hold"].map(
      (op) => () => orders.order(session, { op, id }),
    ),
    () => orders.order(session, { op: "waitBehind", id, other: anyone() }),
    () => orders.perform(session, { op: "resume", id: anyone() }),
    () => orders.perform(session, { op: "begin" }),
    () => random(5) === 0 && orders.perform(session, { op: "leave", id: anyone() }),
    () =>
      random(25) === 0 &&
      orders.perform(session, { op: "stop", winner: pick([undefined, "heroes", "wilds"]) }),
    () => orders.perform(session, { op: "roll", id, roll: pick([undefined, 4, "JR", "10H"]) }),
    () => orders.perform(session, { op: "assign", id, score: random(400) / 8 - 9 }),
    () => orders.move(session, id, square),
    () => orders.attack(session, id, anyone(), random(12)),
    () => orders.setHp(session, anyone(), random(3) * 9),
    () => orders.enlist(session, { ...pick(RESERVES), ...extras, name: pick(NAMES) }, [square]),
    () =>
      session.put({
        op: "addEffect",
        ...pick(EFFECTS),
        name: pick(NAMES),
        bearer: anyone(),
        timer: pick([undefined, id]),
      }),
    () => orders.perform(session, { op: "clearEffect", tag: random(table.effects.length + 1) }),
    () => session.put({ op: "setStrictness", strictness: pick(["strict", "allies", "free"]) }),
  ])();
}

function randomFight(seed, length) {
  let word = seed;
  const random = (n) =>
    Math.floor(((word = (Math.imul(word, 1664525) + 1013904223) >>> 0) / 2 ** 32) * n);
  const session = open(["ambush", "crypt", "lair"][seed % 3], seed);
  const unusual = {
    first: "low",
    reroll: true,
    scoreMin: 2.5,
    scoreMax: 20,
    ending: "host",
    without: ["JB", "2C"],
    seed: "18446744073709551615",
  };
  if (seed % 4 === 0)
    session.step(() => orders.changeRules(session, { ...session.table.settings, ...unusual }));
  for (let count = 0; count < length; count += 1) {
    const before = encode(session);
    try {
      session.step(() => anything(session, random));
    } catch (error) {
      if (!(error instanceof TableError || error instanceof TurnwiseError)) throw error;
      assert.equal(encode(session), before);
    }
    if (random(30) === 0 && session.mayUndo()) session.undo();
  }
  return session;
}

test("random fights are stored whole, and their exports replay to the same checksum", () => {
  const kinds = new Set();
  for (let seed = 0; seed < 24; seed += 1) {
    const session = randomFight(seed, 250);
    assert.equal(state(decode(turnwise, encode(session))), state(session));
    play(fightScript(session));
    for (const { op } of session.steps.flat()) kinds.add(op);
  }
  assert.equal(kinds.size, 24, "every kind of op was tried");
});

test("any name survives the export, as a fighter and as an effect", () => {
  const session = open("empty");
  session.step(() => {
    for (const [id, name] of NAMES.entries()) {
      orders.enlist(session, { ...RESERVES[id % 9], name }, [
        { x: id % 12, y: Math.floor(id / 12) },
      ]);
      session.put({ op: "addEffect", name, bearer: id, hp: 0, until: "endOf" });
    }
    session.put({ op: "begin" });
    for (const id of session.table.fight.order()) orders.order(session, { op: "endTurn", id });
  });
  play(fightScript(session));
  assert.throws(() => play(fightScript(session).replace("\nshow", "\nend")), /checksum/);
});

test("a name that could break out of its line is refused", () => {
  const session = open("empty");
  for (const name of [
    "",
    "  ",
    "a\nbegin",
    "a\r",
    "a\0",
    "a\u2028b",
    "\u001b[2J",
    "\ud800",
    "x".repeat(41),
  ]) {
    assert.throws(
      () => orders.enlist(session, { ...RESERVES[0], name }, [{ x: 0, y: 0 }]),
      /a name needs/,
    );
  }
});

test("fights stored in format 1 open as they were", () => {
  const kinds = new Set();
  for (const name of ["dice", "cards", "d20"]) {
    const { steps, table } = decode(turnwise, source(`tests/web/golden/${name}.json`));
    const pieces = table.pieces.map(({ name, x, y, hp, maxHp, gone }) => [
      name,
      x,
      y,
      hp,
      maxHp,
      gone,
    ]);
    assert.deepEqual(pieces, JSON.parse(source(`tests/web/golden/${name}.pieces.json`)));
    for (const { op } of steps.flat()) kinds.add(op);
  }
  assert.equal(kinds.size, 24);
});

test("stored data that is wrong in any way is refused with the cause", () => {
  const good = encode(open("ambush"));
  const withStep = (op) => good.replace(/]}$/, `,[${JSON.stringify(op)}]]}`);
  const cases = [
    ["", /damaged/],
    [good.slice(0, -9), /cut short/],
    ["null", /not a fight/],
    ['{"format":1,"steps":[7]}', /not a fight/],
    ['{"format":1,"steps":[]}', /no rules/],
    [good.replace('"format":1', '"format":2'), /newer version/],
    [good.replace('"speed":3', '"speed":4'), /does not replay/],
    [good.replace('"knight"', '"toString"'), /"portrait"/],
    [withStep({ op: "dispose" }), /no known kind/],
    [withStep({ op: "begin", constructor: 1 }), /"constructor"/],
    [withStep({ op: "endTurn", id: 0 }), /has not begun/],
    [withStep({ op: "place", id: 99, x: 0, y: 0 }), /no such fighter/],
    [withStep({ op: "place", id: 0, x: 12, y: 0 }), /"x"/],
  ];
  for (const [text, cause] of cases) assert.throws(() => decode(turnwise, text), cause);
});

test("a step that fails halfway leaves nothing behind", () => {
  const session = open("ambush");
  const before = state(session);
  const twice = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  assert.throws(() => session.step(() => orders.enlist(session, RESERVES[0], twice)), /taken/);
  assert.equal(state(session), before);
});

test("one fall can lead to the next", () => {
  const session = open("ambush");
  const [first, second, third] = [0, 1, 2];
  session.step(() => {
    for (const id of [first, second, third]) session.put({ op: "assign", id, score: 90 - id });
    for (const bearer of [first, second])
      session.put({ op: "addEffect", name: "Doom", bearer, hp: -99, pulse: "start" });
    orders.perform(session, { op: "begin" });
  });
  assert.deepEqual(session.table.fight.up(), [third]);
});

test("new rules keep the overwritten rolls that still fit", () => {
  const session = open("ambush");
  session.step(() => session.put({ op: "roll", id: 0, roll: 5 }));
  const change = (changes) =>
    orders.changeRules(session, { ...session.table.settings, ...changes });
  assert.deepEqual([change({ seed: "9" }), session.table.fight.fighter(0).roll], [0, 5]);
  assert.equal(change({ scoring: "cards" }), 1);
});

test("a fight stops growing at its limit", () => {
  const session = open("empty");
  const op = { op: "setStrictness", strictness: "free" };
  for (let count = 1; count < MAX_OPS; count += 1) session.step(() => session.put(op));
  const checksum = checksumOf(session);
  assert.throws(() => session.step(() => session.put({ op: "begin" })), /at most 20000/);
  assert.equal(checksumOf(session), checksum);
});
