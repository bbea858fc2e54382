// A table plays all evening: no wrong turn, and no entry lost.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startBrowser } from "./browser.js";
import { play } from "./support.js";

const browser = await startBrowser();
after(() => browser.stop());

const openMaster = (ui) => ui.page.locator(".master summary").click();
const focused = (ui) => ui.page.evaluate(() => document.activeElement.ariaLabel);

test("an order or a spell opens the turn of whoever gives it, and End turn ends that one", () =>
  browser.visit(async (ui) => {
    await ui.newFight("The dragon's lair", 5);
    await ui.setScores({ Cleric: 40, Ranger: 39, Mage: 38 });
    await ui.press("Start the fight");
    await ui.addEffect("Shielded");
    await ui.press("End turn");
    assert.match(await ui.text(".slot[data-standing=acted]"), /Cleric.*Shielded1 turn/);
    assert.equal(await ui.selected(), "Ranger");
    await ui.token("Mage").dragTo(ui.token("Dragon"));
    await ui.press("End turn");
    assert.deepEqual(
      [await ui.names("Acted"), await ui.names("Up")],
      [["Cleric", "Mage"], ["Ranger"]],
    );

    await ui.token("Cleric").click();
    await ui.button("Clear Shielded").press("Enter");
    assert.equal(await focused(ui), "Selected fighter");
  }));

test("a double click acts once", () =>
  browser.visit(async (ui) => {
    await ui.setScores({ Knight: 50, Mage: 49 });
    await ui.button("Remove Ranger").dblclick();
    assert.equal((await ui.names()).length, 8);
    assert.equal(await focused(ui), "Fighters");
    await ui.press("Start the fight");
    await ui.button("End turn").dblclick();
    assert.deepEqual(await ui.names("Acted"), ["Knight"]);
    await ui.press("Add effect");
    await ui.button("Add").dblclick();
    assert.equal((await ui.log()).at(-1), "Burning takes hold of Mage.");
  }));

test("a held Enter acts once, but goes on undoing", () =>
  browser.visit(async (ui) => {
    const holdEnter = async (name, repeats) => {
      await ui.button(name).focus();
      for (let count = 0; count <= repeats; count += 1) await ui.page.keyboard.down("Enter");
      await ui.page.keyboard.up("Enter");
    };
    await ui.setScores({ Knight: 50, Mage: 49, Cleric: 48 });
    await holdEnter("Start the fight", 3);
    assert.deepEqual(await ui.names("Up"), ["Knight"]);
    await holdEnter("End turn", 3);
    assert.deepEqual(await ui.names("Acted"), ["Knight"]);
    await ui.press("End turn");
    await holdEnter("Undo", 1);
    assert.deepEqual(await ui.names("Up"), ["Knight"]);
  }));

test("edges are edited, and draws only before the fight", () =>
  browser.visit(async (ui) => {
    await ui.newFight("Showdown in the crypt", 3);
    await ui.type("Card of Ranger", "JR");
    await ui.page.locator(".who", { hasText: "Ranger" }).click();
    assert.equal(await ui.field("Draws").inputValue(), "2");
    await ui.field("Draws").selectOption("Best of 3");
    await ui.type("Redraw up to", 5);
    await ui.screenshot("edit");
    await ui.press("Apply");
    await ui.press("Start the fight");
    await openMaster(ui);
    await ui.press("Edit");
    assert.ok(await ui.field("Draws").isDisabled());
    await ui.type("Tie-breaker", "2,5");
    await ui.press("Apply");
    assert.match(
      await ui.text(".identity"),
      /★Ranger.*Best of 3 · Redraws up to 5 · Tie-breaker 2.5/,
    );
    play(await ui.download("Export"));
  }));

test("cards from a real table set the order of every round", () =>
  browser.visit(async (ui) => {
    await ui.newFight("Showdown in the crypt", 3);
    await ui.type("Card of Knight", "as");
    await ui.type("Card of Mage", "AS");
    assert.match(await ui.text(".notice"), /^Knight held A♠\uFE0E, and now has /);
    await ui.press("Start the fight");
    for (let turn = 0; turn < 7; turn += 1) await ui.press("End turn");
    const order = await ui.names();
    await ui.type(`Card of ${order[0]}`, "2C");
    const last = order.findLast((name) => !name.startsWith("Skeleton"));
    await ui.type(`Card of ${last}`, "JR");
    await ui.screenshot("second-deal");
    await ui.press("Start the round");
    assert.deepEqual(await ui.names("Up"), [last]);
    await ui.page.setViewportSize({ width: 360, height: 740 });
    const numbers = await ui.page
      .locator(".slot .name")
      .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth));
    assert.deepEqual(numbers, [], "a name is cut before its number");
    play(await ui.download("Export"));
  }));

