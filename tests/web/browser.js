// Serves the console, opens it in Chromium, and works it as a user would.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1440, height: 940 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export function launch() {
  const executablePath = execFileSync("which", [process.env.CHROMIUM ?? "chromium"], {
    encoding: "utf8",
  }).trim();
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export async function serve() {
  const script = fileURLToPath(new URL("../../ffi/web/server.js", import.meta.url));
  const server = spawn(process.execPath, [script, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  const [url] = /http:\S+/.exec(await once(server.stdout, "data"));
  return { url, server };
}

export async function startBrowser() {
  const browser = await launch();
  const { url, server } = await serve();
  return {
    url,
    /** Runs `use` in a new profile, and fails on any page error or request to another origin. */
    async visit(use, { prepare, ...options } = DESKTOP) {
      const context = await browser.newContext({ ...DESKTOP, reducedMotion: "reduce", ...options });
      const problems = [];
      context.setDefaultTimeout(60_000);
      context.on("weberror", (error) => problems.push(error.error().stack));
      context.on(
        "console",
        (message) => message.type() === "error" && problems.push(message.text()),
      );
      context.on(
        "request",
        (request) => request.url().startsWith(url) || problems.push(request.url()),
      );
      await prepare?.(context);
      const openTab = async () => {
        const page = await context.newPage();
        await page.goto(url);
        await page.locator("main").waitFor();
        return new Console(page);
      };
      try {
        await use(await openTab(), openTab);
      } finally {
        await context.close();
        assert.deepEqual(problems, []);
      }
    },
    async stop() {
      server.kill();
      await browser.close();
    },
  };
}

class Console {
  constructor(page) {
    this.page = page;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  async type(label, text) {
    await this.keysInto(label, text);
    await this.field(label).blur();
  }

  /** Types over a field's text, key by key, and stays in it. */
  async keysInto(label, text) {
    await this.field(label).selectText();
    await this.page.keyboard.type(String(text));
  }

  async setScores(scores) {
    for (const [name, score] of Object.entries(scores)) await this.type(`Score of ${name}`, score);
  }

  /** The coming turns, from the left. */
  coming() {
    return this.page.locator(".coming [data-kind]").allTextContents();
  }

  square(name) {
    return this.page.locator(`.cell[data-x="${name.charCodeAt(0) - 65}"][data-y="${name[1] - 1}"]`);
  }

  token(name) {
    return this.page.locator(`.cell[aria-label*=${JSON.stringify(`, ${name},`)}]`);
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  selected() {
    return this.text(".identity h2");
  }

  log() {
    return this.page.locator(".log li").allTextContents();
  }

  /** The bar of portraits, from the left. */
  bar() {
    return this.page.locator(".slot").evaluateAll((slots) =>
      slots.map((slot) => ({
        name: slot.querySelector(".name").textContent,
        score: slot.querySelector(".score").textContent,
        standing: slot.querySelector(".standing").textContent,
        side: slot.dataset.side,
      })),
    );
  }

  async names(standing) {
    return (await this.bar())
      .filter((slot) => !standing || slot.standing === standing)
      .map(({ name }) => name);
  }

  async newFight(title, seed) {
    await this.press("New fight");
    await this.page.getByText(title).click();
    await this.press("Set it up");
    await this.type("Seed", seed);
  }

  async addEffect(name) {
    await this.press("Add effect");
    await this.press(name);
    await this.press("Add");
  }

  async open(name, text) {
    if (!(await this.page.locator("dialog").isVisible())) await this.press("Open");
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
    await this.field("A file from Save, or a fight script").setInputFiles(file);
    await this.press("Open it");
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFile(await download.path(), "utf8");
  }

  stored(key = "turnwise.fight") {
    return this.page.evaluate((key) => localStorage.getItem(key), key);
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("main").waitFor();
  }

  /** Keeps a picture, if SCREENSHOTS names a folder. */
  async screenshot(name) {
    const folder = process.env.SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`), fullPage: false });
  }
}
