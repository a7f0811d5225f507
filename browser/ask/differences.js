// What a change would do to my box and my tables, in words.

import { readTile } from "../board/scene.js";
import { data, kit, listed, say } from "../shared/page.js";
import { readingOf } from "../shared/rulings.js";
import { isSame } from "../shared/same.js";

/** @type {(some: string[], others: string[]) => string} the tiles of the first that the second lacks */
function beyond(some, others) {
  const left = [...others];
  const extra = some.filter((tile) => !left.includes(tile) || !left.splice(left.indexOf(tile), 1));
  return listed(extra.map((tile) => kit.nameOf(readTile(tile))));
}

/** @type {(before: Box, after: Box) => (string | false)[]} */
function ofTheBox(before, after) {
  const [had, has] = [before, after].map(({ tiles }) => Object.values(tiles));
  const numbers = Object.entries(data.numbers).map(([key, { name, book }]) => {
    const [was, now] = [before, after].map((box) => box.house_rules?.[key] ?? book);
    return was !== now && say("number_changes", { name, was, now });
  });
  const readings = Object.entries(data.rulings).map(([key, { question, readings }]) => {
    const [was, now] = [before, after].map((box) => box.rulings?.[key]);
    const meaning =
      now === undefined ? say("left_open") : (readings[readingOf(key, now)]?.meaning ?? say("other_reach"));
    return !isSame(was, now) && `${question} ${meaning}`;
  });
  const colours = listed(Object.keys(after.stacks).map((colour) => kit.paintOf(colour).name));
  return [
    beyond(had, has) && say("tiles_change", { going: beyond(had, has), coming: beyond(has, had) }),
    !isSame(before.stacks, after.stacks) && say("stacks_change", { colours }),
    !isSame(before.deck, after.deck) && say("cards_change"),
    !isSame(before.black, after.black) && say("labs_change"),
    ...numbers,
    ...readings,
  ];
}

/** @type {(before: ParkTable, after: ParkTable) => (string | false)[]} */
function ofThePark({ tiles = {}, ...before }, { tiles: next = {}, ...after }) {
  const moved = Object.keys(tiles).filter((cell) => tiles[cell] !== next[cell]).length;
  const pieces = Object.values({ ...before.pieces, ...before.queues }).flat().length;
  const isLost = (pieces > 0 || Boolean(before.players)) && !isSame(before, after);
  return [moved > 0 && say("layout_goes", { n: moved }), isLost && say("pieces_go", { n: pieces })];
}

/** @type {(before: RingTable, after: RingTable) => (string | false)[]} */
function ofTheRing(before, after) {
  if (!isSame(before.ring, after.ring)) return [before.ring.length > 0 && say("ring_goes", { n: before.ring.length })];
  return [Object.keys(before.black ?? {}).some((lab) => before.black[lab] !== after.black?.[lab]) && say("labs_go")];
}

/**
 * Filling an empty table is no loss, and is not told.
 * @type {(before: Mine, after: Mine) => string[]}
 */
export const differences = (before, after) =>
  [
    ...ofTheBox(before.box ?? data.box, after.box ?? data.box),
    ...ofThePark(before.trampoline, after.trampoline),
    ...ofTheRing(before["panic-lab"], after["panic-lab"]),
  ]
    .filter(Boolean)
    .map(String);
