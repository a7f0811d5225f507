// The family's own box, which this browser remembers: its rules, its readings, and its set of tiles and pieces.
// Until they give one, it is the server's.

import { Stored } from "./memory.js";
import { data } from "./page.js";

/** @type {Stored<Box>} */
export const storedBox = new Stored("box", null);

export const myBox = () => storedBox.value ?? data.box;

// For the body of a request.
export const sentBox = () => (storedBox.value ? { box: storedBox.value } : {});

/** @param {(box: Box) => Partial<Box>} changes */
export const changeBox = (changes) => storedBox.update(() => ({ ...myBox(), ...changes(myBox()) }));

/** @type {(game: string, box?: Box) => HouseRules} those of one game */
export const houseRules = (game, box = myBox()) =>
  Object.fromEntries(Object.entries(box.house_rules ?? {}).filter(([name]) => data.numbers[name].game === game));

/** @type {(game: string, box?: Box) => Rules} as a position has them */
export const rulesOf = (game, box = myBox()) => ({
  house_rules: houseRules(game, box),
  ...(game === "trampoline" && { rulings: box.rulings ?? {} }),
});

/** @type {(game: string, box: Box, rules: Rules) => Box} with a position's, in place of its own for that game */
export function withRules(game, box, { house_rules, rulings }) {
  const others = Object.entries(box.house_rules ?? {}).filter(([name]) => data.numbers[name].game !== game);
  const ruled = { ...box, house_rules: { ...Object.fromEntries(others), ...house_rules } };
  return game === "trampoline" ? { ...ruled, rulings: rulings ?? {} } : ruled;
}

/**
 * The colours in play, and as many more of the box's as there are shapes for. Ours keep their shapes, and the others
 * take those that are left, in the server's order.
 * @param {string[]} [inPlay]
 * @returns {Shapes}
 */
export function shapesOf(inPlay = []) {
  const own = Object.keys(myBox().stacks);
  const kept = [...new Set([...inPlay, ...own])].slice(0, Object.keys(data.shapes).length);
  const colours = [...new Set([...own, ...inPlay])].filter((colour) => kept.includes(colour));
  const spare = Object.entries(data.shapes).flatMap(([colour, shape]) => (colours.includes(colour) ? [] : [shape]));
  const others = colours.filter((colour) => !(colour in data.shapes)).sort();
  return Object.fromEntries(colours.map((colour) => [colour, data.shapes[colour] ?? spare[others.indexOf(colour)]]));
}
