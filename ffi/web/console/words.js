// How the engine's values read on the page.

/** @import { EffectInfo, FighterInfo, Outcome, Score, Standing } from "../lib/turnwise.js" */
/** @import { Recruit, Square } from "./ops.js" */
/** @import { Table } from "./table.js" */

/** @type {Record<string, string>} */
const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** @type {Record<Standing, string>} */
const STANDINGS = {
  toAct: "To act",
  up: "Up",
  waiting: "Waiting",
  holding: "Holding",
  acted: "Acted",
  surprised: "Surprised",
  nextRound: "Next round",
  fallen: "Fallen",
  left: "Left",
  filling: "Filling",
};

export const STRICTNESS = { strict: "Strict", allies: "Allies", free: "Free" };

/** The engine's messages name settings as a script does. */
const ON_SCREEN = Object.entries({
  "roll-min": "Lowest roll",
  "roll-range": "Highest roll",
  "score-min": "Lowest score",
  "score-max": "Highest score",
  "strictness=strict": 'Who may act to be "Strict"',
  "pick=anyone": 'Who picks "Anyone"',
  "sides=off": 'Sides to be "Off"',
  "ties=alternate": 'Ties "Alternate"',
  "schedule=gauge": "the Gauge preset",
  "schedule=rounds": "a preset other than Gauge",
  "; raise turn-capacity": "",
  "that max-turns allows": "that it may have",
  "max-turns": "the Turn limit",
  ", so round-length needs advance=host": ", which this fight's rules do not allow",
  ", so it needs advance=host": ", which this fight's rules do not allow",
  "play is paused until the host advances it": "play is paused",
});

/** @param {string} text */
export const sentence = (text) =>
  `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?]$/.test(text) ? "" : "."}`;

/**
 * An engine's message, in the names that are on the screen.
 *
 * @param {string} message
 */
export const onScreen = (message) =>
  ON_SCREEN.reduce((text, [word, label]) => text.replaceAll(word, label), message);

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @param {Square} square */
export const squareName = ({ x, y }) => `${String.fromCharCode(65 + x)}${y + 1}`;

/** @param {string} card */
export function cardName(card) {
  if (card === "JR" || card === "JB") return card === "JR" ? "Red joker" : "Black joker";
  // The selector keeps phones from drawing the suit as an emoji.
  return `${card.slice(0, -1)}${SUITS[card.slice(-1)]}\uFE0E`;
}

/** @param {Score} score */
export const scoreName = (score) => (score.card ? cardName(score.card) : score.label);

/**
 * @param {Table} table
 * @param {FighterInfo} info
 */
export function standingName(table, { standing, turn, turnKind, holding, down }) {
  if (down) return standing === "up" ? "Up, dying" : "Dying";
  if (standing === "up" && turnKind === "quiet") return "Reacting";
  if (table.fight.phase() === "over" && standing !== "fallen" && standing !== "left")
    return "Standing";
  if (standing === "toAct" && turn === "active") return "Acting";
  if (standing === "acted" && holding) return "Holds over";
  return STANDINGS[standing];
}

/**
 * @param {Table} table
 * @param {Outcome} outcome
 */
export function outcomeWords(table, { winner, reason }) {
  const reasons = {
    lastTeam: "No other team is left standing.",
    nobodyLeft: "No team is left standing.",
    roundLimit: "The last round has ended.",
    timeLimit: "Time has run out.",
    stopped: "The game master stopped the fight.",
  };
  return {
    title: winner === null ? "A draw" : `${table.teamName(winner)} win`,
    why: reasons[reason],
  };
}

/**
 * What is left of an effect, in brief and in full.
 *
 * @param {Table} table
 * @param {EffectInfo} info
 */
export function effectWords(
  table,
  { tag, pulse, until, timer, count, endsOnWait, savingThrow, skips, speed },
) {
  const { name, hp } = table.effect(tag);
  const [brief, full] = /** @type {string[][]} */ ([[], []]);
  if (pulse) full.push(`${hp ? `${signed(hp)} HP` : "pulses"} at the ${pulse} of each turn`);
  if (skips) full.push("skips its turns");
  if (speed) full.push(`${signed(speed)} speed`);
  if (until === "roundEnd") {
    brief.push(plural(count, "round"));
    full.push(count === 1 ? "until this round ends" : `until ${count} rounds have ended`);
  } else if (until && timer !== null) {
    const which = ["this turn", "the next turn"][count] ?? `the last of ${count} more turns`;
    brief.push(count === 0 ? "this turn" : plural(count, "turn"));
    full.push(
      `until ${which} of ${table.piece(timer).name} ${until === "startOf" ? "starts" : "ends"}`,
    );
  }
  if (endsOnWait) full.push("or is put off");
  if (savingThrow !== null) {
    brief.push(savingThrow === "ask" ? "save" : `save ${savingThrow}+`);
    full.push(
      savingThrow === "ask" ? "a save at the table ends it" : `a save of ${savingThrow}+ ends it`,
    );
  }
  if (brief.length === 0) full.push("until it is cleared");
  return {
    name,
    harmful: hp < 0 || skips || speed < 0 || savingThrow !== null,
    brief: brief.join(", ") || "∞",
    full: sentence(full.join(", ")),
  };
}

/**
 * What sets a fighter apart.
 *
 * @param {Recruit} recruit
 * @param {FighterInfo} info
 */
export function edgeWords({ bestOf, worstOf, redraw, tiebreak, dying }, { turns, group, pinned }) {
  return [
    group !== null && `Group ${group + 1}`,
    bestOf && `Best of ${bestOf}`,
    worstOf && `Worst of ${worstOf}`,
    redraw !== undefined && `Redraws up to ${redraw}`,
    tiebreak !== undefined && `Tie-breaker ${tiebreak}`,
    pinned && "Pinned",
    turns > 1 && `${turns} turns a round`,
    dying && "Lies dying at 0 HP",
  ].filter(Boolean);
}
