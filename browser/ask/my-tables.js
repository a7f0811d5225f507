// What lies on the family's table in each game. It holds no rule, and no tile of its own: it says where each of the box's lies.

import { Stored } from "../shared/memory.js";
import { data } from "../shared/page.js";
import { myBox, storedBox } from "../shared/my-box.js";

/** @type {Stored<RingTable>} */
const ring = new Stored("table:panic-lab", { ring: [], black: {} });
/** @type {Stored<ParkTable>} a cell has its tile's place in the box, or else the name of one that the box lacks */
const park = new Stored("table:trampoline", null);

/** @type {(tiles: Record<Spot, string>, box: Box) => Record<Spot, string>} */
function asPlacesIn(tiles, box) {
  const left = Object.entries(box.tiles);
  /** @param {string} name */
  const placeOf = (name) => {
    const at = left.findIndex(([, tile]) => tile === name);
    return at < 0 ? name : left.splice(at, 1)[0][0];
  };
  return Object.fromEntries(Object.entries(tiles).map(([cell, name]) => [cell, placeOf(name)]));
}

/** @returns {Mine} with each tile by its name */
export function mine() {
  const box = myBox();
  const table = park.value ?? { tiles: onlyThoseOf(data.laid, box) };
  const tiles = Object.entries(table.tiles ?? {}).map(([cell, place]) => [cell, box.tiles[place] ?? place]);
  return { box: storedBox.value, "panic-lab": ring.value, trampoline: { ...table, tiles: Object.fromEntries(tiles) } };
}

/** @param {(now: Mine) => Partial<Mine>} changes */
export function changeMine(changes) {
  const changed = changes(mine());
  const { box, "panic-lab": itsRing, trampoline } = { ...mine(), ...changed };
  if ("box" in changed) storedBox.update(() => box);
  if (changed["panic-lab"]) ring.update(() => itsRing);
  if (changed.trampoline || "box" in changed)
    park.update(() => ({ ...trampoline, tiles: asPlacesIn(trampoline.tiles ?? {}, myBox()) }));
}

/** @type {(tiles: Record<Spot, string>, box: Box) => Record<Spot, string>} without those that the box lacks */
export const onlyThoseOf = (tiles, box) =>
  Object.fromEntries(Object.entries(tiles ?? {}).filter(([, tile]) => Object.values(box.tiles).includes(tile)));

/**
 * Whenever they may have been changed elsewhere: in another tab, or before Back was pressed.
 * @param {() => void} show
 */
export function followMine(show) {
  addEventListener("storage", ({ key }) => (key === null || /:(box|table:|undo)/.test(key)) && show());
  addEventListener("pageshow", ({ persisted }) => persisted && show());
}
