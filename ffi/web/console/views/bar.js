// The overview: this round's portraits, and the turns to come.

import { h } from "../dom.js";
import { effectWords, plural, standingName } from "../words.js";
import { face, hpBar, nameOf, scoreBadge } from "./controls.js";

/** @import { FighterInfo, Standing } from "../../lib/turnwise.js" */
/** @import { App } from "../app.js" */

const COMING_TURNS = 36;

/**
 * Those whom play has passed, then the engine's order, then those with no turn to come.
 *
 * @param {App} app
 */
function lineup({ fight }) {
  const order = fight.order();
  const rest = fight.ranking().filter((id) => !order.includes(id));
  /** @param {Standing[]} standings */
  const those = (...standings) =>
    rest.filter((id) => standings.some((one) => one === fight.fighter(id)?.standing));
  const ids = [
    ...those("acted"),
    ...order,
    ...those("up", "toAct", "waiting", "holding", "surprised", "nextRound"),
    ...those("fallen"),
  ];
  return ids.flatMap((id) => fight.fighter(id) ?? []);
}

/**
 * @param {App} app
 * @param {FighterInfo} info
 * @param {FighterInfo | undefined} previous
 */
function slot(app, info, previous) {
  const piece = app.table.piece(info.id);
  const effects = app.fight
    .effects()
    .filter(({ bearer }) => bearer === info.id)
    .map((effect) => effectWords(app.table, effect));
  const linked = info.group !== null && info.group === previous?.group;
  return h(
    "li",
    {
      class: linked ? "slot linked" : "slot",
      "data-key": piece.id,
      "data-standing": info.standing,
      "data-side": piece.side,
    },
    h(
      "button",
      {
        type: "button",
        class: "plate",

        "aria-pressed": String(app.selected === piece.id),
        title: piece.name,
        onclick: () => app.select(piece.id),
      },
      face(piece),
      scoreBadge(info.score),
      hpBar(piece),
      nameOf(piece),
      h("span", { class: "standing" }, standingName(app.table, info)),
      h("span", { class: "unseen" }, `${piece.hp} of ${piece.maxHp} HP`),
    ),
    effects.map(({ name, brief, full, harmful }) =>
      h(
        "span",
        { class: harmful ? "chip harmful" : "chip", title: `${name}: ${full}` },
        h("bdi", {}, name),
        h("b", {}, brief),
      ),
    ),
  );
}

/** @param {App} app */
function roundCounter({ fight }) {
  const { scoring, maxRounds } = fight.rules();
  const before = fight.phase() === "before";
  return h(
    "div",
    { class: "round" },
    h("span", { class: "caption" }, before ? "Order for round" : "Round"),
    h("strong", {}, before ? 1 : fight.round()),
    h("span", {}, fight.phase() === "over" ? "Fight over" : `of ${maxRounds}`),
    scoring === "cards" &&
      h("span", { class: "pile" }, `${plural(fight.pile().length, "card")} left`),
  );
}

/** @param {App} app */
function comingTurns({ fight, table }) {
  const turns = fight.forecast(COMING_TURNS);
  const items = turns.flatMap(({ fighter, round }, at) => {
    const piece = table.piece(fighter);
    return [
      at > 0 && round !== turns[at - 1].round && h("li", { class: "divider" }, `Round ${round}`),
      h("li", { title: piece.name }, face(piece), h("span", { class: "unseen" }, piece.name)),
    ];
  });
  const ending = turns.length === 0 ? "None" : "No later turn is certain yet";
  return h(
    "div",
    { class: "coming", "data-key": "coming" },
    h("h2", { class: "caption" }, "Coming turns"),
    h(
      "ol",
      { "aria-label": "Coming turns" },
      items,
      turns.length < COMING_TURNS && h("li", { class: "ending" }, ending),
    ),
  );
}

/** @param {App} app */
export function bar(app) {
  const infos = lineup(app);
  const slots = infos.map((info, at) => slot(app, info, infos[at - 1]));
  const empty = h("li", { class: "empty" }, "Nobody has joined yet.");
  return [
    roundCounter(app),
    h("ol", { class: "slots", "aria-label": "Turn order" }, slots.length > 0 ? slots : empty),
    comingTurns(app),
  ];
}
