// Looks an answer up among the markings that came with its puzzle.

import { digits } from "../shared/page.js";

/** @type {(puzzle: PuzzleWithAnswers, given: string) => Marking} */
export function markingOf({ marks, markings, slips, rightNumbers }, given) {
  if (given in marks) return markings[marks[given]];
  const numbers = given.split(" ").slice(0, slips.length).map(Number);
  const field = numbers.findIndex((number, at) => number !== rightNumbers[at]);
  const marking = markings[slips[field][numbers[field]] ?? slips[field].other];
  return { ...marking, reason: marking.reason.replace("{n}", digits(numbers[field])) };
}
