// Opens a file: a fight that Save wrote, or a fight script.

import { TableError } from "./ops.js";
import { readScript } from "./reader.js";
import { stage } from "./staging.js";
import { decode } from "./storage.js";
import { plural, sentence } from "./words.js";

/** @import { Turnwise } from "../lib/turnwise.js" */
/** @import { Session } from "./session.js" */

/** Several times what a fight of the most commands takes. */
const MAX_FILE_MIB = 32;

/**
 * Gives the fight and what to tell of it, or throws why it cannot be opened.
 *
 * @param {Turnwise} turnwise
 * @param {File} file
 * @returns {Promise<{ session: Session, notice?: string }>}
 */
export async function openFile(turnwise, file) {
  if (file.size > MAX_FILE_MIB * 2 ** 20)
    throw new TableError(`it is over the limit of ${MAX_FILE_MIB} MiB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  if (/\.json$/i.test(file.name) || text.trimStart().startsWith("{"))
    return { session: decode(turnwise, text) };
  const reading = await readScript(bytes);
  const { commands, warnings } = reading;
  const notice = [
    `The script has played its ${plural(commands.length, "command")}, which Undo and Redo step through.`,
    warnings.length > 0 && sentence(`${plural(warnings.length, "warning")}, from ${warnings[0]}`),
  ];
  return { session: stage(turnwise, reading), notice: notice.filter(Boolean).join(" ") };
}
