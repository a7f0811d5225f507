// The readings of Trampoline Park's open questions, as choices.

import { byId, data } from "./page.js";
import { isSame } from "./same.js";

/**
 * -1 for one that has no name, such as a table of distances of one's own.
 * @type {(ruling: string, value: unknown) => number}
 */
export const readingOf = (ruling, value) =>
  data.rulings[ruling].readings.findIndex((reading) => isSame(reading.value, value));

/** @type {(choice: HTMLInputElement) => [string, unknown]} */
const entryOf = ({ name, value }) => [name, data.rulings[name].readings[Number(value)].value];

export function chosenRulings() {
  const chosen = [...byId("readings").querySelectorAll("input")].filter(({ checked }) => checked);
  return Object.fromEntries(chosen.map(entryOf));
}

/** @param {(chosen: Rulings) => void} act is given the one reading that was just chosen */
export function onReadingChosen(act) {
  byId("readings").onchange = ({ target }) =>
    act(Object.fromEntries([entryOf(/** @type {HTMLInputElement} */ (target))]));
}

/** @param {Rulings} rulings */
export function showRulings(rulings) {
  for (const choice of byId("readings").querySelectorAll("input"))
    choice.checked = choice.name in rulings && readingOf(choice.name, rulings[choice.name]) === Number(choice.value);
}
