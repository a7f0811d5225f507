// Practice alone. This browser remembers how the solver has done, and the server chooses each next puzzle by that.

import { recallData, rememberData } from "../../pictures/board/memory.js";
import { byId, data, html, say } from "../../pictures/board/page.js";
import { markingOf } from "../../puzzles/drill/static/marks.js";
import { Quiz } from "../../puzzles/drill/static/quiz.js";
import { request } from "./requests.js";

const MEMORY = `practice:${data.game}`;
const REMEMBERED = 100; // results
const FRESH = { past: [], right: 0, total: 0, kind: "", puzzle: null, given: null };

const quiz = new Quiz();
let solver = { ...FRESH, ...recallData(MEMORY) };
let coming = null;

function keep(changes) {
  solver = { ...solver, ...changes };
  rememberData(MEMORY, solver);
}

const fetchNext = () => request("/api/puzzles", { body: { game: data.game, kind: solver.kind, past: solver.past } });

async function next() {
  const asked = (coming ??= fetchNext());
  quiz.page([html("p", {}, say("making"))]);
  const puzzle = await asked;
  if (asked !== coming) return;
  coming = null;
  if (puzzle.errors)
    return quiz.page([html("p", { class: "problem" }, puzzle.errors[0].message)], [[say("try_again"), next]]);
  keep({ puzzle: { ...puzzle, lang: data.lang }, given: null });
  show();
}

function answer(given) {
  const [{ right }, { kind, level, themes }] = [markingOf(solver.puzzle, given), solver.puzzle.puzzle];
  const past = [...solver.past, { kind, level, themes, right }].slice(-REMEMBERED);
  keep({ given, past, right: solver.right + right, total: solver.total + 1 });
  coming = fetchNext(); // while the explanation is being read
  show();
}

function show() {
  const { puzzle, given } = solver;
  if (given) quiz.reveal(puzzle, given, markingOf(puzzle, given), puzzle.solution, next);
  else quiz.ask(puzzle, answer);
  byId("progress").textContent = solver.total ? say("tally", { right: solver.right, total: solver.total }) : "";
}

function startOver(changes) {
  keep({ ...changes, puzzle: null });
  [coming, byId("kind").value] = [null, solver.kind];
  next();
}

byId("kind").value = solver.kind;
byId("kind").onchange = ({ target }) => startOver({ kind: target.value });
byId("forget").onclick = () => confirm(say("forget_sure")) && startOver(FRESH);
if (solver.puzzle?.lang === data.lang) show();
else next();
