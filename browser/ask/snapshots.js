// A snapshot is a table with the rules that it was played by: what a link or a file holds. Anyone may have written it.

import { readPiece, readTile } from "../board/scene.js";
import { data, kit } from "../shared/page.js";
import { rulesOf } from "../shared/my-box.js";

export const WAYS = ["anticlockwise", "clockwise"];

/** @type {Record<string, string[]>} */
const KEYS = {
  "panic-lab": ["ring", "black", "isLaid", "warnings"],
  trampoline: ["tiles", "pieces", "queues", "stacks", "players", "starter", "turn", "referee"],
};

/** @type {(game: string, snapshot: Snapshot) => any} without its rules */
export const tableOf = (game, snapshot) =>
  Object.fromEntries(
    Object.entries(snapshot).filter(([key, value]) => KEYS[game].includes(key) && value !== undefined),
  );

/** @type {(game: string, snapshot: Snapshot) => Rules} a rule that it leaves out is the book's */
export const rulesIn = (game, { house_rules, rulings }) => ({
  house_rules: house_rules ?? {},
  ...(game === "trampoline" && { rulings: rulings ?? {} }),
});

/** @type {(game: string, mine: Mine) => Snapshot} */
export const snapshotOf = (game, mine) => ({ ...mine[game], ...rulesOf(game, mine.box ?? data.box) });

/** @type {(value: any, isOne: (each: any, key: string) => unknown) => boolean} */
const isMappingOf = (value, isOne) =>
  value === undefined ||
  (value?.constructor === Object && Object.entries(value).every(([key, each]) => isOne(each, key)));
/** @type {(value: any, isOne: (each: any) => unknown) => boolean} */
const isListOf = (value, isOne) => value === undefined || (Array.isArray(value) && value.every(isOne));
/** @param {any} text */
const isPiece = (text) => typeof text === "string" && /^\w+ \d+$/.test(text) && kit.paintOf(readPiece(text).colour);
/** @param {any} text */
const isTile = (text) => typeof text === "string" && kit.paintOf(readTile(text).colour);

/**
 * Whether a page can show it as it is. Whether it is possible is the referee's affair.
 * @type {(game: string, snapshot: any) => boolean}
 */
export function canBeShown(game, snapshot) {
  if (snapshot?.constructor !== Object) return false;
  const { ring, black, warnings, tiles, pieces, queues, players, rulings, house_rules } = snapshot;
  const ofTheGame =
    game === "panic-lab"
      ? [
          Array.isArray(ring) && ring.every((card) => data.cards.includes(card)),
          isMappingOf(black, (way) => WAYS.includes(way)),
          isListOf(warnings, (each) => typeof each === "string"),
        ]
      : [
          isMappingOf(tiles, (tile, cell) => isTile(tile) && kit.places.cells.includes(cell)),
          [pieces, queues].every((piles) => isMappingOf(piles, (pile) => pile && isListOf(pile, isPiece))),
          isListOf(players, (player) => kit.paintOf(player?.colour)),
          isMappingOf(rulings, (_, name) => name in data.rulings),
        ];
  const isOfTheGame = (/** @type {unknown} */ n, /** @type {string} */ name) =>
    Number.isInteger(n) && data.numbers[name]?.game === game;
  return ofTheGame.every(Boolean) && isMappingOf(house_rules, isOfTheGame);
}
