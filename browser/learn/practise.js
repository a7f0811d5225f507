// Practice alone. This browser remembers how the solver has done, and the referee chooses each next puzzle by that.

import { button, html } from "../board/dom.js";
import { Stored } from "../shared/memory.js";
import { byId, data, listed, say } from "../shared/page.js";
import { markingOf } from "../quiz/marks.js";
import { Quiz } from "../quiz/quiz.js";
import { sentBox } from "../shared/my-box.js";
import { request } from "../shared/requests.js";

/**
 * A puzzle that `isAgain` was missed before, and does not count.
 * @typedef {Posed & { lang: string, box?: string, isAgain?: boolean }} Puzzle
 * @typedef {{ past: (Omit<Tag, "id"> & { right: boolean })[], right: number, total: number, kind: string,
 *   puzzle: Puzzle, given: string, missed: Posed["document"][] }} Solver
 */

const BOX = JSON.stringify(sentBox().box); // a puzzle from another box is not gone on with
const [REMEMBERED, MISSED] = [100, 20]; // results; puzzles
/** @type {Solver} */
const FRESH = { past: [], right: 0, total: 0, kind: "", puzzle: null, given: null, missed: [] };

const quiz = new Quiz(byId("quiz"));
const stored = new Stored(`practice:${data.game}`, FRESH);
let solver = { ...FRESH, ...stored.value };
/** @type {Promise<Reply<Posed>>} */
let coming = null;

/** @param {(solver: Solver) => Partial<Solver>} change */
const keep = (change) => (solver = stored.update((now) => ({ ...FRESH, ...now, ...change({ ...FRESH, ...now }) })));

/**
 * That one, or else the next.
 * @param {Posed["document"]} [document]
 */
const fetchPuzzle = (document) =>
  request("/api/puzzles", { body: { game: data.game, kind: solver.kind, past: solver.past, document, ...sentBox() } });

/** @type {(asked: Promise<Reply<Posed>>, how?: { isAgain?: boolean, given?: string }) => Promise<void>} */
async function take(asked, { isAgain = false, given = null } = {}) {
  coming = asked;
  quiz.page([html("p", {}, say("making"))]);
  const puzzle = await asked;
  if (asked !== coming) return;
  coming = null;
  if (puzzle.errors)
    return quiz.page([html("p", { class: "problem" }, puzzle.errors[0].message)], [[say("try_again"), next]]);
  keep(() => ({ puzzle: { ...puzzle, lang: data.lang, box: BOX, isAgain }, given }));
  show();
}

const next = () => take(coming ?? fetchPuzzle());
const nextMissed = () => (solver.missed.length ? take(fetchPuzzle(solver.missed[0]), { isAgain: true }) : next());

/** @param {string} given */
function answer(given) {
  const { puzzle } = solver;
  const [{ right }, { id, kind, level, themes }] = [markingOf(puzzle, given), puzzle.puzzle];
  keep((now) => {
    if (now.given && now.puzzle?.puzzle.id === id) return {}; // another tab has answered it
    const others = now.missed.filter((each) => each.puzzle.id !== id);
    const missed = right || !puzzle.document ? others : [...others, puzzle.document].slice(-MISSED);
    if (puzzle.isAgain) return { puzzle, given, missed };
    const past = [...now.past, { kind, level, themes, right }].slice(-REMEMBERED);
    return { puzzle, given, missed, past, right: now.right + Number(right), total: now.total + 1 };
  });
  coming = fetchPuzzle(); // while the explanation is being read
  show();
}

/** @param {Puzzle} puzzle */
function newsOf({ isAgain, name, puzzle: { kind, level } }) {
  if (isAgain) return say("missed_before");
  return level > solver.past.findLast((each) => each.kind === kind)?.level ? say("level_up", { name }) : "";
}

function show() {
  const { puzzle, given, missed, right, total } = solver;
  const marking = given && markingOf(puzzle, given);
  if (!given) quiz.ask(puzzle, answer, { news: newsOf(puzzle) });
  else quiz.reveal(puzzle, given, marking, puzzle.solution, puzzle.isAgain && marking.right ? nextMissed : next);
  const tally = total ? [say("tally", { right, total })] : [];
  byId("progress").textContent = listed([say("level", { n: puzzle.puzzle.level }), ...tally]);
  byId("missed").hidden = !missed.length;
  byId("missed").textContent = say("missed_again", { n: missed.length });
  if (given && missed.length && !puzzle.isAgain)
    byId("next").before(button(say("missed_short", { n: missed.length }), nextMissed, { id: "retry" }));
}

/** @param {Partial<Solver>} changes */
function startOver(changes) {
  keep(() => ({ ...changes, puzzle: null }));
  [coming, byId("kind").value] = [null, solver.kind];
  next();
}

byId("kind").value = solver.kind;
byId("kind").onchange = () => startOver({ kind: byId("kind").value });
byId("missed").onclick = nextMissed;
byId("forget").onclick = () => confirm(say("forget_sure")) && startOver(FRESH);
if (!solver.puzzle || solver.puzzle.box !== BOX) next();
else if (solver.puzzle.lang === data.lang || !solver.puzzle.document) show();
else take(fetchPuzzle(solver.puzzle.document), { isAgain: solver.puzzle.isAgain, given: solver.given });
