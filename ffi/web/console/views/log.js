import { h } from "../dom.js";
import { button, heading, nameOf } from "./controls.js";

/** @import { App } from "../app.js" */

/** Older lines are drawn on request, which keeps a long fight quick. */
const RECENT_LINES = 200;

/** @param {App} app */
export function logPanel(app) {
  const { log } = app.table;
  const from = app.showsWholeLog ? 0 : Math.max(0, log.length - RECENT_LINES);
  const lines = log.slice(from).map(({ tone, parts }, at) =>
    h(
      "li",
      { "data-key": from + at, "data-tone": tone },
      parts
        .filter((part) => part !== "")
        .map((part) => (typeof part === "object" ? nameOf(part) : part)),
    ),
  );
  const showAll = () => {
    app.showsWholeLog = true;
    app.render();
  };
  return [
    heading(
      "Combat log",
      from > 0 && button(app, { label: "Show earlier lines", look: "small", run: showAll }),
    ),
    h("ol", { class: "log", tabindex: 0, "aria-label": "Combat log" }, lines),
  ];
}
