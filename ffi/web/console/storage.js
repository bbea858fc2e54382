// Keeps the fight in the browser's storage, and never writes over data that it has not read.

import { listOf, record } from "./checks.js";
import { TableError } from "./ops.js";
import { Session } from "./session.js";

/** @import { Turnwise } from "../lib/turnwise.js" */

export const STORAGE_KEY = "turnwise.fight";
const KEPT = `${STORAGE_KEY}.kept.`;

/** Every later release must read every format up to its own. */
export const FORMAT = 2;

/** @param {Session} session */
export function checksumOf(session) {
  return session.table.fight.checksum().toString(16).padStart(16, "0");
}

/**
 * The engine's checksum knows nothing of names, squares and hit points. This 32-bit FNV-1a covers
 * every step, in whatever order a tool has left its fields.
 *
 * @param {unknown[][]} steps
 */
function digestOf(steps) {
  const text = JSON.stringify(steps, (_, value) =>
    record(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1)
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** @param {Session} session */
export function encode(session) {
  const { steps } = session;
  return JSON.stringify({
    format: FORMAT,
    checksum: checksumOf(session),
    digest: digestOf(steps),
    steps,
  });
}

/**
 * @param {Turnwise} turnwise
 * @param {string} text
 */
export function decode(turnwise, text) {
  const { format, checksum, digest, steps } = parse(text);
  if (typeof format === "number" && format > FORMAT)
    throw new TableError("it was made by a newer version of the console");
  if ((format !== 1 && format !== FORMAT) || !listOf(Array.isArray)(steps))
    throw new TableError("it is not a fight of this console");
  const session = new Session(turnwise, steps);
  if (checksumOf(session) !== checksum)
    throw new TableError("it does not replay to the state that was stored");
  if ((format === FORMAT || digest !== undefined) && digest !== digestOf(steps))
    throw new TableError("it has been altered since it was stored");
  return session;
}

/** @param {string} text */
function parse(text) {
  try {
    const value = JSON.parse(text);
    return record(value) ? value : {};
  } catch {
    throw new TableError("it is damaged or cut short");
  }
}

/**
 * Why the fight on the page is not the one in storage. `foreign` is stored text that stands in
 * its way.
 *
 * @typedef {{ message: string, foreign?: string }} Trouble
 */

export class Store {
  /** @type {Trouble | undefined} */
  trouble;
  /**
   * What storage held when this tab last read or wrote it.
   *
   * @type {string | null}
   */
  #seen = null;
  #unsaved = false;

  /**
   * @param {Turnwise} turnwise
   * @param {() => Storage} open Throws where the browser forbids storage.
   */
  constructor(turnwise, open) {
    this.turnwise = turnwise;
    this.open = open;
  }

  /** The stored fight, if it is new to this tab and taking it loses nothing. */
  refresh() {
    const text = this.#read();
    if (text === undefined || text === this.#seen) return undefined;
    this.#seen = text;
    if (text === null) {
      this.trouble = undefined;
      return undefined;
    }
    try {
      const session = decode(this.turnwise, text);
      if (!this.#unsaved) {
        this.trouble = undefined;
        return session;
      }
      this.trouble = { message: "Another tab has stored a different fight.", foreign: text };
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      this.trouble = { message: `The stored fight cannot be read: ${cause}.`, foreign: text };
    }
    return undefined;
  }

  /** @param {Session} session */
  save(session) {
    // An untouched ready-made fight is not worth keeping from another tab's.
    this.#unsaved = session.mayUndo();
    if (this.trouble?.foreign !== undefined || this.#read() === undefined) return;
    const text = encode(session);
    try {
      this.open().setItem(STORAGE_KEY, text);
      [this.#seen, this.#unsaved, this.trouble] = [text, false, undefined];
    } catch {
      this.trouble = {
        message: "The browser's storage is full, so the latest changes are not saved.",
      };
    }
  }

  /**
   * Copies the data that is in the way to a key of its own, which it gives, and saves `session`.
   *
   * @param {Session} session
   */
  setAside(session) {
    const storage = this.open();
    let number = 1;
    while (storage.getItem(`${KEPT}${number}`) !== null) number += 1;
    const key = `${KEPT}${number}`;
    try {
      storage.setItem(key, storage.getItem(STORAGE_KEY) ?? "");
    } catch {
      throw new TableError("the browser's storage has no room for a copy, so nothing was changed");
    }
    this.trouble = undefined;
    this.save(session);
    return key;
  }

  /** What was set aside, by key. */
  kept() {
    if (this.#read() === undefined) return new Map();
    const entries = Object.entries(this.open()).filter(([key]) => key.startsWith(KEPT));
    return new Map(entries.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true })));
  }

  #read() {
    try {
      return this.open().getItem(STORAGE_KEY);
    } catch {
      this.trouble = {
        message: "This browser does not let the page store anything, so a reload loses the fight.",
      };
      return undefined;
    }
  }
}
