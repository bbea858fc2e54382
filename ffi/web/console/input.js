// What the whole page does with clicks, keys and the focus.

import { find } from "./dom.js";
import { disarm } from "./views/aiming.js";

/** @import { App } from "./app.js" */

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * A second click, or a key that is held, would land on whatever the first brought into its place:
 * the next fighter's button, or the map beneath a dialog.
 */
export function ignoreRepeats() {
  /** @type {(event: Event) => boolean} */
  const repeats = ({ target }) => target instanceof Element && target.closest(".repeats") !== null;
  /** @type {(event: Event) => boolean} */
  const focuses = ({ target }) =>
    target instanceof Element && target.closest("button, select") !== null;
  addEventListener(
    "mousedown",
    (event) => event.detail > 1 && focuses(event) && swallow(event),
    true,
  );
  addEventListener("click", (event) => event.detail > 1 && !repeats(event) && swallow(event), true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && !repeats(event) && swallow(event),
    true,
  );
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
export function onShortcut(app, event) {
  if (find("dialog")) return;
  if (event.key === "Escape" && app.tool) disarm(app);
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // A keyboard without Latin letters has the shortcuts where an English one does.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toLowerCase()
    : { KeyZ: "z", KeyY: "y" }[event.code];
  if (letter !== "z" && !(letter === "y" && event.ctrlKey)) return;
  event.preventDefault();
  const field = event.target instanceof HTMLElement ? event.target.dataset.field : undefined;
  if (letter === "y" || event.shiftKey) app.redo();
  else if (field && app.drafts.byField.delete(field)) app.render();
  else app.undo();
}

/**
 * Runs `draw`. If that removes the control in focus, its panel takes the focus, where a further
 * Enter does nothing. Only one main button hands over to the next.
 *
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  const panel = focused?.closest(".panel");
  draw();
  if (!(focused instanceof HTMLElement) || focused === document.activeElement) return;
  const heir = focused.matches(".primary") ? find("main .primary") : panel;
  const next = focused.isConnected ? focused : heir;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
