// Cards from a real table: only those that were on it have left the deck.

import assert from "node:assert/strict";
import { test } from "node:test";
import { KINDS } from "../../ffi/web/console/catalog.js";
import { ENCOUNTERS } from "../../ffi/web/console/encounters.js";
import { lineText } from "../../ffi/web/console/narration.js";
import { enlist, enterRoll, order, perform } from "../../ffi/web/console/orders.js";
import { changeRules, openEncounter } from "../../ffi/web/console/scene.js";
import { fightScript } from "../../ffi/web/console/script.js";
import { turnwise } from "./fights.js";
import { play, seeded } from "./support.js";

const DECK = turnwise.rules().deck;
/** One of each that is dealt a card: three skeletons share the fourth. */
const PARTIES = [0, 1, 2, 3, 6];

const crypt = (seed) => openEncounter(turnwise, ENCOUNTERS.crypt, String(seed));
const hands = ({ table }) => table.fight.fighters().map(({ card }) => card);
const spent = ({ table }) => new Set(DECK.filter((card) => !table.fight.pile().includes(card)));
const shuffles = ({ table }) => table.log.map(lineText).filter((line) => /shuffled/.test(line));

function playRound(session) {
  const { fight } = session.table;
  perform(session, { op: fight.phase() === "before" ? "begin" : "advance" });
  const turns = [];
  while (!session.table.awaitsInitiative()) {
    turns.push(fight.up()[0]);
    order(session, { op: "endGroup", id: fight.up()[0] });
  }
  return turns;
}

test("with every card entered, the deck and the order are those of the real table", () => {
  for (let seed = 0; seed < 30; seed += 1) {
    const [session, random] = [crypt(seed), seeded(seed)];
    let [pile, jokers] = [[...DECK], 0];
    for (let round = 1; round <= 8; round += 1) {
      assert.equal(shuffles(session).length, jokers, `seed ${seed}, round ${round}`);
      const cards = PARTIES.map(() => pile.splice(random(pile.length), 1)[0]);
      enterRoll(session, PARTIES[0], "JB"); // A slip, which is then corrected.
      for (const [at, id] of PARTIES.entries()) enterRoll(session, id, cards[at]);
      assert.deepEqual(session.table.fight.pile(), pile);
      const worth = (id) => DECK.indexOf(cards[PARTIES.indexOf(id)]);
      assert.deepEqual(
        playRound(session),
        PARTIES.toSorted((a, b) => worth(b) - worth(a)),
      );
      if (cards.includes("JR") || cards.includes("JB")) [pile, jokers] = [[...DECK], jokers + 1];
    }
    if (seed < 4) play(fightScript(session));
  }
});

test("entering one card leaves the other hands as they were dealt", () => {
  const session = crypt(3);
  playRound(session);
  const [before, earlier] = [hands(session), session.table.fight.discards()];
  const card = session.table.fight.pile()[0];
  enterRoll(session, 0, card);
  assert.deepEqual(hands(session), before.with(0, card));
  assert.ok(!spent(session).has(before[0]));
  assert.ok(session.table.fight.discards().every((one) => earlier.includes(one)));
});

test("a newcomer's card is replaced, but one that has been played on is spent", () => {
  const session = crypt(3);
  for (const [at, id] of PARTIES.entries()) enterRoll(session, id, `${9 - at}S`);
  perform(session, { op: "begin" });
  const before = spent(session);
  enlist(session, KINDS.wolf, [{ x: 0, y: 0 }]);
  enterRoll(session, 7, "8H");
  assert.deepEqual(spent(session), new Set([...before, "8H"]));
  assert.deepEqual(session.table.fight.order(), [0, 1, 7, 2, 3, 4, 5, 6]);
  order(session, { op: "endTurn", id: 0 });
  enterRoll(session, 7, "2H");
  assert.deepEqual(spent(session), new Set([...before, "8H", "2H"]));
  play(fightScript(session));
});

test("a card can be entered where a small deck has dealt twins", () => {
  const session = crypt(3);
  changeRules(session, { ...session.table.settings, without: DECK.slice(2) });
  const card = DECK.slice(0, 2).find((one) => one !== hands(session)[0]);
  enterRoll(session, 0, card);
  assert.equal(hands(session)[0], card);
  assert.ok(hands(session).every(Boolean));
});
