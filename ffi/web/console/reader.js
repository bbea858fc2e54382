// Has a script played by the player of `turnwise play`, built to WebAssembly from ../reader. That
// is larger than the rest of the page, so it is fetched only when a script is opened.

import { compile } from "../lib/loading.js";
import { CAPACITY } from "./engine.js";
import { TableError } from "./ops.js";
import { MAX_OPS } from "./session.js";

/**
 * An op without the page's own fields. It names its `team`, if it has one, in place of a side.
 *
 * @typedef {{ op: string, team?: string, name?: string, [field: string]: unknown }} Command
 */

/**
 * @typedef {object} Reading
 * @property {{ save: number[], capacity: number }} start The empty fight.
 * @property {{ line: number, op: Command }[]} commands Those that were neither refused nor undone.
 * @property {string} checksum Of the fight at the end.
 * @property {string[]} warnings
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} room
 * @property {(capacity: number, maxOps: number) => number} read
 * @property {() => number} answer
 */

/** @type {WebAssembly.Module | undefined} */
let module;

/**
 * Throws the script's first mistake.
 *
 * @param {Uint8Array} script
 * @returns {Promise<Reading>}
 */
export async function readScript(script) {
  module ??= await compile(new URL("reader.wasm", import.meta.url)).catch((error) => {
    throw new TableError(`the console's script reader did not load: ${error.message}`);
  });
  // Memory never shrinks, so each script gets an instance of its own.
  const { exports } = await WebAssembly.instantiate(module);
  const { memory, room, read, answer } = /** @type {Exports} */ (exports);
  const at = room(script.length);
  new Uint8Array(memory.buffer).set(script, at);
  const size = read(CAPACITY, MAX_OPS);
  const json = new TextDecoder().decode(new Uint8Array(memory.buffer, answer(), size));
  const reading = JSON.parse(json, (_, value) => value ?? undefined);
  if (reading.mistake) throw new TableError(reading.mistake);
  return reading;
}
