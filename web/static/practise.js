// Practice alone. This browser remembers how the solver has done, and the server chooses each next puzzle by that.

import { html } from "../../pictures/board/dom.js";
import { Stored } from "../../pictures/page/memory.js";
import { byId, data, say } from "../../pictures/page/page.js";
import { markingOf } from "../../puzzles/drill/static/marks.js";
import { Quiz } from "../../puzzles/drill/static/quiz.js";
import { sentBox } from "./my-box.js";
import { request } from "./requests.js";

/**
 * @typedef {PuzzleWithAnswers & { puzzle: Tag, lang: string, box?: string }} Puzzle
 * @typedef {{ past: object[], right: number, total: number, kind: string, puzzle: Puzzle, given: string }} Solver
 */

const BOX = JSON.stringify(sentBox().box); // a puzzle from another box is not gone on with
const REMEMBERED = 100; // results
/** @type {Solver} */
const FRESH = { past: [], right: 0, total: 0, kind: "", puzzle: null, given: null };

const quiz = new Quiz(byId("quiz"));
const stored = new Stored(`practice:${data.game}`, FRESH);
let solver = { ...FRESH, ...stored.value };
/** @type {Promise<Reply<Puzzle>>} */
let coming = null;

/** @param {(solver: Solver) => Partial<Solver>} change */
const keep = (change) => (solver = stored.update((now) => ({ ...FRESH, ...now, ...change({ ...FRESH, ...now }) })));

const fetchNext = () =>
  request("/api/puzzles", { body: { game: data.game, kind: solver.kind, past: solver.past, ...sentBox() } });

/** @returns {Promise<void>} */
async function next() {
  const asked = (coming ??= fetchNext());
  quiz.page([html("p", {}, say("making"))]);
  const puzzle = await asked;
  if (asked !== coming) return;
  coming = null;
  if (puzzle.errors)
    return quiz.page([html("p", { class: "problem" }, puzzle.errors[0].message)], [[say("try_again"), next]]);
  keep(() => ({ puzzle: /** @type {Puzzle} */ ({ ...puzzle, lang: data.lang, box: BOX }), given: null }));
  show();
}

/** @param {string} given */
function answer(given) {
  const { puzzle } = solver;
  const [{ right }, { id, kind, level, themes }] = [markingOf(puzzle, given), puzzle.puzzle];
  keep((now) => {
    if (now.given && now.puzzle?.puzzle.id === id) return {}; // another tab has answered it
    const past = [...now.past, { kind, level, themes, right }].slice(-REMEMBERED);
    return { puzzle, given, past, right: now.right + Number(right), total: now.total + 1 };
  });
  coming = fetchNext(); // while the explanation is being read
  show();
}

function show() {
  const { puzzle, given } = solver;
  if (given) quiz.reveal(puzzle, given, markingOf(puzzle, given), puzzle.solution, next);
  else quiz.ask(puzzle, answer);
  byId("progress").textContent = solver.total ? say("tally", { right: solver.right, total: solver.total }) : "";
}

/** @param {Partial<Solver>} changes */
function startOver(changes) {
  keep(() => ({ ...changes, puzzle: null }));
  [coming, byId("kind").value] = [null, solver.kind];
  next();
}

byId("kind").value = solver.kind;
byId("kind").onchange = () => startOver({ kind: byId("kind").value });
byId("forget").onclick = () => confirm(say("forget_sure")) && startOver(FRESH);
if (solver.puzzle?.lang === data.lang && solver.puzzle.box === BOX) show();
else next();
