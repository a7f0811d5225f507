// A button that appears where a finger has just tapped rests first, so that a second tap does nothing unseen.

import { resting } from "../board/dom.js";

const CONTROLS = "button:not(#ring *), a[href]"; // the ring's cards never move, and are tapped in a race
const FINGER_PX = 24;
const LINGERS_MS = 2000; // on a slow line, the answer to the first tap comes late

/** A button that is drawn again is still the same one, so quick taps on it all count. */
const nameOf = (/** @type {HTMLElement} */ control) =>
  control.dataset.key ?? (control.id || control.ariaLabel || control.textContent);

/** @type {(x: number, y: number) => [HTMLElement, string][]} each with its name, and whether the point is on it or near */
const controlsAt = (x, y) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(CONTROLS))].flatMap((control) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    const away = width ? Math.max(left - x, x - right, top - y, y - bottom) : Infinity;
    const places = Object.entries({ on: 0, near: FINGER_PX }).filter(([, reach]) => away <= reach);
    return places.map(([place]) => /** @type {[HTMLElement, string]} */ ([control, `${place} ${nameOf(control)}`]));
  });

let tap = { x: 0, y: 0, seen: new Set([""]) };
let timer = 0;

const watcher = new MutationObserver(() => {
  for (const [control, placed] of controlsAt(tap.x, tap.y)) {
    if (!tap.seen.has(placed) && control.ariaDisabled !== "true") resting(control);
    tap.seen.add(placed);
  }
});

/** @param {PointerEvent} event */
function noteTheTap({ clientX: x, clientY: y }) {
  tap = { x, y, seen: new Set(controlsAt(x, y).map(([, placed]) => placed)) };
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "open", "class"] });
  clearTimeout(timer);
  timer = setTimeout(() => watcher.disconnect(), LINGERS_MS);
}

/** @param {MouseEvent} event */
function stopIfResting(event) {
  if (!(event.target instanceof Element && event.target.closest(':is(button, a)[aria-disabled="true"]'))) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", noteTheTap, true);
addEventListener("click", stopIfResting, true);
