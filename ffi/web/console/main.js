// Starts the console, and draws it after every change.

import { loadTurnwise } from "../lib/turnwise.js";
import { App } from "./app.js";
import { floorSymbol } from "./art/floor.js";
import { portraitSymbols } from "./art/portraits.js";
import { find, h, patch, svg } from "./dom.js";
import { ignoreRepeats, keepingFocus, onShortcut } from "./input.js";
import { lineText } from "./narration.js";
import { bar } from "./views/bar.js";
import { header, storageTrouble } from "./views/header.js";
import { inspector } from "./views/inspector.js";
import { logPanel } from "./views/log.js";
import { map } from "./views/map.js";
import { rosterPanel } from "./views/roster.js";
import { rulesPanel } from "./views/rules.js";

const root = /** @type {HTMLElement} */ (find("#console"));

/** @param {App} app */
function page(app) {
  const before = app.fight.phase() === "before";
  const rolling = before || app.table.awaitsInitiative();
  /** @type {(label: string, look: string, content: import("./dom.js").Child[]) => HTMLElement} */
  const panel = (label, look, content) =>
    h(
      "section",
      { class: `panel ${look}`, "aria-label": label, "data-key": label, tabindex: -1 },
      content,
    );
  const news = app.table.log
    .slice(app.newLinesFrom)
    .map((line) => `${lineText(line).trim()}${line.tone === "round" ? "." : ""}`)
    .join(" ");
  return [
    h("header", {}, header(app)),
    h("div", { class: "trouble", role: "alert" }, storageTrouble(app)),
    h(
      "main",
      { class: rolling ? "setting-up" : "playing" },
      panel("Overview", "bar", bar(app)),
      before
        ? panel("Rules", "left", rulesPanel(app))
        : panel("Selected fighter", "left", inspector(app)),
      panel("Battlefield", "map", map(app)),
      rolling ? panel("Fighters", "right", rosterPanel(app)) : panel("Log", "right", logPanel(app)),
    ),
    h("p", { class: "notice", role: "status" }, app.notice || undefined),
    h("p", { class: "news", "aria-live": "polite" }, h("span", {}, news)),
  ];
}

/** Where each portrait of the bar is, so that it can glide from there. */
function slotPlaces() {
  const slots = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".slot"));
  return new Map([...slots].map((slot) => [slot, slot.offsetLeft]));
}

/** @param {Map<HTMLElement, number>} before */
function glide(before) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [slot, left] of slotPlaces()) {
    const shift = (before.get(slot) ?? left) - left;
    if (shift !== 0)
      slot.animate({ translate: [`${shift}px`, "0"] }, { duration: 320, easing: "ease-out" });
  }
}

/** Brings the newest line of the log, and whoever is up or else first, into view. */
function scrollToNews() {
  const [log, slots, up] = [find(".log"), find(".slots"), find(".slot[data-standing=up]")];
  log?.scrollTo({ top: log.scrollHeight });
  slots?.scrollTo({ left: up ? up.offsetLeft - slots.clientWidth / 4 : 0 });
}

async function start() {
  let linesDrawn = -1;
  const app = new App(await loadTurnwise(), () => {
    const places = slotPlaces();
    app.drafts.shown.clear();
    keepingFocus(() => patch(root, page(app)));
    glide(places);
    if (linesDrawn !== app.table.log.length) scrollToNews();
    linesDrawn = app.table.log.length;
  });
  document.body.append(
    svg("svg", { class: "unseen", "aria-hidden": "true" }, portraitSymbols(), floorSymbol()),
  );
  app.render();
  for (const change of ["storage", "pageshow"]) {
    addEventListener(change, () => {
      app.sync();
      app.render();
    });
  }
  ignoreRepeats();
  addEventListener("keydown", (event) => onShortcut(app, event));
}

start().catch((error) => {
  patch(
    root,
    h("p", { class: "trouble", role: "alert" }, `The console could not start: ${error.message}`),
  );
  throw error;
});
