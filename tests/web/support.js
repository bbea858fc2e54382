import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** A file of the repository. */
export const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** Runs a program, and gives what it printed. */
export function run(program, args, options) {
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    encoding: "utf8",
    ...options,
  });
  assert.ifError(error);
  assert.equal(status, 0, `${program} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Replays a script with the real command, which fails unless the checksum at its end holds. */
export function play(script) {
  assert.ok(process.env.TURNWISE, "TURNWISE must name the turnwise command; tests/web/run sets it");
  assert.match(script, /\nexpect checksum [0-9a-f]{16}\n$/);
  return run(process.env.TURNWISE, ["play", "-q"], { input: script });
}

/** Gives whole numbers below its argument, the same ones for the same seed. */
export function seeded(seed) {
  let word = seed;
  return (n) => Math.floor(((word = (Math.imul(word, 1664525) + 1013904223) >>> 0) / 2 ** 32) * n);
}
