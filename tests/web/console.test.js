// Plays the console in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { PHONE, startBrowser } from "./browser.js";
import { play } from "./support.js";

const browser = await startBrowser();
after(() => browser.stop());

const includes = (lines, pattern) => assert.match(lines.join("\n"), pattern);

/** Heroes attack and monsters stand still, until the fight is decided. Then replays its export. */
async function fightToTheEnd(ui, name) {
  const over = () => ui.page.locator(".outcome").isVisible();
  for (let turns = 0; !(await over()); turns += 1) {
    assert.ok(turns < 100, "the fight should have ended");
    if (await ui.button("Start the round").isVisible()) await ui.press("Start the round");
    const up = (await ui.bar()).find(({ standing }) => standing === "Up");
    assert.equal(await ui.selected(), up.name);
    if (up.side === "heroes") {
      await ui.button("Attack").press("Enter");
      await ui.page.keyboard.press("Enter");
    }
    if (!(await over()) && (await ui.selected()) === up.name)
      await ui.button("End turn").press("Enter");
  }
  assert.match(await ui.text(".outcome"), /^Heroes win/);
  assert.equal(await ui.button("End turn").getAttribute("title"), "The fight is over.");
  await ui.screenshot(name);
  play(await ui.download("Export"));
}

async function assertAccessible(ui) {
  await ui.page.evaluate(axe.source);
  const { violations } = await ui.page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
}