test("what is typed is kept, read plainly, or refused by name", () =>
  browser.visit(
    async (ui) => {
      await ui.type("Roll of Knight", "1d6");
      assert.equal(
        await ui.text(".notice"),
        'Roll of Knight must be a whole number from 0 to 6, not "1d6".',
      );
      await ui.press("Start the fight");
      assert.equal(await ui.field("Roll of Knight").inputValue(), "1d6");
      await ui.type("Roll of Knight", 6);
      await ui.type("Highest roll", 4);
      assert.match(await ui.text(".notice"), /Knight had a roll of 6, and now has a roll of 4/);

      await ui.keysInto("Score of Knight", 4);
      await ui.page.clock.fastForward(8000);
      assert.equal(await ui.text(".notice"), "");
      await ui.page.keyboard.type("2,5\n");
      assert.equal((await ui.bar())[0].score, "42.5");
      await ui.page.keyboard.type("9");
      await ui.page.keyboard.press("Control+z");
      assert.equal(await ui.field("Score of Knight").inputValue(), "42.5");
      await ui.page.keyboard.press("Control+Z");
      assert.equal(await ui.field("Score of Knight").inputValue(), "7");
      await ui.press("Redo");

      await ui.press("Start the fight");
      await openMaster(ui);
      await ui.type("Damage", 12);
      await ui.type("Hit points", 280);
      assert.match(await ui.text(".notice"), /Max HP of Knight is 28/);
      await ui.keysInto("Hit points", 0);
      await ui.page.keyboard.press("Tab");
      assert.deepEqual([await ui.selected(), await ui.names("Fallen")], ["Knight", ["Knight"]]);
      await ui.reload();
      await ui.token("Knight").click();
      assert.equal(await ui.field("Damage").inputValue(), "12");
    },
    { prepare: (context) => context.clock.install() },
  ));

test("a dialog does not act on a fight that another tab has changed", () =>
  browser.visit(async (first, openTab) => {
    await first.press("Start the fight");
    await first.press("Add effect");
    const second = await openTab();
    await second.newFight("The dragon's lair", 5);
    await first.page.getByText("changed in another tab").waitFor();
    await first.press("Add");
    await first.press("Add");
    assert.match(await first.text(".problem"), /while this was open/);
    assert.equal(await first.page.locator(".chip").count(), 1);
  }));

test("a gauge previews an action's cost, and a saved fight opens again", () =>
  browser.visit(
    async (ui) => {
      await ui.newFight("The wolf pack", 1);
      await ui.press("Start the fight");
      assert.deepEqual((await ui.coming()).slice(0, 2), ["Ranger, at 14.286", "Wolf, at 16.667"]);
      await ui.press("Heavy 200");
      const preview = await ui.coming();
      assert.equal(
        preview.find((turn) => turn.startsWith("Ranger")),
        "Ranger, at 42.858",
      );
      await ui.screenshot("gauge");
      await ui.press("End turn");
      assert.deepEqual(await ui.coming(), preview);
      const { y, height } = await ui.page.locator(".log li").last().boundingBox();
      assert.ok(y + height <= 768, "the newest line of the log is in view");
      play(await ui.download("Export"));

      const saved = await ui.download("Save");
      await ui.newFight("An empty map", 1);
      for (const text of [saved.replace("Wolf", "Wulf"), saved]) {
        await ui.open("fight.json", text);
        await (
          text === saved ? ui.token("Wolf") : ui.page.locator(".problem", { hasText: "altered" })
        ).waitFor();
      }
      assert.deepEqual(await ui.coming(), preview);
    },
    { viewport: { width: 1366, height: 768 } },
  ));

test("sides pick, a boss is reacted to, the stunned are passed, and an ogre changes team", () =>
  browser.visit(async (ui) => {
    await ui.newFight("Skirmish at the seal", 1);
    await ui.press("Start the fight");
    assert.deepEqual(await ui.names("Up"), ["Ranger", "Knight", "Cleric"]);
    await ui.screenshot("sides");
    await ui.token("Cleric").click();
    await ui.press("End turn");
    assert.deepEqual(await ui.names("Up"), ["Wolf", "Skeleton", "Ogre"]);

    await ui.newFight("The elder dragon", 1);
    await ui.setScores({ Dragon: 40 });
    await ui.press("Start the fight");
    await ui.token("Mage").click();
    await ui.press("React");
    assert.deepEqual((await ui.coming()).slice(0, 4), [
      "Mage, a reaction",
      "Dragon",
      "Dragon",
      "Dragon",
    ]);
    await ui.screenshot("boss");

    await ui.newFight("The charmed ogre", 1);
    await ui.press("Start the fight");
    await ui.press("End turn");
    assert.match((await ui.log()).join(), /Knight ends the turn.,Play passes Wolf/);
    await ui.token("Ogre").click();
    await openMaster(ui);
    await ui.press("Edit");
    await ui.field("Team").selectOption("heroes");
    await ui.type("Speed", "7,5");
    await ui.press("Apply");
    assert.match(await ui.text(".identity"), /Heroes · speed 7.5/);
    play(await ui.download("Export"));
  }));
