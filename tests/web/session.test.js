// The console without its page: steps, storage and the export.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECTS, KINDS, RESERVES } from "../../ffi/web/console/catalog.js";
import { editFighter, sheetOf } from "../../ffi/web/console/editing.js";
import { ENCOUNTERS } from "../../ffi/web/console/encounters.js";
import { lineText } from "../../ffi/web/console/narration.js";
import { TableError } from "../../ffi/web/console/ops.js";
import * as orders from "../../ffi/web/console/orders.js";
import * as scene from "../../ffi/web/console/scene.js";
import { fightScript } from "../../ffi/web/console/script.js";
import { MAX_OPS } from "../../ffi/web/console/session.js";
import { checksumOf, decode, encode } from "../../ffi/web/console/storage.js";
import { readNumber } from "../../ffi/web/console/typing.js";
import { TurnwiseError, loadTurnwise } from "../../ffi/web/lib/turnwise.js";
import { play, seeded, source } from "./support.js";

const turnwise = await loadTurnwise();
const open = (name, seed = 1) => scene.openEncounter(turnwise, ENCOUNTERS[name], String(seed));
const state = ({ table }) =>
  JSON.parse(JSON.stringify([table.pieces, table.log.map(lineText), table.fight.fighters()]));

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
    { turns: 2, step: 1.5, dying: true },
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
    () => orders.enterRoll(session, anyone(), pick(["JR", "JB", "AS", "2C", "7D"])),
    () =>
      editFighter(session, id, {
        ...sheetOf(table, id),
        bestOf: undefined,
        worstOf: undefined,
        ...extras,
      }),
    () => orders.move(session, id, square),
    () => orders.attack(session, id, anyone(), random(12)),
    () => orders.setHp(session, anyone(), random(3) * 9),
    () => orders.enlist(session, { ...pick(RESERVES), ...extras, name: pick(NAMES) }, [square]),
    () =>
      orders.cast(session, pick([undefined, id]), {
        ...pick(EFFECTS),
        name: pick(NAMES),
        bearer: anyone(),
        timer: pick([undefined, id]),
      }),
    () => orders.perform(session, { op: "clearEffect", tag: random(table.effects.length + 1) }),
    () => session.put({ op: "setStrictness", strictness: pick(["strict", "allies", "free"]) }),
    () => orders.attack(session, id, table.pieces.find(({ dying }) => dying)?.id ?? id, 99),
    () =>
      random(3) === 0 && orders.cast(session, undefined, { ...EFFECTS[0], bearer: id, hp: -99 }),
    () => orders.order(session, { op: "endTurnAtCost", id, cost: 37.5 }),
    () =>
      orders.perform(
        session,
        pick([
          { op: "grant", id: anyone(), placement: pick(["next", "now"]), quiet: random(2) === 0 },
          { op: "setTurns", id, turns: 1 + random(3) },
          { op: "setTeam", id: anyone(), side: pick(["heroes", "wilds", "none"]) },
          { op: "setSpeed", id, speed: random(9) },
          { op: "edit", id, name: pick(NAMES), maxHp: 30 },
          { op: "advance" },
        ]),
      ),
  ])();
}

function randomFight(seed, length) {
  const random = seeded(seed);
  const session = open(Object.keys(ENCOUNTERS)[seed % 7], seed);
  const unusual = {
    first: "low",
    reroll: true,
    scoreMin: 2.5,
    scoreMax: 20,
    ending: "host",
    without: ["JB", "2C"],
    seed: "18446744073709551615",
  };
  if (seed % 4 === 0 && session.table.settings.schedule === "rounds")
    session.step(() => scene.changeRules(session, { ...session.table.settings, ...unusual }));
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
    assert.deepEqual(state(decode(turnwise, encode(session))), state(session));
    play(fightScript(session));
    for (const { op } of session.steps.flat()) kinds.add(op);
  }
  assert.equal(kinds.size, 32, `only these kinds of op were tried: ${[...kinds]}`);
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
    orders.perform(session, { op: "begin" });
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

test("fights stored in formats 1 and 2 open as they were", () => {
  const kinds = new Set();
  for (const name of ["dice", "cards", "d20", "v2-table", "v2-gauge", "v2-rounds"]) {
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
  assert.equal(kinds.size, 37);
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
    [good.replace('"format":2', '"format":3'), /newer version/],
    [good.replace('"hp":28', '"hp":23'), /altered/],
    [good.replace('"damage":8', '"damage":3'), /altered/],
    [good.replace("Knight", "Knighf"), /altered/],
    [good.replace("Knight", "Knighf").replace('"format":2', '"format":1'), /altered/],
    [good.replace('"speed":3', '"speed":4'), /does not replay/],
    [good.replace('"knight"', '"toString"'), /"portrait"/],
    [withStep({ op: "dispose" }), /no known kind/],
    [withStep({ op: "begin", constructor: 1 }), /"constructor"/],
    [withStep({ op: "endTurn", id: 0 }), /step 2 is damaged: .*has not begun/],
    [withStep({ op: "place", id: 99, x: 0, y: 0 }), /no such fighter/],
    [withStep({ op: "place", id: 0, x: 12, y: 0 }), /"x"/],
  ];
  for (const [text, cause] of cases) assert.throws(() => decode(turnwise, text), cause);
});

test("a saved fight still opens after a tool has reformatted it", () => {
  const session = open("lair");
  const reversed = (_, value) =>
    value?.op ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const text = JSON.stringify(JSON.parse(encode(session)), reversed, 2);
  assert.deepEqual(state(decode(turnwise, text)), state(session));
});

