// The readings of Trampoline Park's open questions, as choices.

import { byId, data } from "./page.js";
import { isSame } from "./same.js";

/**
 * -1 for one that has no name, such as a table of distances of one's own.
 * @type {(ruling: string, value: unknown) => number}
 */
export const readingOf = (ruling, value) =>
  data.rulings[ruling].readings.findIndex((reading) => isSame(reading.value, value));

export function chosenRulings() {
  const chosen = [...byId("readings").querySelectorAll("input")].filter(({ checked }) => checked);
  return Object.fromEntries(chosen.map(({ name, value }) => [name, data.rulings[name].readings[Number(value)].value]));
}

/** @param {Rulings} rulings */
export function showRulings(rulings) {
  for (const choice of byId("readings").querySelectorAll("input"))
    choice.checked = choice.name in rulings && readingOf(choice.name, rulings[choice.name]) === Number(choice.value);
}
