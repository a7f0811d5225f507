// The family's own box, which this browser remembers. Until they give one, it is the server's.

import { Stored } from "../../pictures/page/memory.js";
import { data } from "../../pictures/page/page.js";

/** @type {Stored<Box>} */
const stored = new Stored("box", null);
/** @type {Stored<Record<Spot, string>>} how its tiles lie on their table */
export const layout = new Stored("tiles", {});

export const myBox = () => stored.value ?? data.box;

// For the body of a request.
export const sentBox = () => (stored.value ? { box: stored.value } : {});

/**
 * Its house rules for one game.
 * @param {string} game
 */
export const houseRules = (game) =>
  Object.fromEntries(Object.entries(myBox().house_rules ?? {}).filter(([name]) => data.numbers[name].game === game));

/**
 * The positions that Ask remembers take up its rules, and tiles that it lacks leave the table.
 * @param {(box: Box) => Box | null} change null forgets it
 */
export function changeBox(change) {
  stored.update(() => {
    const next = change(myBox());
    return next && { tiles: data.box.tiles, stacks: data.box.stacks, ...next };
  });
  const { tiles, rulings = {} } = myBox();
  /** @param {Record<Spot, string>} laid */
  const kept = (laid = {}) =>
    Object.fromEntries(Object.entries(laid).filter(([, tile]) => Object.values(tiles).includes(tile)));
  layout.update(kept);
  new Stored("ask:panic-lab", null).update((ring) => ring && { ...ring, house_rules: houseRules("panic-lab") });
  new Stored("ask:trampoline", null).update(
    (park) => park && { ...park, tiles: kept(park.tiles), rulings, house_rules: houseRules("trampoline") },
  );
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
