// A pupil's page: a name, and then the class's puzzles in turn. The server marks them.

import { html } from "../../pictures/board/dom.js";
import { byId, data, say } from "../../pictures/page/page.js";
import { Quiz, summary } from "../../puzzles/drill/static/quiz.js";
import { fieldsOf, nameForm } from "./forms.js";
import { carriedKey, holdKey, storedKey } from "./keys.js";
import { request } from "./requests.js";

const [CLASS, HOLDER] = [`/api/classes/${data.class_id}`, `pupil:${data.class_id}`];

const quiz = new Quiz(byId("quiz"));
/** @type {Pupil} */
let pupil = null;

/** @type {(id: string) => Promise<Reply<PuzzleView>>} */
const viewOf = (id) => request(`${CLASS}/puzzles/${id}`, { key: pupil.key });
/** @type {(puzzle: string, answer: string) => Promise<Reply<Marked>>} */
const mark = (puzzle, answer) => request(`${CLASS}/answers`, { key: pupil.key, body: { puzzle, answer } });
/** @param {string} id */
const numberOf = (id) => pupil.puzzles.findIndex(({ puzzle }) => puzzle.id === id) + 1;

/** @type {(reply: Reply, again?: () => void) => void} */
function fail({ errors, status }, again) {
  if (status === 403) return quiz.page([html("p", {}, say("deleted"))], [[say("start"), signOut]]);
  quiz.page([html("p", { class: "problem" }, errors[0].message)], [[say("try_again"), again]]);
}

/** @returns {Promise<void>} */
async function next() {
  const { id } =
    pupil.puzzles.map(({ puzzle }) => puzzle).find(({ id }) => !pupil.answers.some(({ puzzle }) => puzzle === id)) ??
    {};
  if (!id) return finish();
  const view = await viewOf(id);
  if (view.errors) return fail(view, next);
  quiz.ask(view, async (answer) => {
    const marked = await mark(id, answer);
    if (marked.errors) return marked.status === 403 ? fail(marked) : marked.errors[0].message;
    pupil.answers.push({ puzzle: id, answer, right: marked.right, mistake: marked.mistake, name: view.name });
    reveal(view, answer, marked, marked.counted ? next : () => resume(pupil.key));
  });
  byId("progress").textContent = say("progress", { number: numberOf(id), total: pupil.puzzles.length });
}

/** @type {(view: PuzzleView, answer: string, marked: Marked, then: () => void, label?: string) => void} */
function reveal(view, answer, marked, then, label) {
  quiz.reveal(view, answer, { ...marked, reason: marked.slip }, marked.solution, then, label);
}

/** @param {Attempt} attempt */
async function lookAt({ puzzle, answer }) {
  const [view, marked] = await Promise.all([viewOf(puzzle), mark(puzzle, answer)]);
  const failed = [view, marked].find(({ errors }) => errors);
  if (failed) fail(failed, finish);
  else reveal(view, answer, marked, finish, say("to_summary"));
}

function finish() {
  const wrong = pupil.answers.filter(({ right }) => !right);
  const missed = wrong.map((each) => ({ ...each, number: numberOf(each.puzzle), look: () => lookAt(each) }));
  const score = say("tally", { right: pupil.answers.length - wrong.length, total: pupil.answers.length });
  quiz.page(summary(score, missed), [[say("look_for_more"), () => resume(pupil.key)]]);
}

/** @param {Pupil} joined */
function begin(joined) {
  pupil = joined;
  holdKey(HOLDER, pupil.key);
  [byId("join").hidden, byId("not-me").hidden] = [true, false];
  byId("not-me").textContent = say("not_me", { name: pupil.name });
  next();
}

/** @param {string} key */
async function resume(key) {
  const found = await request(`${CLASS}/pupils?brief`, { key });
  if (found.errors) fail(found, () => resume(key));
  else begin(found);
}

function signOut() {
  holdKey(HOLDER, null);
  location.reload();
}

nameForm(byId("join"), `${CLASS}/pupils?brief`, () => ({}), begin);
fieldsOf(byId("join")).name.value = ""; // a classroom's devices are shared
byId("not-me").onclick = () => confirm(say("not_me_sure")) && signOut();
const key = carriedKey() ?? storedKey(HOLDER);
if (key) resume(key);
else byId("join").hidden = false;
