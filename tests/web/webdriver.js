// Starts a system's own Firefox or WebKit, which Playwright cannot drive, through WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const BROWSERS = {
  firefox: {
    driver: "geckodriver",
    capabilities: {
      // With no names to look up, it cannot call home.
      "moz:firefoxOptions": { args: ["-headless"], prefs: { "network.dns.disabled": true } },
    },
  },
  webkit: { driver: "WebKitWebDriver", needsDisplay: true, capabilities: {} },
};

/** Runs `use` on a new profile. Whatever the browser writes goes into the scratch folder. */
export async function drive(name, use) {
  const { driver, needsDisplay, capabilities } = BROWSERS[name];
  const scratch = mkdtempSync(join(tmpdir(), "turnwise-"));
  const env = { ...process.env, HOME: scratch, TMPDIR: scratch };
  const children = [];
  const start = async (program, args, output = "ignore") => {
    const child = spawn(program, args, { env, stdio: ["ignore", output, "ignore"] });
    await once(child, "spawn").catch((cause) => {
      throw new Error(`The test in ${name} needs ${program} on PATH.`, { cause });
    });
    children.unshift({ child, exit: once(child, "exit") });
    return child;
  };
  try {
    if (needsDisplay) {
      const display = await start(
        "Xvfb",
        ["-displayfd", "1", "-screen", "0", "1440x1000x24"],
        "pipe",
      );
      env.DISPLAY = `:${parseInt(await once(display.stdout, "data"))}`;
    }
    const port = await findFreePort("127.0.0.1");
    const address = `http://127.0.0.1:${port}`;
    await start(driver, [`--port=${port}`]);
    await waitForServer(address, 60_000);
    const browser = WebDriver.createSession(new Executor(new HttpClient(address)), capabilities);
    await browser.getSession();
    try {
      await use(browser);
    } finally {
      await browser.quit();
    }
  } finally {
    for (const { child, exit } of children) {
      child.kill();
      await exit;
    }
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
