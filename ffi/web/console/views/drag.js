// Dragging by pointer events, which unlike HTML's drag and drop also work by touch.

import { h } from "../dom.js";
import { face } from "./controls.js";

/** @import { Recruit, Square } from "../ops.js" */

/** A press that travels fewer pixels than this is a click. */
const THRESHOLD = 6;

/** @param {PointerEvent} event */
function cellUnder({ clientX, clientY }) {
  const cell = document.elementFromPoint(clientX, clientY)?.closest(".cell");
  return cell instanceof HTMLElement ? cell : undefined;
}

/**
 * Follows a press with a ghost of `piece`, and calls `drop` if it is let go over the map.
 *
 * @param {PointerEvent} press
 * @param {Recruit} piece
 * @param {(square: Square) => void} drop
 */
export function drag(press, piece, drop) {
  if (press.button !== 0 || !press.isPrimary) return;
  const ghost = h("div", { class: "ghost" }, face(piece));
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {HTMLElement | undefined} */
  let hovered;

  /** @param {PointerEvent} event */
  const follow = (event) => {
    const travelled = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (event.pointerId !== press.pointerId || (!ghost.isConnected && travelled < THRESHOLD))
      return;
    if (!ghost.isConnected) document.body.append(ghost);
    ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
    hovered?.classList.remove("hovered");
    hovered = cellUnder(event);
    hovered?.classList.add("hovered");
  };
  const cancel = () => {
    listening.abort();
    ghost.remove();
    hovered?.classList.remove("hovered");
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== press.pointerId) return;
    const cell = ghost.isConnected ? cellUnder(event) : undefined;
    cancel();
    if (cell && cell !== press.target)
      drop({ x: Number(cell.dataset.x), y: Number(cell.dataset.y) });
  };
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", cancel, { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && cancel(), { signal });
}
