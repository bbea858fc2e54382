// The rules: to set before the fight, and to read during it.

import { PRESETS } from "../catalog.js";
import { h } from "../dom.js";
import { MAX_NUMBER } from "../ops.js";
import { changeRules, presetSettings } from "../scene.js";
import { readCard } from "../typing.js";
import { STRICTNESS } from "../words.js";
import { MAX_ROLL, MAX_ROUNDS, MAX_TURNS } from "../../lib/turnwise.js";
import { checkbox, field, heading, menu, segmented, tellAltered } from "./controls.js";
import { numberEntry, textEntry } from "./entry.js";

/** @import { Preset, Rules } from "../../lib/turnwise.js" */
/** @import { App } from "../app.js" */
/** @import { Settings } from "../ops.js" */
/** @import { Session } from "../session.js" */
/** @import { Limits } from "../typing.js" */

/**
 * @typedef {object} Setting
 * @property {keyof Settings & keyof Rules} key
 * @property {string} label
 * @property {string[]} under The kinds of fight that have it.
 * @property {boolean} [rare] Only shown where a script has changed it.
 * @property {Record<string, string>} [choices]
 * @property {Limits & { optional?: boolean }} [limits]
 */

const ROUNDS = ["dice", "cards"];
const ROLLED = ["dice", "gauge"];
const ALL = [...ROUNDS, "gauge"];
const ROLL = { min: -MAX_ROLL, max: MAX_ROLL };
const TIME = { min: 0.001, max: MAX_NUMBER, fractions: true };
const BOUND = { min: -MAX_NUMBER, max: MAX_NUMBER, fractions: true, optional: true };

// prettier-ignore
/** @type {Setting[]} */
const SETTINGS = [
  { key: "scoring", label: "Scoring", under: ROUNDS, choices: { dice: "Dice", cards: "Cards" } },
  { key: "first", label: "Acts first", under: ROUNDS, choices: { high: "Highest", low: "Lowest" } },
  { key: "rollMin", label: "Lowest roll", under: ROLLED, limits: ROLL },
  { key: "rollRange", label: "Highest roll", under: ROLLED, limits: ROLL },
  { key: "scoreMin", label: "Lowest score", under: ["dice"], limits: BOUND },
  { key: "scoreMax", label: "Highest score", under: ["dice"], limits: BOUND },
  { key: "reroll", label: "Roll again each round", under: ["dice"] },
  { key: "gauge", label: "Full gauge", under: ["gauge"], limits: { min: 1, max: MAX_NUMBER / 2 } },
  { key: "tick", label: "Tick", under: ["gauge"], limits: TIME, rare: true },
  { key: "roundLength", label: "Round length", under: ["gauge"], limits: { ...TIME, optional: true } },
  { key: "ties", label: "Ties", under: ROUNDS,
    choices: { fixed: "Joining order", rollOff: "Roll-off", alternate: "Alternate" } },
  { key: "strictness", label: "Who may act", under: ALL, choices: STRICTNESS },
  { key: "sides", label: "Sides", under: ROUNDS,
    choices: { off: "Off", alternate: "Alternate", relay: "Relay", spread: "Spread" } },
  { key: "pick", label: "Who picks", under: ROUNDS,
    choices: { off: "Nobody", team: "The team", anyone: "Anyone" } },
  { key: "waiters", label: "Waiters go", under: ROUNDS,
    choices: { inOrder: "In order", worstFirst: "Worst first" } },
  { key: "resort", label: "New scores count", under: ROUNDS,
    choices: { nextRound: "Next round", live: "At once" } },
  { key: "start", label: "A turn opens", under: ALL,
    choices: { auto: "At once", onOrder: "On first order" } },
  { key: "ending", label: "Fight ends", under: ALL,
    choices: { auto: "On last team", host: "When stopped" } },
  { key: "maxRounds", label: "Round limit", under: ALL, limits: { min: 1, max: MAX_ROUNDS } },
  { key: "maxTurns", label: "Turn limit", under: ALL, limits: { min: 1, max: MAX_TURNS } },
];

