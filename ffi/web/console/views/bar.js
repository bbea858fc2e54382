// The overview: this round's portraits, and the turns to come.

import { h } from "../dom.js";
import { effectWords, plural, standingName } from "../words.js";
import { face, hpBar, nameOf, scoreBadge } from "./controls.js";

/** @import { FighterInfo, Standing } from "../../lib/turnwise.js" */
/** @import { App } from "../app.js" */

const COMING_TURNS = 36;
const TURN_KINDS = { ordinary: "", granted: ", an extra turn", quiet: ", a reaction" };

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
    ...those("up", "toAct", "waiting", "holding", "surprised", "nextRound", "filling"),
    ...those("fallen"),
  ];
  return ids.flatMap((id) => fight.fighter(id) ?? []);
}

/**
 * @param {App} app
 * @param {FighterInfo} info
 */
function gaugeBar({ table }, { score, standing }) {
  const { schedule, gauge = 1 } = table.settings;
  // The engine takes the turn's price as it opens, but a bar that empties then reads as a fault.
  const share = standing === "up" ? 1 : Math.max(score.points ?? 0, 0) / gauge;
  return schedule === "gauge" && h("span", { class: "hp gauge", style: `--share: ${share}` });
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
        "aria-pressed": String(app.selection.id === piece.id),
        title: piece.name,
        onclick: () => app.select(piece.id),
      },
      face(piece),
      scoreBadge(app, info.score),
      hpBar(piece),
      gaugeBar(app, info),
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
function roundCounter({ fight, table }) {
  const { scoring, maxRounds, schedule } = table.settings;
  const extent = schedule === "gauge" ? `Time ${fight.time()}` : `of ${maxRounds}`;
  const before = fight.phase() === "before";
  return h(
    "div",
    { class: "round" },
    h("span", { class: "caption" }, before ? "Order for round" : "Round"),
    h("strong", {}, before ? 1 : fight.round()),
    h("span", {}, fight.phase() === "over" ? "Fight over" : extent),
    scoring === "cards" &&
      h("span", { class: "pile" }, `${plural(fight.pile().length, "card")} left`),
  );
}

/**
 * The turns that would follow the selected fighter's action, at the cost chosen for it.
 *
 * @param {App} app
 */
function preview({ fight, table, selection: { id, cost } }) {
  if (id === undefined || !cost || !fight.mayEndTurnAtCost(id, cost)) return undefined;
  return table.rehearse((copy) => {
    copy.endTurnAtCost(id, cost);
    return copy.forecast(COMING_TURNS);
  });
}

/** @param {App} app */
function comingTurns(app) {
  const { fight, table } = app;
  const previewed = preview(app);
  const turns = previewed ?? fight.forecast(COMING_TURNS);
  const timed = table.settings.schedule === "gauge";
  const items = turns.flatMap(({ fighter, round, kind, time }, at) => {
    const piece = table.piece(fighter);
    const title = `${piece.name}${TURN_KINDS[kind]}${timed ? `, at ${time}` : ""}`;
    return [
      at > 0 && round !== turns[at - 1].round && h("li", { class: "divider" }, `Round ${round}`),
      h("li", { title, "data-kind": kind }, face(piece), h("span", { class: "unseen" }, title)),
    ];
  });
  const ending = turns.length === 0 ? "None" : "No later turn is certain yet";
  return h(
    "div",
    { class: "coming", "data-key": "coming" },
    h("h2", { class: "caption" }, previewed ? "After this action" : "Coming turns"),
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
