// Storage and files, in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, startBrowser } from "./browser.js";
import { play, source } from "./support.js";

const browser = await startBrowser();
after(() => browser.stop());

function storing(value) {
  const localStorage = [{ name: "turnwise.fight", value }];
  return { storageState: { origins: [{ origin: new URL(browser.url).origin, localStorage }] } };
}

test("a fight stored in format 1 opens", () => {
  const golden = source("tests/web/golden/d20.json");
  return browser.visit(async (ui) => {
    assert.equal(await ui.text(".trouble"), "");
    assert.ok((await ui.download("Export")).includes(JSON.parse(golden).checksum));
  }, storing(golden));
});

test("stored data that cannot be read is kept, and the page says so", () => {
  const damaged = '{"format":1,"steps":[[';
  return browser.visit(async (ui) => {
    assert.match(
      await ui.text(".trouble"),
      /cannot be read: it is damaged or cut short. It is kept/,
    );
    await ui.press("Start the fight");
    await ui.screenshot("unreadable");
    assert.deepEqual([await ui.stored(), await ui.download("Download it")], [damaged, damaged]);
    await ui.press("Set it aside and save this fight");
    await ui.reload();
    assert.equal(await ui.stored("turnwise.fight.kept.1"), damaged);
    assert.equal(await ui.text(".trouble"), "");
    assert.match((await ui.log()).join(), /The fight begins/);
  }, storing(damaged));
});

test("without storage the fight still plays", () => {
  const forbid = () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    });
  return browser.visit(
    async (ui) => {
      await ui.press("Start the fight");
      assert.match(await ui.text(".trouble"), /a reload loses the fight/);
      assert.match((await ui.log()).join(), /The fight begins/);
    },
    { prepare: (context) => context.addInitScript(forbid) },
  );
});

test("two tabs share a fight, and full storage loses neither's", () =>
  browser.visit(async (first, openTab) => {
    const second = await openTab();
    await second.press("Start the fight");
    await first.page.getByText("changed in another tab").waitFor();
    assert.deepEqual(await first.bar(), await second.bar());

    const stored = await first.stored();
    await first.page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler${size}`, "x".repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await first.press("End turn");
    assert.match(await first.text(".trouble"), /storage is full/);
    assert.equal(await first.stored(), stored);

    await first.page.evaluate(() => {
      for (const key of Object.keys(localStorage))
        if (key.startsWith("filler")) localStorage.removeItem(key);
      localStorage.setItem("emptied", "yes");
    });
    // Each tab hears of another's writes a little later.
    while (!(await second.stored("emptied"))) await second.page.waitForTimeout(50);
    await second.press("Wait");
    await first.page.getByText("Another tab has stored a different fight").waitFor();
    assert.equal((await first.names("Acted")).length, 1);
    const theirs = await second.stored();
    await first.press("Set it aside and save this fight");
    assert.equal(await first.stored("turnwise.fight.kept.1"), theirs);
    await first.press("Open");
    await first.field("Or a fight that was set aside").selectOption("turnwise.fight.kept.1");
    await first.press("Open it");
    await first.page.locator("dialog").waitFor({ state: "detached" });
    assert.equal(await first.stored(), theirs);
  }));

test("on a phone, the storage warning stays in sight as the page scrolls", () =>
  browser.visit(async (ui) => {
    await ui.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await ui.button("Start the fight").tap();
    const scrolled = await ui.page.evaluate(() => (scrollTo(0, 9999), scrollY));
    assert.ok(scrolled > 400);
    const onTop = await ui.page.locator(".trouble").evaluate((warning) => {
      const { x, y, width, height } = warning.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2)?.textContent;
    });
    assert.match(onTop, /storage is full/);
  }, PHONE));

test("a script opens, is stepped through and plays on, and a bad one changes nothing", () =>
  browser.visit(async (ui) => {
    const stored = await ui.stored();
    await ui.open("typo.fight", "rules roll-range=3\nrules roll-rang=2");
    await ui.page
      .locator(".problem", { hasText: /line 2: .*did you mean `roll-range`\?$/ })
      .waitFor();
    await ui.screenshot("bad-script");
    assert.equal(await ui.stored(), stored);

    const [script] = /^rules .*max-rounds=1 advance=host[^`]*?^end Knight$/m.exec(
      source("docs/rules.md"),
    );
    await ui.open("paused.fight", script);
    await ui.button("Play on").waitFor();
    await ui.screenshot("script");
    await ui.press("Undo");
    assert.deepEqual(await ui.names("Up"), ["Knight"]);
    await ui.press("Redo");
    await ui.reload();
    await ui.press("Play on");
    assert.match(await ui.text(".identity"), /Ogre.*Up blue/);
    play(await ui.download("Export"));
  }));