/** @param {App} app */
function settingsFor({ fight, turnwise }) {
  const [rules, usual] = [fight.rules(), turnwise.rules()];
  // With no scorer to ask, the engine rolls dice.
  const kind = rules.schedule === "gauge" ? "gauge" : rules.scoring === "cards" ? "cards" : "dice";
  return SETTINGS.filter(
    ({ key, under, rare }) => under.includes(kind) && !(rare && rules[key] === usual[key]),
  );
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {Partial<Settings>} changes
 */
function adjust(app, session, changes) {
  tellAltered(app, changeRules(session, { ...session.table.settings, ...changes }));
}

/** @param {App} app */
function presetChoice(app) {
  const { settings } = app.table;
  const of = /** @param {Preset} preset */ (preset) =>
    presetSettings(app.turnwise, preset, settings.seed);
  const same = /** @param {Record<string, unknown>} other */ (other) =>
    Object.entries(settings).every(
      ([key, value]) => !(key in other) || String(value) === String(other[key]),
    );
  const chosen = /** @type {Preset[]} */ (Object.keys(PRESETS)).find((preset) => same(of(preset)));
  return segmented(app, "Preset", PRESETS, chosen, (preset) => ({
    run: () => app.act((session) => adjust(app, session, of(preset))),
  }));
}

/**
 * @param {App} app
 * @param {Rules} rules
 * @param {Setting} setting
 */
function control(app, rules, { key, label, choices, limits }) {
  const value = rules[key];
  /** @type {(session: Session, value: unknown) => void} */
  const set = (session, value) => adjust(app, session, { [key]: value });
  const choose = (/** @type {unknown} */ value) => app.enter((session) => set(session, value));
  if (choices) return menu(label, choices, String(value), choose);
  if (!limits) return checkbox(label, { checked: value === true, onchange: () => choose(!value) });
  const optional = limits.optional && {
    clear: (/** @type {Session} */ session) => set(session, null),
    props: { placeholder: "None" },
  };
  return field(
    label,
    numberEntry(app, { label, value: value?.toString(), ...limits, ...optional }, set),
  );
}

/** @param {App} app */
function cardsLeftOut(app) {
  const label = "Cards left out";
  /** @type {(session: Session, text?: string) => void} */
  const set = (session, text = "") => {
    const { deck } = app.turnwise.rules();
    const cards = (text.match(/[^\s,]+/g) ?? []).map((card) =>
      readCard(`Each of ${label}`, card, deck),
    );
    adjust(app, session, { without: [...new Set(cards)] });
  };
  const entry = {
    label,
    value: app.table.settings.without.join(" "),
    clear: set,
    props: { placeholder: "Such as JR JB 2C" },
  };
  return field(label, textEntry(app, entry, set), "wide");
}

/** @param {App} app */
export function rulesPanel(app) {
  const rules = app.fight.rules();
  const seed = textEntry(
    app,
    { label: "Seed", value: app.table.settings.seed, props: { inputmode: "numeric" } },
    (session, seed) => adjust(app, session, { seed }),
  );
  return [
    heading("Rules"),
    presetChoice(app),
    h(
      "div",
      { class: "fields", "data-key": "rules" },
      settingsFor(app).map((setting) => control(app, rules, setting)),
      field("Seed", seed),
      rules.scoring === "cards" && cardsLeftOut(app),
    ),
  ];
}

/** @param {App} app */
export function rulesSummary(app) {
  const rules = app.fight.rules();
  const { seed, without } = app.table.settings;
  const rows = settingsFor(app).map(
    ({ key, label, choices = { true: "Yes", false: "No", null: "None" } }) => [
      label,
      choices[String(rules[key])] ?? String(rules[key]),
    ],
  );
  if (without.length > 0) rows.push(["Cards left out", without.join(" ")]);
  return h(
    "details",
    { class: "rules", "data-key": "rules" },
    h("summary", {}, `Rules · seed ${seed}`),
    h(
      "dl",
      {},
      rows.flatMap(([label, value]) => [h("dt", {}, label), h("dd", {}, value)]),
    ),
  );
}
