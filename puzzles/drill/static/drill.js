// The drill: a set of puzzles in turn, then those that were missed. It goes on where it was after a reload.

import { recallData, rememberData } from "../../../pictures/board/memory.js";
import { byId, data, say } from "../../../pictures/board/page.js";
import { markingOf } from "./marks.js";
import { Quiz, clock, summary } from "./quiz.js";

const MEMORY = `drill:${data.set}`;
const ALL = data.puzzles.map((_, index) => index);

// `tries` has each puzzle's answers, of which the first is the one that scores. `queue` is what is left of this pass.
const fresh = () => ({ set: data.set, tries: ALL.map(() => []), queue: ALL, isAnswered: false, spent: 0, elapsed: 0 });

const quiz = new Quiz();
let run = recallData(MEMORY) ?? (history.state?.set === data.set ? history.state : fresh());

// In the history too, which outlasts a reload where storage is refused.
function keep(changes) {
  run = { ...run, ...changes };
  rememberData(MEMORY, run);
  history.replaceState(run, "");
}

function go(changes) {
  keep(changes);
  show();
}

function reveal(index, given, next, label) {
  const puzzle = data.puzzles[index];
  byId("progress").textContent = say("progress", { number: index + 1, total: ALL.length });
  quiz.reveal(puzzle, given, markingOf(puzzle, given), puzzle.solution, next, label);
}

function show() {
  const [index] = run.queue;
  if (index === undefined) return finish();
  if (run.isAnswered)
    return reveal(index, run.tries[index].at(-1), () => go({ queue: run.queue.slice(1), isAnswered: false }));
  const answer = (given) =>
    go({
      tries: run.tries.map((tries, at) => (at === index ? [...tries, given] : tries)),
      spent: run.spent + (run.tries[index].length ? 0 : quiz.elapsed),
      isAnswered: true,
      elapsed: 0,
    });
  byId("progress").textContent = say(run.tries[index].length ? "again_number" : "progress", {
    number: index + 1,
    total: ALL.length,
  });
  quiz.ask(data.puzzles[index], answer, run.elapsed);
}

function finish() {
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
  const restart = [say("restart"), () => confirm(say("restart_sure")) && go(fresh())];
  quiz.page(summary(score, missed), [
    restart,
    ...(unmended.length ? [[say("retry"), () => go({ queue: unmended })]] : []),
  ]);
}

// Another tab has gone on, and this one must not write over it.
addEventListener("storage", ({ key }) => {
  if (!key?.endsWith(MEMORY)) return;
  run = recallData(MEMORY) ?? run;
  show();
});
for (const event of ["pagehide", "visibilitychange"])
  addEventListener(event, () => run.queue.length && !run.isAnswered && keep({ elapsed: quiz.elapsed }));
show();
