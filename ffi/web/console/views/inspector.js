// The selected fighter and its orders. Each control is disabled by the engine's own refusal.

import { h } from "../dom.js";
import { order, perform } from "../orders.js";
import { edgeWords, effectWords, onScreen, sentence, standingName } from "../words.js";
import { button, face, heading, hpBar, nameOf, scoreBadge, segmented } from "./controls.js";
import { askWaitBehind } from "./dialogs.js";
import { askEffect } from "./effect-dialog.js";
import { arm, disarm } from "./aiming.js";
import { gameMaster } from "./master.js";
import { rulesSummary } from "./rules.js";

/** @import { FighterInfo } from "../../lib/turnwise.js" */
/** @import { App } from "../app.js" */
/** @import { Piece } from "../board.js" */
/** @import { Control } from "./controls.js" */

/**
 * @param {App} app
 * @param {Piece} piece
 * @param {FighterInfo} info
 */
function identity(app, piece, info) {
  const opens = info.standing === "up" && info.turn === "unopened";
  return h(
    "div",
    { class: "identity", "data-standing": info.standing },
    h("div", { class: "framed" }, face(piece), scoreBadge(app, info.score)),
    h(
      "div",
      {},
      h("h2", {}, nameOf(piece)),
      h(
        "p",
        {},
        h("span", { class: "standing" }, standingName(app.table, info)),
        ` ${app.table.sideName(piece.side)} · speed ${info.speed}`,
      ),
      h("p", {}, edgeWords(piece, info).join(" · ")),
      h("div", { class: "health" }, hpBar(piece), h("span", {}, `${piece.hp} / ${piece.maxHp}`)),
    ),
    opens && h("p", { class: "note" }, "The first order opens this turn."),
  );
}

/**
 * @param {App} app
 * @param {Piece} piece
 * @param {FighterInfo} info
 * @returns {Control[]}
 */
function orders(app, { id }, info) {
  const { fight } = app;
  const [act, wait] = [fight.whyNot.act(id), fight.whyNot.wait(id)];
  /** @param {"endGroup" | "endHolding" | "wait" | "hold"} op */
  const send = (op) => () => app.act((session) => order(session, { op, id }));
  /** @param {"move" | "attack"} kind */
  const tool = (kind) => {
    const pressed = app.tool?.kind === kind;
    return {
      icon: kind,
      refusal: act,
      pressed,
      run: () => (pressed ? disarm(app) : arm(app, { kind })),
    };
  };
  const cutIn = () => app.act((session) => perform(session, { op: "resume", id }));
  const alone = info.group === null ? { message: "that fighter is in no group" } : null;
  const react = () =>
    app.act((session) => perform(session, { op: "grant", id, placement: "now", quiet: true }));
  const { cost } = app.selection;
  const end = () =>
    app.act((session) =>
      order(session, cost ? { op: "endTurnAtCost", id, cost } : { op: "endTurn", id }),
    );
  const playOn = () => app.act((session) => perform(session, { op: "advance" }));
  // The page advances by itself, but a script can leave play at any pause.
  const isLeftPaused = fight.mayAdvance() && !app.table.awaitsInitiative();
  /** @type {Control} */
  const main = isLeftPaused
    ? { label: "Play on", icon: "play", run: playOn }
    : { label: "End turn", icon: "done", refusal: act, run: end };
  /** @type {Control[]} */
  const always = [
    { label: "Move", ...tool("move") },
    { label: "Attack", ...tool("attack") },
    { ...main, look: "primary wide" },
    { label: "React", icon: "cutIn", look: "wide", refusal: fight.whyNot.grant(id), run: react },
  ];
  if (app.table.settings.schedule === "gauge") return always;
  return [
    ...always,
    { label: "Wait", icon: "wait", refusal: wait, run: send("wait") },
    { label: "Wait behind", icon: "wait", refusal: wait, run: () => askWaitBehind(app, id) },
    { label: "Hold", icon: "hold", refusal: wait, run: send("hold") },
    {
      label: "Hold over",
      icon: "carry",
      refusal: fight.whyNot.endHolding(id),
      run: send("endHolding"),
    },
    { label: "Cut in", icon: "cutIn", refusal: fight.whyNot.resume(id), run: cutIn },
    { label: "End group", icon: "endGroup", refusal: act ?? alone, run: send("endGroup") },
  ];
}

/** Shares of a full gauge. */
const COSTS = { Quick: 0.5, Normal: 1, Heavy: 2 };

/**
 * @param {App} app
 * @param {Piece} piece
 */
function costs(app, { id }) {
  const { gauge = 0 } = app.table.settings;
  const choices = Object.fromEntries(
    Object.entries(COSTS).map(([name, share]) => [gauge * share, `${name} ${gauge * share}`]),
  );
  return segmented(
    app,
    "Cost of the action",
    choices,
    String(app.selection.cost ?? gauge),
    (cost) => ({
      refusal: app.fight.whyNot.endTurnAtCost(id, Number(cost)),
      run() {
        app.selection.cost = Number(cost) === gauge ? undefined : Number(cost);
        app.render();
      },
    }),
  );
}

/** @param {Control[]} controls */
function reasons(controls) {
  const refused = Map.groupBy(
    controls.filter(({ refusal }) => refusal),
    ({ refusal }) => onScreen(refusal?.message ?? ""),
  );
  const lines = [...refused].map(([message, those]) =>
    those.length > 4
      ? h("li", { class: "blocked" }, sentence(message))
      : h("li", {}, h("b", {}, `${those.map(({ label }) => label).join(", ")}: `), `${message}.`),
  );
  return h("ul", { class: "reasons", "aria-label": "Why not" }, lines);
}

/**
 * @param {App} app
 * @param {Piece} piece
 */
function effects(app, { id }) {
  const { fight, table } = app;
  const refusal = fight.whyNot.addEffect({ tag: table.effects.length, bearer: id });
  const items = fight
    .effects()
    .filter(({ bearer }) => bearer === id)
    .map((info) => {
      const { name, full, harmful } = effectWords(table, info);
      const tag = Number(info.tag);
      const run = () => app.act((session) => perform(session, { op: "clearEffect", tag }));
      return h(
        "li",
        { class: harmful ? "effect harmful" : "effect", "data-key": tag },
        h("div", {}, h("bdi", {}, name), h("small", {}, full)),
        button(app, {
          label: `Clear ${name}`,
          icon: "close",
          look: "bare",
          refusal: fight.whyNot.clearEffect(tag),
          run,
        }),
      );
    });
  return h(
    "section",
    { class: "effects" },
    heading(
      "Effects",
      button(app, {
        label: "Add effect",
        icon: "effect",
        look: "small",
        refusal,
        run: () => askEffect(app, id),
      }),
    ),
    items.length > 0 && h("ul", {}, items),
  );
}

/** @param {App} app */
export function inspector(app) {
  const info = app.selection.id === undefined ? null : app.fight.fighter(app.selection.id);
  if (!info) return [h("p", { class: "empty" }, "Nobody is on the map.")];
  const piece = app.table.piece(info.id);
  const controls = orders(app, piece, info);
  return [
    identity(app, piece, info),
    h(
      "div",
      { class: "orders", role: "group", "aria-label": "Orders", "data-key": "orders" },
      controls.map((control) => button(app, control)),
    ),
    app.table.settings.schedule === "gauge" && costs(app, piece),
    reasons(controls),
    effects(app, piece),
    gameMaster(app, piece, info),
    rulesSummary(app),
  ];
}