test("a step that fails halfway leaves nothing behind", () => {
  const session = open("ambush");
  const before = state(session);
  const twice = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  assert.throws(() => session.step(() => orders.enlist(session, RESERVES[0], twice)), /taken/);
  assert.deepEqual(state(session), before);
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

/** Begins a fight of these, who act in the order given. */
function duel(preset, recruits, effects) {
  const session = open("empty");
  session.step(() => {
    scene.changeRules(session, scene.presetSettings(turnwise, preset, "1"));
    for (const [id, recruit] of recruits.entries()) {
      orders.enlist(session, recruit, [{ x: id, y: 0 }]);
      session.put({ op: "assign", id, score: 90 - id });
    }
    for (const effect of effects) orders.cast(session, undefined, effect);
    orders.perform(session, { op: "begin" });
  });
  return session;
}

const { ogre, knight, goblin } = KINDS;
const [burning, poisoned] = EFFECTS;

test("damage at the end of a turn fells before the next turn opens", () => {
  const session = duel(
    "default",
    [
      { ...ogre, hp: 2 },
      { ...knight, hp: 5 },
    ],
    [
      { ...poisoned, bearer: 0 },
      { ...burning, bearer: 1 },
    ],
  );
  orders.order(session, { op: "endTurn", id: 0 });
  assert.match(lineText(session.table.log.at(-1)), /^Heroes win/);
});

test("End group is void for a member whom ongoing damage drops", () => {
  for (const bearer of [0, 1]) {
    const member = { ...goblin, hp: 5, group: 0 };
    const session = duel("d20", [member, member, knight], [{ ...burning, bearer }]);
    session.put({ op: "assign", id: 2, score: 1 });
    orders.order(session, { op: "endGroup", id: 0 });
    const log = session.table.log.map(lineText).join("\n");
    assert.match(log, /Goblin falls.\nThe order is void/);
    assert.doesNotMatch(log, /save/);
    assert.deepEqual(session.table.fight.up(), [2]);
  }
});

test("the dying keep their turns, cannot strike, and fall to another hit", () => {
  const hero = { ...knight, hp: 9, dying: true };
  const session = duel("default", [ogre, hero, hero], []);
  const { fight } = session.table;
  orders.attack(session, 0, 1, 9);
  orders.order(session, { op: "endTurn", id: 0 });
  assert.deepEqual([fight.up(), fight.fighter(1).down], [[1], true]);
  assert.throws(() => orders.attack(session, 1, 0, 1), /is dying/);
  orders.order(session, { op: "endTurn", id: 1 });
  orders.attack(session, 2, 1, 1);
  assert.equal(fight.fighter(1).standing, "fallen");
});

test("a number is read if it is plain, and refused by name otherwise", () => {
  const read = (text) => readNumber("Speed", text, { min: -9, max: 2000, fractions: true });
  assert.deepEqual(["7,5", " 7.5 ", "−3", "+3", ".5"].map(read), [7.5, 7.5, -3, 3, 0.5]);
  for (const text of ["1d6", "1,000", "1e3", "0x10", "1 2", "", "2001"])
    assert.throws(() => read(text), {
      message: `Speed must be a number from -9 to 2000, not "${text}"`,
    });
  assert.throws(() => readNumber("Damage", "1.5", { min: 0, max: 9 }), /whole number/);
});

test("new rules keep the overwritten rolls that still fit", () => {
  const session = open("ambush");
  session.step(() => session.put({ op: "roll", id: 0, roll: 5 }));
  const change = (changes) => scene.changeRules(session, { ...session.table.settings, ...changes });
  assert.deepEqual([change({ seed: "9" }), session.table.fight.fighter(0).roll], [[], 5]);
  assert.deepEqual(change({ rollRange: 3 }), ["Knight had a roll of 5, and now has a roll of 3"]);
  assert.match(change({ scoring: "cards" }).join(), /^Knight had a roll of 3, and now has [^,]+$/);
});

test("edges are edited before the fight, for a whole group, and typed rolls stay", () => {
  const session = open("crypt");
  const [knight, skeletons] = [0, [3, 4, 5]];
  const edit = (id, changes) =>
    editFighter(session, id, { ...sheetOf(session.table, id), ...changes });
  orders.enterRoll(session, knight, "3D");
  assert.deepEqual(edit(skeletons[1], { redraw: 13, surprised: true }), []);
  const { fight, pieces } = session.table;
  assert.equal(fight.fighter(knight).card, "3D");
  assert.match(fight.fighter(skeletons[0]).card, /^(A.|JR|JB)$/);
  assert.deepEqual(
    skeletons.map((id) => [pieces[id].redraw, pieces[id].surprised]),
    [
      [13, undefined],
      [13, true],
      [13, undefined],
    ],
  );

  orders.perform(session, { op: "begin" });
  edit(knight, { tiebreak: 9.5, turns: 2, step: 3, dying: true });
  const { tiebreak, turns, step, card } = fight.fighter(knight);
  assert.deepEqual([tiebreak, turns, step, card, pieces[knight].dying], [9.5, 2, 3, "3D", true]);
  assert.throws(() => edit(knight, { step: undefined }), /no longer left blank/);
  play(fightScript(session));
});

test("a fight stops growing at its limit", () => {
  const session = open("empty");
  const op = { op: "setStrictness", strictness: "free" };
  for (let count = 1; count < MAX_OPS; count += 1) session.step(() => session.put(op));
  const checksum = checksumOf(session);
  assert.throws(() => session.step(() => session.put({ op: "begin" })), /at most 20000/);
  assert.equal(checksumOf(session), checksum);
});