test("a default fight, from its rolls to its end", () =>
  browser.visit(async (ui) => {
    assert.equal((await ui.names("To act")).length, 9);
    await ui.type("Seed", 1);
    const rolls = { Ranger: 6, Wolf: 6, "Goblin 2": 6, Mage: 4, Knight: 3, Cleric: 3, Ogre: 0 };
    for (const [name, roll] of Object.entries(rolls)) await ui.type(`Roll of ${name}`, roll);
    const order = [
      "Ranger",
      "Wolf",
      "Goblin 1",
      "Goblin 2",
      "Goblin 3",
      "Mage",
      "Knight",
      "Cleric",
      "Ogre",
    ];
    assert.deepEqual(await ui.names(), order);
    await assertAccessible(ui);
    await ui.press("Start the fight");
    includes(await ui.log(), /Round 1\nRanger is up. Next: Wolf.$/);

    await ui.token("Ogre").click();
    assert.equal(await ui.button("Move").getAttribute("aria-disabled"), "true");
    assert.match(await ui.text(".reasons"), /It is not that fighter's turn/);
    await ui.square("A1").click();
    assert.equal(await ui.text(".notice"), "It is not that fighter's turn.");
    await ui.press("Free");
    assert.equal(await ui.button("Move").getAttribute("aria-disabled"), null);
    await ui.press("Strict");

    await ui.token("Ranger").click();
    await ui.press("Wait");
    assert.deepEqual([await ui.selected(), await ui.names("Waiting")], ["Wolf", ["Ranger"]]);
    assert.equal(
      await ui.page.locator(".token:has(.pointer) use").getAttribute("href"),
      "#portrait-wolf",
    );
    await ui.token("Wolf").dragTo(ui.square("D2"));
    await ui.token("Wolf").dragTo(ui.token("Ranger"));
    includes(await ui.log(), /Wolf moves to D2.\nWolf hits Ranger for 4, leaving 16.$/);
    await ui.press("End turn");
    assert.deepEqual(await ui.names("Up"), order.slice(2, 5));

    await ui.button("Place Skeleton").dragTo(ui.square("L8"));
    assert.match(await ui.square("L8").getAttribute("aria-label"), /Skeleton, Monsters, To act/);
    const scores = (await ui.bar())
      .filter(({ standing }) => standing === "To act")
      .map(({ score }) => Number(score));
    assert.deepEqual(
      scores,
      scores.toSorted((a, b) => b - a),
    );
    assert.equal(scores.length, 5);

    const before = await ui.bar();
    await ui.press("End group");
    assert.deepEqual(await ui.names("Acted"), order.slice(1, 5));
    await assertAccessible(ui);
    await ui.reload();
    await ui.press("Undo");
    assert.deepEqual(await ui.bar(), before);
    await fightToTheEnd(ui, "default");
  }));

test("a card fight, with a hold and a joker", () =>
  browser.visit(async (ui) => {
    await ui.newFight("Showdown in the crypt", 3);
    const cards = { Knight: "JR", Ogre: "AS", Ranger: "10H", Mage: "9C", "Skeleton 1": "2D" };
    for (const [name, card] of Object.entries(cards)) await ui.type(`Card of ${name}`, card);
    assert.deepEqual(
      (await ui.bar()).slice(0, 3).map(({ score }) => score),
      ["★", "A♠\uFE0E", "10♥\uFE0E"],
    );
    await ui.press("Start the fight");
    await ui.press("Hold");
    assert.deepEqual([await ui.names("Holding"), await ui.names("Up")], [["Knight"], ["Ogre"]]);
    await ui.screenshot("cards");
    await ui.token("Knight").click();
    await ui.press("Cut in");
    assert.deepEqual(await ui.names("Up"), ["Knight"]);
    assert.match(await ui.text(".reasons"), /already waited or held/);
    await ui.press("End turn");
    await ui.press("Wait behind");
    await ui.press("Cancel");
    await ui.press("Wait behind");
    await ui.page.locator("dialog select").selectOption("Mage");
    await ui.page.locator("dialog .primary").click();
    assert.deepEqual((await ui.names()).slice(0, 4), ["Knight", "Ranger", "Mage", "Ogre"]);
    await fightToTheEnd(ui, "cards-over");
    includes(await ui.log(), /The deck is shuffled, as a joker was drawn/);
  }));

test("a d20 fight, in which ongoing damage voids a first order", () =>
  browser.visit(async (ui) => {
    await ui.newFight("The dragon's lair", 5);
    await ui.setScores({ Knight: 40, Mage: 39 });
    await ui.press("Start the fight");
    assert.match(await ui.text(".slot .chip"), /Burning.*10\+/);
    await ui.token("Mage").click();
    await ui.addEffect("Burning");
    assert.equal(await ui.selected(), "Knight");
    await ui.token("Mage").click();
    await ui.page.getByText("Game master", { exact: true }).click();
    await ui.type("Hit points", 5);
    await ui.token("Mage").dragTo(ui.token("Dragon"));
    includes(
      await ui.log(),
      /Mage starts the turn.\nBurning deals 5 to Mage, leaving 0.\nMage falls.\nThe order is void/,
    );
    assert.match(await ui.token("Dragon").getAttribute("aria-label"), /40 HP/);
    assert.deepEqual([await ui.names("Fallen"), await ui.selected()], [["Mage"], "Knight"]);

    await ui.addEffect("Regenerating");
    assert.match(await ui.text(".slot[data-standing=up]"), /Regenerating3 rounds/);
    await ui.token("Mage").click();
    await ui.press("Clear Burning");
    await ui.press("Revive");
    await ui.token("Knight").click();
    await fightToTheEnd(ui, "d20");
    const log = await ui.log();
    includes(log, /Knight (saves|fails to save) against Burning: rolled \d+, needed 10/);
    includes(log, /Round 2/);
  }));

test("setting up from an empty map, with names that look like markup", () =>
  browser.visit(async (ui) => {
    const name = `<img src=x onerror=alert(1)> "#a=b"`;
    await ui.newFight("An empty map", 2);
    await ui.press("d20");
    assert.equal(await ui.field("Highest roll").inputValue(), "20");
    await ui.type("Lowest roll", 50);
    assert.match(await ui.text(".notice"), /Lowest roll at most Highest roll/);
    await ui.field("Lowest roll").press("Escape");
    assert.equal(await ui.field("Lowest roll").inputValue(), "1");
    await ui.field("Acts first").selectOption("low");
    assert.equal(await ui.button("d20").getAttribute("aria-pressed"), "false");

    await ui.press("Add fighters");
    await assertAccessible(ui);
    await ui.type("Name", name);
    await ui.type("How many", 2);
    await ui.field("They act").selectOption("As a new group");
    await ui.type("Speed", 2e6);
    await ui.press("Add");
    assert.match(await ui.text(".problem"), /Speed must be a number from -1000000 to 1000000/);
    await ui.type("Speed", -50);
    await ui.type("Turns a round", 1001);
    await ui.press("Add");
    assert.match(await ui.text(".problem"), /from 1 to the Turn limit/);
    await ui.type("Turns a round", 1);
    await ui.press("Add");
    assert.match(await ui.button("Start the fight").getAttribute("title"), /add a second team/);
    await ui.press("Add fighters");
    await ui.type("Name", `${name} 1`);
    await ui.field("Knight").check();
    await ui.press("Add");
    await ui.press("Start the fight");
    await ui.press("Add effect");
    await ui.type("Name", name);
    await ui.field("Lasts until").selectOption("startOf");
    await ui.type("How many", 2);
    await ui.press("Add");
    assert.deepEqual(await ui.names(), [`${name} 1`, `${name} 2`, `${name} 1`]);
    assert.equal(await ui.text(".chip"), `${name}2 turns, save 10+`);
    assert.equal(await ui.page.locator("img").count(), 0);
    await ui.screenshot("names");
    await ui.page.getByText("Game master").click();
    await ui.press("Stop the fight");
    await ui.press("Stop");
    assert.match(await ui.text(".outcome"), /^A draw/);
    play(await ui.download("Export"));
  }));

test("by keyboard alone", () =>
  browser.visit(
    async (ui) => {
      const focused = () =>
        ui.page.evaluate(
          () => document.activeElement.ariaLabel ?? document.activeElement.textContent,
        );
      const keys = async (...names) => {
        for (const name of names) await ui.page.keyboard.press(name);
      };
      const tabTo = async (label, key = "Tab") => {
        for (let presses = 0; (await focused()) !== label; presses += 1) {
          assert.ok(presses < 80, `${label} is out of reach`);
          await keys(key);
        }
      };
      await tabTo("Score of Knight");
      await keys("5", "0", "Enter");
      await tabTo("Start the fight", "Shift+Tab");
      await keys("Enter");
      assert.equal(await focused(), "End turn");
      await tabTo("Move", "Shift+Tab");
      await keys("Enter", "Home", "ArrowRight", "ArrowUp", "Enter");
      assert.equal(await focused(), "Move");
      await keys("Tab", "Space", "Escape");
      assert.equal(await focused(), "Attack");
      await keys("Enter", "Enter");
      includes(await ui.log(), /Knight moves to B2.\nKnight hits Goblin \d for 8/);
      await tabTo("Place Ogre");
      await keys("Enter", "End", "Enter");
      assert.match(await ui.token("Ogre 2").getAttribute("aria-label"), /^L\d/);
      await keys("Control+z");
      assert.equal(await ui.token("Ogre 2").count(), 0);
      await tabTo("End turn", "Shift+Tab");
      await keys("Enter");
      assert.deepEqual(await ui.names("Acted"), ["Knight"]);
    },
    { reducedMotion: "no-preference" },
  ));

test("at phone width, by touch", () =>
  browser.visit(async (ui) => {
    const fits = async () =>
      assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), 360);
    await fits();
    await ui.setScores({ Knight: 50 });
    await ui.screenshot("phone-setup");
    await ui.button("Start the fight").tap();
    await ui.square("F4").tap();
    await ui.button("Attack").tap();
    await ui.token("Ogre").tap();
    includes(await ui.log(), /Knight moves to F4.\nKnight hits Ogre for 8/);

    const touch = await ui.page.context().newCDPSession(ui.page);
    const centre = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return [{ x: x + width / 2, y: y + height / 2 }];
    };
    await ui.page.evaluate(() => scrollTo(0, 0));
    assert.ok((await centre(ui.button("End turn")))[0].y < 740);
    assert.ok((await centre(ui.page.locator(".news", { hasText: "Knight hits Ogre" })))[0].y < 740);
    await ui.screenshot("phone-top");

    // A swipe that starts on a reserve only scrolls.
    await ui
      .button("Place Dragon")
      .evaluate((reserve) => reserve.scrollIntoView({ block: "center" }));
    const [from] = await centre(ui.button("Place Dragon"));
    const swipe = [
      ["touchStart", [from]],
      ...[30, 90, 150].map((rise) => ["touchMove", [{ ...from, y: from.y - rise }]]),
      ["touchEnd", []],
    ];
    for (const [type, touchPoints] of swipe)
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    assert.equal(await ui.token("Dragon").count(), 0);
    await ui.button("Place Dragon").tap();
    await ui.square("A8").tap();
    await ui.token("Dragon").waitFor();
    assert.match(await ui.square("A8").getAttribute("aria-label"), /Dragon/);
    await fits();
    await ui.screenshot("phone");
  }, PHONE));

test("the server gives out only the page's files", async () => {
  const status = async (path) => (await fetch(browser.url + path)).status;
  const paths = [
    "lib/turnwise.wasm",
    "server.js",
    "package.json",
    "lib/missing.js",
    "lib/..%2Fserver.js",
  ];
  assert.deepEqual(await Promise.all(paths.map(status)), [200, 404, 404, 404, 404]);
});
