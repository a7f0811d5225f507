// A drill's set of puzzles in turn, then those that were missed. It goes on where it was after a reload.

import { Stored } from "../shared/memory.js";
import { byId, data, say } from "../shared/page.js";
import { markingOf } from "./marks.js";
import { Quiz, clock, summary } from "./quiz.js";

const ALL = (data.puzzles ?? []).map((_, index) => index);

/**
 * `tries` has each puzzle's answers, of which the first is the one that scores. `queue` is what is left of this pass.
 * @typedef {{ set: string, tries: string[][], queue: number[], isAnswered: boolean, spent: number, elapsed: number }} Run
 * @returns {Run}
 */
const fresh = () => ({
  set: data.set,
  tries: ALL.map(() => /** @type {string[]} */ ([])),
  queue: ALL,
  isAnswered: false,
  spent: 0,
  elapsed: 0,
});

/** @type {Quiz} */
let quiz = null;
/** @type {Stored<Run>} */
const stored = new Stored(`drill:${data.set}`, history.state?.set === data.set ? history.state : fresh());

/**
 * In the history too, which outlasts a reload where storage is refused.
 * @param {(run: Run) => Partial<Run>} change
 */
const keep = (change) =>
  history.replaceState(
    stored.update((run) => ({ ...run, ...change(run) })),
    "",
  );

/** @param {(run: Run) => Partial<Run>} change */
function go(change) {
  keep(change);
  show();
}

/** @type {(index: number, given: string, next: () => void, label?: string) => void} */
function reveal(index, given, next, label) {
  const puzzle = data.puzzles[index];
  byId("progress").textContent = say("progress", { number: index + 1, total: ALL.length });
  quiz.reveal(puzzle, given, markingOf(puzzle, given), puzzle.solution, next, label);
}

/** @returns {void} */
function show() {
  const run = stored.value;
  const [index] = run.queue;
  if (index === undefined) return finish();
  if (run.isAnswered)
    return reveal(index, run.tries[index].at(-1), () =>
      go(({ queue }) => ({ queue: queue.filter((each) => each !== index), isAnswered: false })),
    );
  /** @param {string} given */
  const answer = (given) =>
    go(({ tries, spent, queue, isAnswered }) => ({
      tries: tries.map((each, at) => (at === index ? [...each, given] : each)),
      spent: spent + (tries[index].length ? 0 : quiz.elapsed),
      isAnswered: isAnswered || queue[0] === index,
      elapsed: 0,
    }));
  byId("progress").textContent = say(run.tries[index].length ? "again_number" : "progress", {
    number: index + 1,
    total: ALL.length,
  });
  quiz.ask(data.puzzles[index], answer, { elapsed: run.elapsed });
}

function finish() {
  const run = stored.value;
  const missed = ALL.flatMap((index) => {
    const [puzzle, tries] = [data.puzzles[index], run.tries[index]];
    const { right, mistake } = markingOf(puzzle, tries[0]);
    const [isMended, look] = [
      markingOf(puzzle, tries.at(-1)).right,
      () => reveal(index, tries[0], finish, say("to_summary")),
    ];
    return right ? [] : [{ number: index + 1, name: puzzle.name, mistake, isMended, look }];
  });
  const unmended = missed.filter(({ isMended }) => !isMended).map(({ number }) => number - 1);
  const score = say("score", { right: ALL.length - missed.length, total: ALL.length, time: clock(run.spent) });
  /** @type {Action} */
  const restart = [say("restart"), () => confirm(say("restart_sure")) && go(fresh)];
  /** @type {Action} */
  const retry = [say("retry"), () => go(() => ({ queue: unmended }))];
  quiz.page(summary(score, missed), unmended.length ? [restart, retry] : [restart]);
}

export function runTheSet() {
  quiz = new Quiz(byId("quiz"));
  addEventListener("storage", ({ key }) => key?.endsWith(stored.name) && show()); // another tab has gone on
  for (const event of ["pagehide", "visibilitychange"])
    addEventListener(event, () =>
      keep(({ queue, isAnswered }) => (queue.length && !isAnswered ? { elapsed: quiz.elapsed } : {})),
    );
  show();
}
