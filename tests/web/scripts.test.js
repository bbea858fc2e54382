// Opening fight scripts, without the page.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { lineText } from "../../ffi/web/console/narration.js";
import { openFile } from "../../ffi/web/console/opening.js";
import { order, perform } from "../../ffi/web/console/orders.js";
import { readScript } from "../../ffi/web/console/reader.js";
import { changeRules } from "../../ffi/web/console/scene.js";
import { fightScript } from "../../ffi/web/console/script.js";
import { checksumOf, decode, encode } from "../../ffi/web/console/storage.js";
import { turnwise } from "./fights.js";
import { play, seeded, source } from "./support.js";

const open = (text, name = "a.fight") => openFile(turnwise, new File([text], name));
const DUEL = "join A team=red score=2\njoin B team=blue score=1\n";

function filesIn(folder, ending) {
  const names = readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true });
  return names.filter((name) => name.endsWith(ending)).map((name) => `${folder}/${name}`);
}

/** It opens as `turnwise play` leaves it, survives storage and the export, and plays on. */
async function opensWhole(script) {
  const { session } = await open(script);
  const checksum = checksumOf(session);
  play(`${script.replace(/^save .*/gm, "")}\nexpect checksum ${checksum}\n`);
  assert.equal(checksumOf(decode(turnwise, encode(session))), checksum);
  assert.equal(checksumOf((await open(fightScript(session))).session), checksum);
  const { fight } = session.table;
  if (fight.mayAdvance()) perform(session, { op: "advance" });
  else if (fight.up().length > 0) order(session, { op: "endTurn", id: fight.up()[0] });
  else return session;
  assert.notEqual(checksumOf(session), checksum);
  return session;
}

test("every recipe and scenario opens", async () => {
  const paths = [...filesIn("tests/recipes", ".fight"), ...filesIn("tests/scenarios", ".fight")];
  assert.ok(paths.length > 130);
  for (const path of paths)
    await opensWhole(source(path)).catch((cause) => assert.fail(`${path}: ${cause.stack}`));
});

test("the checker's counterexample opens, and Undo walks back through it", async () => {
  const [script] = /^# Breaks [^`]*/m.exec(source("docs/checker.md"));
  const { session, notice } = await open(script);
  assert.match(notice, /its 5 commands/);
  const standings = () => session.table.fight.fighters().map(({ standing }) => standing);
  assert.deepEqual(standings(), ["fallen", "up", "toAct"]);
  session.undo();
  assert.deepEqual(standings(), ["up", "toAct", "toAct"]);
});

/** `?` is a fighter, `%` a small number, and `~` is `now` or nothing. */
const LINES =
  `join ? team=t% speed=%|join ? team=t% group=g% roll=nan|join ? team=none score=% pinned
join ? team=t0 worst-of=1 redraw=% holding|join ? team=t1 best-of=3 surprised tiebreak=-%.5
join ? team=t% speed=1% turns=2 step=%|begin|advance|advance|end|end|end|end ? holding|end-group|wait
wait behind=?|hold|resume ?|start ?|end cost=%5|end cost=9|wait behind=?|resume ?|grant ? last|grant ? now quiet|turns ? % step=% ~
down ?|fall ?|revive ?|leave ?|team ? t%|speed ? % ~|roll ? ~|roll ? -inf ~|roll ? JR|score ? % ~
score ? unpinned|score ? tiebreak=% pinned ~|move ? ahead=? ~|move ? behind=? ~|shift ? -%|elapse %
effect e% on=? pulse=start until=end:? count=% ends-on-wait|effect e% on=? save=%0 count=2 ends-on-wait
effect e% on=? until=start:? skips save=ask|effect e% on=? until=round speed=%|clear e%|undo|reload
chance %\\nend|chance %\\nroll ?|expect refused end ?|strictness free`.split(/[|\n]/);

const RULES = [
  "capacity=3 turn-capacity=1 reroll=on scoring=scorer",
  "preset=savage without=JB,2C advance=host",
  "preset=d20 advance=host max-turns=2 first=low score-max=15",
  "preset=sides advance=host seed=18446744073709551615",
  "preset=gauge gauge=20 tick=0.5 round-length=4 advance=host",
];

