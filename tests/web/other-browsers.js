// Plays a fight in each browser that BROWSERS names, by real clicks, drags and keys.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { By, Key, until } from "selenium-webdriver";
import { fightScript } from "../../ffi/web/console/script.js";
import { decode } from "../../ffi/web/console/storage.js";
import { serve } from "./browser.js";
import { turnwise } from "./fights.js";
import { play } from "./support.js";
import { drive } from "./webdriver.js";

const { url, server } = await serve();
after(() => server.kill());

const RECIPE = fileURLToPath(new URL("../recipes/savage-jokers.fight", import.meta.url));

async function playIn(browser, name) {
  const find = (css) => browser.wait(until.elementLocated(By.css(css)), 60_000);
  const texts = (css) =>
    browser.executeScript(
      (css) => [...document.querySelectorAll(css)].map((one) => one.textContent),
      css,
    );
  const button = (label) => find(`button[data-key="${label}"]`);
  const token = (fighter) => find(`.cell[aria-label*=", ${fighter},"]`);
  const keys = (...typed) =>
    browser
      .actions()
      .sendKeys(...typed)
      .perform();
  const type = async (label, text) => {
    const field = await find(`input[aria-label="${label}"]`);
    await field.click();
    await browser.executeScript((field) => field.select(), field);
    await keys(text, Key.ENTER);
  };

  await browser.manage().window().setRect({ width: 1400, height: 960 });
  await browser.get(url);
  await type("Seed", "1");
  await type("Score of Knight", "42,5");
  assert.deepEqual((await texts(".slot .score")).slice(0, 1), ["42.5"]);
  await button("Start the fight").click();
  await browser
    .actions()
    .dragAndDrop(await token("Knight"), await token("Ogre"))
    .perform();
  assert.equal((await texts(".log li")).at(-1), "Knight hits Ogre for 8, leaving 18.");
  await button("End turn").click();
  await browser.navigate().refresh();
  await find("main");
  assert.deepEqual(await texts(".slot[data-standing=acted] .name"), ["Knight"]);
  if (process.env.SCREENSHOTS)
    writeFileSync(
      join(process.env.SCREENSHOTS, `${name}.png`),
      await browser.takeScreenshot(),
      "base64",
    );

  // Heroes attack and monsters stand still.
  const isOver = async () => (await texts(".outcome")).length > 0;
  for (let turns = 0; !(await isOver()); turns += 1) {
    assert.ok(turns < 100, "the fight should have ended");
    if ((await texts(".slot[data-standing=up][data-side=heroes]")).length > 0) {
      await button("Attack").sendKeys(Key.ENTER);
      await keys(Key.ENTER);
    }
    if (!(await isOver())) await button("End turn").sendKeys(Key.ENTER);
  }
  assert.deepEqual(await texts(".outcome strong"), ["Heroes win"]);
  const stored = await browser.executeScript(() => localStorage.getItem("turnwise.fight"));
  play(fightScript(decode(turnwise, stored)));

  await button("Open").click();
  await find("input[type=file]").sendKeys(RECIPE);
  await find("dialog .primary").click();
  await token("Gambler");
  assert.deepEqual(await texts(".slot[data-standing=up] .name"), ["Doc"]);
}

for (const name of process.env.BROWSERS.split(" "))
  test(`a fight to its end, and a script, in ${name}`, () =>
    drive(name, (browser) => playIn(browser, name)));
