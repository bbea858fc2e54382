// Packs the binding, and uses it from a project of its own, with the manual's examples.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { run, source } from "./support.js";

const web = fileURLToPath(new URL("../../ffi/web", import.meta.url));

test("the package installs, and the manual's examples run and type-check", (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "turnwise-web-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  run("npm", ["pack", web], { cwd });
  const [archive] = readdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  run("npm", ["install", "--offline", "--no-audit", `./${archive}`], { cwd });

  const blocks = (language) =>
    [...source("docs/web.md").matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))]
      .map((match) => match[1])
      .join("");
  writeFileSync(join(cwd, "game.js"), blocks("js"));
  assert.equal(run(process.execPath, ["game.js"], { cwd }), blocks("text"));

  const mistakes = [
    'fight.setStrictness("lax");',
    'fight.on("fell", (event) => event.tag);',
    "fight.join({ team: 1 });",
  ];
  writeFileSync(
    join(cwd, "game.ts"),
    blocks("js") + mistakes.map((line) => `// @ts-expect-error\n${line}\n`).join(""),
  );
  run(
    join(web, "node_modules/.bin/tsc"),
    ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "game.ts"],
    { cwd },
  );
});