test("random scripts, with ids and tags used again, open", async () => {
  const kinds = new Set();
  for (let seed = 0; seed < 20; seed += 1) {
    const random = seeded(seed);
    const blanks = {
      "?": () => "ABCDE"[random(5)],
      "%": () => random(4),
      "~": () => ["now", ""][random(2)],
    };
    let script = `rules ${RULES[seed % RULES.length]} ending=host\njoin A team=t0 speed=3\nbegin\n`;
    if (script.includes("advance=host")) script += "advance\n";
    for (let tries = 0; tries < 120; tries += 1) {
      const line = LINES[random(LINES.length)].replace(/[?%~]/g, (blank) => blanks[blank]());
      const longer = `${script}${line.replace("\\n", "\n")}\n`;
      await readScript(new TextEncoder().encode(longer)).then(
        () => (script = longer),
        (refusal) => assert.match(refusal.message, /^line \d+: /),
      );
    }
    const session = await opensWhole(script).catch((cause) => assert.fail(script + cause.stack));
    for (const { op } of session.table.ops) kinds.add(op);
  }
  assert.ok(kinds.size >= 25, `only these kinds of op were tried: ${[...kinds]}`);
});

test("teams keep their names, and names are made to fit", async () => {
  const teams = ["Red", '"none"', "heroes", '"the ""Night"" Watch"', "e", "f", "g", "h"];
  const joins = teams.map((team, at) => `join ${"x".repeat(50)}${at} team=${team}\n`).join("");
  const { table } = await opensWhole(`${joins}join "\x1b[2J" team=none\nbegin\nstop winner="none"`);
  assert.deepEqual(
    table.pieces.map(({ side }) => table.sideName(side)),
    ["Red", "none", "Heroes", 'the "Night" Watch', "e", "f", "g", "h", "No team"],
  );
  assert.deepEqual(
    [table.pieces[0].name, table.pieces[8].name, lineText(table.log.at(-1))],
    [`${"x".repeat(39)}…`, "\uFFFD[2J", "none win. The game master stopped the fight."],
  );
});

test("a script opens in any encoding that the command reads, and its warnings are told", async () => {
  const script = `\uFEFF${DUEL}join Zoë team=Red`.replaceAll("\n", "\r\n");
  for (const bytes of [Buffer.from(script), Buffer.from(script, "utf16le")]) {
    const { session, notice } = await open(bytes, "a.txt");
    assert.equal(session.table.piece(2).name, "Zoë");
    assert.match(notice, /1 warning, from line 3: /);
  }
});

test("new rules keep a script's rolls where they fit, and tell of the rest", async () => {
  const { session } = await open("chance 6\njoin A team=red\njoin B team=blue roll=4");
  const change = (changes) => changeRules(session, { ...session.table.settings, ...changes });
  assert.deepEqual(change({ rollRange: 5 }), []);
  assert.match(change({ scoring: "cards" }).join(), /^B had a roll of 4, and now has \S+/);
});

test("a file that cannot be opened is refused with the cause", async () => {
  const many = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");
  const cases = [
    ["", /holds no commands/],
    ["# nothing\n", /holds no commands/],
    [`${DUEL}end\nbegn`, /^line 4: .*did you mean `begin`\?/],
    [`${DUEL}end`, /^line 3: refused: .*not begun/],
    [`${DUEL}begin\nexpect up B`, /^line 4: expected/],
    [`${DUEL}chance 1`, /^line 3: .*left over/],
    [`${DUEL}save a\nload a`, /^line 4: .*reads no file but the script/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not UTF-8 or UTF-16/],
    [many(9, (at) => `join F${at} team=t${at}`), /9 teams, and the console holds 8/],
    [`rules capacity=99\n${many(65, (at) => `join F${at} team=a`)}`, /^line 66: .*64 fighters/],
    [`rules effect-capacity=99\n${DUEL}${many(65, (at) => `effect e${at} on=A`)}`, /64 effects/],
    ["rules turn-capacity=99\njoin A team=a turns=70", /^line 2: .*64 extra turns/],
    [many(20_001, () => "strictness free"), /^line 20001: .*20000 commands/],
    [many(100_001, () => "show"), /over 100000 lines/],
    [Buffer.alloc(2 ** 25 + 1), /limit of 32 MiB/],
    ['{"format":2,"ste', /cut short/],
  ];
  for (const [text, message] of cases) await assert.rejects(open(text), { message });
});
