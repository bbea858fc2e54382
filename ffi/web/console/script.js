// Writes the fight as a script that `turnwise play` replays to the same checksum.
//
// A script numbers fighters, teams, groups and effects as their names first appear, and so does
// the table.

import { optionsOf } from "./ops.js";
import { checksumOf } from "./storage.js";
import { squareName } from "./words.js";

/** @import { EffectSpec, Recruit, Sent, Settings, Side } from "./ops.js" */
/** @import { Session } from "./session.js" */

/** @typedef {string | false | undefined} Word */

/** @param {string} name */
const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** @type {(key: string, value: string | number | undefined) => Word} */
const option = (key, value) => value !== undefined && `${key}=${value}`;

/**
 * Quotes names, and numbers those that a script would take for the same.
 *
 * @param {{ name: string }[]} things
 */
function scriptNames(things) {
  const names = things.map(({ name }) => name.normalize("NFC"));
  const [wanted, copies] = [new Set(names), new Map()];
  return names.map((name) => {
    let [unique, copy] = [name, (copies.get(name) ?? 0) + 1];
    if (copy > 1) {
      while (wanted.has(`${name} (${copy})`)) copy += 1;
      unique = `${name} (${copy})`;
    }
    copies.set(name, copy);
    return `"${unique.replaceAll('"', '""')}"`;
  });
}

/** @param {Settings} settings */
function rulesWords({ without, reroll, ...rest }) {
  const words = Object.entries(rest).map(
    ([key, value]) => `${kebab(key)}=${kebab(String(value ?? "none"))}`,
  );
  return [
    "rules",
    ...words,
    `reroll=${reroll ? "on" : "off"}`,
    without.length > 0 && `without=${without}`,
  ];
}

/** @param {Recruit} recruit */
function joinWords(recruit) {
  const options = Object.entries(optionsOf(recruit)).map(([key, value]) =>
    typeof value === "boolean" ? value && key : option(kebab(key), value),
  );
  return [recruit.group !== undefined && `group=group${recruit.group + 1}`, ...options];
}

/**
 * @param {EffectSpec} effect
 * @param {string[]} who
 */
function effectWords(
  { bearer, pulse, until, timer = bearer, count, endsOnWait, savingThrow, skips, speed },
  who,
) {
  const untils = { startOf: `start:${who[timer]}`, endOf: `end:${who[timer]}`, roundEnd: "round" };
  return [
    `on=${who[bearer]}`,
    option("pulse", pulse),
    option("until", until && untils[until]),
    until && option("count", count),
    until === "endOf" && endsOnWait && "ends-on-wait",
    option("save", savingThrow),
    skips && "skips",
    option("speed", speed),
  ];
}

/**
 * What the page alone keeps becomes a comment.
 *
 * @param {Sent} op
 * @param {{ who: string[], tags: string[], team: (side: Side) => string }} names
 * @returns {Word[]}
 */
function words(op, { who, tags, team }) {
  const now = !("when" in op && op.when === "nextRound") && "now";
  switch (op.op) {
    case "join":
      return ["join", who[op.id], option("team", team(op.side)), ...joinWords(op)];
    case "begin":
    case "advance":
      return [op.op];
    case "stop":
      return ["stop", op.winner && op.winner !== "none" && option("winner", team(op.winner))];
    case "setStrictness":
      return ["strictness", op.strictness];
    case "startTurn":
      return ["start", who[op.id]];
    case "endTurn":
    case "endHolding":
      return ["end", who[op.id], op.op === "endHolding" && "holding"];
    case "endTurnAtCost":
      return ["end", who[op.id], option("cost", op.cost)];
    case "waitBehind":
      return ["wait", who[op.id], option("behind", who[op.other])];
    case "fall":
    case "down":
      return [op.op, ...op.ids.map((id) => who[id])];
    case "grant":
      return ["grant", who[op.id], op.placement !== "next" && op.placement, op.quiet && "quiet"];
    case "setTurns":
      return ["turns", who[op.id], String(op.turns), option("step", op.step), now];
    case "setTeam":
      return ["team", who[op.id], team(op.side)];
    case "setSpeed":
      return ["speed", who[op.id], String(op.speed), now];
    case "roll":
      return ["roll", who[op.id], op.roll?.toString(), now];
    case "assign": {
      const pinned = op.pinned !== undefined && (op.pinned ? "pinned" : "unpinned");
      return [
        "score",
        who[op.id],
        op.score?.toString(),
        option("tiebreak", op.tiebreak),
        pinned,
        now,
      ];
    }
    case "moveAhead":
    case "moveBehind":
      return [
        "move",
        who[op.id],
        option(op.op === "moveAhead" ? "ahead" : "behind", who[op.other]),
        now,
      ];
    case "shift":
      return ["shift", who[op.id], String(op.amount)];
    case "elapse":
      return ["elapse", String(op.time)];
    case "addEffect":
      return ["effect", tags[op.tag], ...effectWords(op, who)];
    case "clearEffect":
      return ["clear", tags[op.tag]];
    case "nameTeam":
      return [];
    case "edit":
      return [`# ${who[op.id]} is edited`];
    case "place":
      return [`# ${who[op.id]} moves to ${squareName(op)}`];
    case "attack":
      return [`# ${who[op.id]} hits ${who[op.target]} for ${op.damage}`];
    case "setHp":
      return [`# ${who[op.id]} now has ${op.hp} HP`];
    case "voidOrder":
      return [`# the order of ${who[op.id]} is void`];
    default:
      return [kebab(op.op), who[op.id]];
  }
}

/** @param {Session} session */
export function fightScript(session) {
  const { settings, pieces, effects, teamNames, engine } = session.table;
  const teams = scriptNames(engine.teams.map((side) => ({ name: teamNames.get(side) ?? side })));
  const names = {
    who: scriptNames(pieces),
    tags: scriptNames(effects),
    team: (/** @type {Side} */ side) => teams[engine.teams.indexOf(side)] ?? "none",
  };
  const commands = engine.sent.flatMap((op) => [
    op.chance?.length ? ["chance", ...op.chance.map(String)] : [],
    words(op, names),
  ]);
  const lines = [rulesWords(settings), ...commands].map((line) => line.filter(Boolean).join(" "));
  const intro = "# From the Turnwise console. Replay it with `turnwise play`.";
  return [
    intro,
    ...lines.filter(Boolean),
    "show",
    `expect checksum ${checksumOf(session)}`,
    "",
  ].join("\n");
}
