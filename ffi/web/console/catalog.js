// What the console offers ready-made. A stored fight holds copies, so all but the sides and the
// map's size may change freely.

/** @import { Preset } from "../lib/turnwise.js" */
/** @import { EffectSpec, Recruit, Side } from "./ops.js" */

export const COLUMNS = 12;
export const ROWS = 8;

export const SIDES = {
  heroes: "Heroes",
  monsters: "Monsters",
  wilds: "Wilds",
  team4: "Team 4",
  team5: "Team 5",
  team6: "Team 6",
  team7: "Team 7",
  team8: "Team 8",
  none: "No team",
};

/**
 * The rest are for scripts with more teams.
 *
 * @type {Side[]}
 */
export const USUAL_SIDES = ["heroes", "monsters", "wilds", "none"];

/** @type {(name: string, portrait: Recruit["portrait"], side: Side, speed: number, hp: number, damage: number) => Recruit} */
const kind = (name, portrait, side, speed, hp, damage) => ({
  name,
  portrait,
  side,
  speed,
  hp,
  damage,
});

const goblin = kind("Goblin", "goblin", "monsters", 3, 7, 3);
const skeleton = kind("Skeleton", "skeleton", "monsters", 2, 9, 4);
const wolf = kind("Wolf", "wolf", "monsters", 6, 11, 4);
const ogre = kind("Ogre", "ogre", "monsters", 1, 26, 9);
const dragon = kind("Dragon", "dragon", "monsters", 4, 40, 11);
const knight = kind("Knight", "knight", "heroes", 3, 28, 8);
const ranger = kind("Ranger", "ranger", "heroes", 7, 20, 7);
const mage = kind("Mage", "mage", "heroes", 4, 14, 9);
const cleric = kind("Cleric", "cleric", "heroes", 1, 22, 5);
const idol = kind("Idol", "idol", "none", 1, 15, 2);

export const KINDS = { goblin, skeleton, wolf, ogre, dragon, knight, ranger, mage, cleric, idol };
export const RESERVES = Object.values(KINDS);

/** @type {Omit<EffectSpec, "bearer">[]} */
export const EFFECTS = [
  { name: "Burning", hp: -5, pulse: "start", savingThrow: 10 },
  { name: "Poisoned", hp: -2, pulse: "end", until: "endOf", count: 3 },
  { name: "Regenerating", hp: 3, pulse: "start", until: "roundEnd", count: 3 },
  { name: "Blessed", hp: 0, until: "endOf", count: 1, endsOnWait: true },
  { name: "Shielded", hp: 0, until: "startOf", count: 1 },
  { name: "Dazed", hp: 0, savingThrow: "ask" },
  { name: "Stunned", hp: 0, until: "endOf", count: 1, skips: true },
  { name: "Hasted", hp: 0, until: "endOf", count: 2, speed: 5 },
];

/** @type {Record<Preset, string>} */
export const PRESETS = {
  default: "Default",
  d20: "d20",
  savage: "Savage Worlds",
  tactics: "Tactics",
  sides: "Sides",
  gauge: "Gauge",
};
