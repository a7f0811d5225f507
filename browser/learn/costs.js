// What a sprinter's times say. Paths differ in length, vents and rooms, so like is compared with like: each time is
// fitted as a sum of what its path met, and nothing is said that the scatter could have made.

const [ENOUGH, ENOUGH_OF_EACH, ENOUGH_IN_A_DAY] = [30, 5, 8];
const SURE = 2.6; // standard errors, which chance passes about once in a hundred times
const [LEAST_COST_MS, NO_COST] = [150, 0.15]; // the second is a share of the usual time
const SLOWEST = 4; // times the usual; a longer time is a pause

/** @param {number[]} numbers */
export function median(numbers) {
  const [sorted, middle] = [[...numbers].sort((one, other) => one - other), (numbers.length - 1) / 2];
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** @type {(one: number[], other: number[]) => number} */
const dot = (one, other) => one.reduce((sum, each, at) => sum + each * other[at], 0);

/**
 * By Gauss and Jordan. The matrix is positive definite, so no rows need swapping.
 * @param {number[][]} matrix
 */
function inverse(matrix) {
  const rows = matrix.map((row, at) => [...row, ...row.map((_, column) => Number(column === at))]);
  rows.forEach((_, at) => {
    const pivot = rows[at].map((each) => each / rows[at][at]);
    rows.forEach(
      (row, other) => (rows[other] = other === at ? pivot : row.map((each, to) => each - row[at] * pivot[to])),
    );
  });
  return rows.map((row) => row.slice(matrix.length));
}

/**
 * An answer from before the counts were kept has only its kind of path. One with both tells nothing of either alone.
 * @type {(answer: Timed, isCounted: boolean) => number[]}
 */
const termsOf = ({ path, met }, isCounted) =>
  isCounted ? [1, met[1], met[2], met[0]] : [1, ...["vent", "room", "both"].map((each) => Number(path === each))];

/**
 * Least squares, with errors that allow for long paths scattering more. Null until there are enough right answers.
 * @param {Run[]} runs
 */
function fitted(runs) {
  const right = runs.flatMap(({ answers }) => answers.filter((each) => each.right));
  const counted = right.filter(({ met }) => met);
  const isCounted = counted.length >= Math.min(right.length, 2 * ENOUGH);
  const answers = isCounted ? counted : right;
  if (answers.length < ENOUGH) return null;
  const usual = median(answers.map(({ ms }) => ms));
  const [rows, times] = [
    answers.map((each) => termsOf(each, isCounted)),
    answers.map(({ ms }) => Math.min(ms, SLOWEST * usual)),
  ];
  const columns = rows[0].map((_, at) => rows.map((row) => row[at]));
  // A little is added, for a game that has no vents or no rooms.
  const undone = inverse(
    columns.map((one, at) => columns.map((other, to) => dot(one, other) + (at === to ? 1e-6 : 0))),
  );
  const shares = undone.map((line) => rows.map((row) => dot(line, row))); // of each time in each term
  const terms = shares.map((each) => dot(each, times));
  const misses = rows.map(
    (row, at) =>
      (times[at] - dot(row, terms)) /
      (1 -
        dot(
          row,
          shares.map((each) => each[at]),
        ) +
        1e-6),
  );
  return {
    usual,
    /** @param {Timed} answer */
    expected: (answer) => (isCounted && !answer.met ? 0 : dot(termsOf(answer, isCounted), terms)),
    /** @param {number} at */
    term: (at) => ({
      ms: terms[at],
      error: Math.hypot(...shares[at].map((share, row) => share * misses[row])),
      seen: Math.min(...[true, false].map((has) => columns[at].filter((n) => n > 0 === has).length)),
    }),
  };
}

/**
 * What one vent and one room add, in milliseconds: 0 if it is surely next to nothing, and null if that cannot be told.
 * @type {(runs: Run[]) => Record<string, number | null>}
 */
export function costs(runs) {
  const fit = fitted(runs);
  /** @param {number} at */
  const costOf = (at) => {
    const { ms, error, seen } = fit.term(at);
    if (seen < ENOUGH_OF_EACH) return null;
    if (ms > Math.max(SURE * error, LEAST_COST_MS)) return ms;
    return ms + SURE * error < NO_COST * fit.usual ? 0 : null;
  };
  return fit ? { vent: costOf(1), room: costOf(2) } : {};
}

/**
 * For each day's runs, the time that a usual path took then; or null, if there are too few answers to say.
 * @type {(days: Run[][]) => (number | null)[]}
 */
export function paces(days) {
  const fit = fitted(days.flat());
  return days.map((runs) => {
    const answers = runs.flatMap((run) => run.answers).filter((each) => each.right && fit?.expected(each) > 0);
    return answers.length < ENOUGH_IN_A_DAY
      ? null
      : fit.usual * median(answers.map((each) => each.ms / fit.expected(each)));
  });
}
