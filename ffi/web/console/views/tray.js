// The reserves, who can be brought onto the map.

import { RESERVES } from "../catalog.js";
import { h } from "../dom.js";
import { sentence } from "../words.js";
import { arm, disarm, join } from "./aiming.js";
import { button, explain, face } from "./controls.js";
import { drag } from "./drag.js";
import { askFighter } from "./fighter-dialog.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function tray(app) {
  const reserves = RESERVES.map((recruit) => {
    const refusal = app.table.whyNotJoin(recruit);
    const armed = app.tool?.kind === "join" && app.tool.recruit === recruit;
    return h(
      "button",
      {
        type: "button",
        class: "reserve",
        "aria-label": `Place ${recruit.name}`,
        "aria-pressed": String(armed),
        "aria-disabled": refusal && "true",
        title: refusal
          ? sentence(refusal.message)
          : `${recruit.name}: speed ${recruit.speed}, ${recruit.hp} HP`,
        onclick: refusal
          ? () => explain(app, refusal)
          : () => (armed ? disarm(app) : arm(app, { kind: "join", recruit })),
        onpointerdown: (/** @type {PointerEvent} */ event) =>
          drag(event, recruit, (to) => join(app, recruit, to)),
      },
      face(recruit),
    );
  });
  const refusal = app.table.whyNotJoin(RESERVES[0]);
  return h(
    "div",
    { class: "tray", role: "group", "aria-label": "Reserves", "data-key": "tray" },
    h("div", {}, h("h2", { class: "caption" }, "Reserves"), h("small", {}, "Drag one in")),
    h("div", { class: "reserves" }, reserves),
    button(app, { label: "Add fighters", icon: "add", refusal, run: () => askFighter(app) }),
  );
}
