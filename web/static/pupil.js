// A pupil's page: a name or a code, and then the class's puzzles in turn. The server marks them.

import { button, html, line } from "../../pictures/board/dom.js";
import { Stored } from "../../pictures/page/memory.js";
import { byId, data, digits, say } from "../../pictures/page/page.js";
import { draft } from "../../puzzles/drill/static/in-a-park.js";
import { Quiz, summary } from "../../puzzles/drill/static/quiz.js";
import { fieldsOf, nameForm } from "./forms.js";
import { carriedKey, holdKey, storedKey } from "./keys.js";
import { request } from "./requests.js";

const [CLASS, HOLDER] = [`/api/classes/${data.class_id}`, `pupil:${data.class_id}`];

const quiz = new Quiz(byId("quiz"));
/** @type {Stored<{ name: string, code: string, key: string }[]>} those who share this device */
const known = new Stored(`pupils:${data.class_id}`, []);
/** @type {Pupil} */
let pupil = null;
let turn = 0; // rises with each change of pupil, so that a late reply is not shown to the next

/** @type {(id: string) => Promise<Reply<PuzzleView>>} */
const viewOf = (id) => request(`${CLASS}/puzzles/${id}`, { key: pupil.key });
/** @type {(puzzle: string, answer: string) => Promise<Reply<Marked>>} */
const mark = (puzzle, answer) => request(`${CLASS}/answers`, { key: pupil.key, body: { puzzle, answer } });
const yourCode = () => say("your_code", { name: pupil.name, code: digits(Number(pupil.code)) });

/**
 * As its set's sheet numbers it.
 * @param {string} id
 */
function placeOf(id) {
  let number = pupil.puzzles.findIndex(({ puzzle }) => puzzle.id === id) + 1;
  for (const { name, count } of pupil.sets) {
    if (number <= count) return { set: name, number, total: count };
    number -= count;
  }
}

/** @type {(reply: Reply, again: () => void, key?: string) => void} */
function fail({ errors, status }, again, key = pupil.key) {
  if (status !== 403) return quiz.page([line(errors[0].message, "problem")], [[say("try_again"), again]]);
  known.update((all) => all.filter((each) => each.key !== key));
  pupil = null;
  holdKey(HOLDER, null);
  askWho(say("deleted"));
}

/** @returns {Promise<void>} */
async function next() {
  history.replaceState(null, "");
  const [ids, mine] = [pupil.puzzles.map(({ puzzle }) => puzzle.id), turn];
  const id = ids.find((id) => !pupil.answers.some(({ puzzle }) => puzzle === id));
  if (!id) return finish();
  const view = await viewOf(id);
  if (mine !== turn) return;
  if (view.errors) return fail(view, next);
  /** @param {string} answer */
  const send = async (answer) => {
    const marked = await mark(id, answer);
    if (mine !== turn) return;
    if (marked.errors) return marked.status === 403 ? fail(marked, next) : marked.errors[0].message;
    reveal(id, view, answer, marked, () => resume(pupil.key, false));
  };
  const ask = () => quiz.ask(view, send);
  if (view.lesson && placeOf(id).number === 1) quiz.teach(view.lesson, [say("try_it"), ask]);
  else ask();
  byId("progress").textContent = say("out_of", { n: placeOf(id).number, total: placeOf(id).total });
  byId("set-name").textContent = say("in_set", placeOf(id));
}

/** @type {(id: string, view: PuzzleView, answer: string, marked: Marked, then: () => void, label?: string) => void} */
function reveal(id, view, answer, marked, then, label) {
  const aside = marked.first.answer === answer ? "" : say(marked.first.right ? "first_was_right" : "first_was_wrong");
  quiz.reveal(view, answer, { ...marked, reason: marked.slip, aside }, marked.solution, then, label);
  history.replaceState({ puzzle: id, code: pupil.code }, ""); // so that a reload keeps the explanation
}

/** @type {(attempt: Attempt, then: () => void, label?: string) => Promise<void>} */
async function lookAt({ puzzle, answer }, then, label) {
  const mine = turn;
  const [view, marked] = await Promise.all([viewOf(puzzle), mark(puzzle, answer)]);
  const failed = [view, marked].find(({ errors }) => errors);
  if (mine !== turn) return;
  if (failed) fail(failed, then);
  else reveal(puzzle, view, answer, marked, then, label);
}

function finish() {
  history.replaceState(null, "");
  const wrong = pupil.answers.filter(({ right }) => !right);
  const missed = wrong.map((each) => {
    const { set, number } = placeOf(each.puzzle);
    const name = pupil.sets.length > 1 && set !== each.name ? `${each.name} (${set})` : each.name;
    return { ...each, name, number, look: () => lookAt(each, finish, say("to_summary")) };
  });
  const score = say("tally", { right: pupil.answers.length - wrong.length, total: pupil.answers.length });
  quiz.page(summary(score, missed), [[say("look_for_more"), () => resume(pupil.key, false)]]);
  byId("set-name").textContent = "";
}

/** @type {(joined: Pupil, asItWas?: boolean) => void} */
function begin(joined, asItWas = false) {
  const { name, code, key } = joined;
  if (pupil && pupil.code !== code) draft.update(() => ({}));
  pupil = joined;
  holdKey(HOLDER, key);
  known.update((all) => [{ name, code, key }, ...all.filter((each) => each.code !== code)]);
  [byId("door").hidden, byId("who").hidden, byId("who").textContent] = [true, false, name];
  byId("not-me").hidden = false;
  byId("code").textContent = yourCode();
  const shown =
    asItWas && history.state?.code === code && pupil.answers.find((each) => each.puzzle === history.state.puzzle);
  if (shown) lookAt(shown, next);
  else next();
}

/** @type {(key: string, asItWas?: boolean) => Promise<void>} */
async function resume(key, asItWas = true) {
  const mine = ++turn;
  const found = await request(`${CLASS}/pupils?brief`, { key });
  if (mine !== turn) return;
  if (found.errors) fail(found, () => resume(key, asItWas), key);
  else begin(found, asItWas);
}

function askWho(news = "") {
  turn += 1;
  quiz.page([]);
  byId("quiz").replaceChildren();
  const names = known.value.map(({ name, key }) => button(html("bdi", {}, name), () => resume(key), { class: "main" }));
  byId("known").replaceChildren(html("h1", {}, say("who_is_it")), ...names, line(pupil ? yourCode() : "", "note"));
  byId("known").hidden = !names.length;
  [byId("door").hidden, byId("who").hidden, byId("not-me").hidden] = [false, true, true];
  byId("set-name").textContent = byId("code").textContent = "";
  byId("join").querySelector("h1").textContent = say(names.length ? "someone_new" : "welcome");
  byId("join").querySelector(".problem").textContent = news;
  fieldsOf(byId("join")).name.value = fieldsOf(byId("by-code")).code.value = "";
  renewForm();
}

const renewForm = nameForm(
  byId("join"),
  `${CLASS}/pupils?brief`,
  () => ({ unique: true }),
  (joined) => begin(joined),
);
byId("by-code").onsubmit = async (event) => {
  event.preventDefault();
  const found = await request(`${CLASS}/pupils?brief`, { body: { code: fieldsOf(byId("by-code")).code.value } });
  byId("by-code").querySelector(".problem").textContent = found.errors?.[0].message ?? "";
  if (!found.errors) begin(found);
};
byId("who").onclick = byId("not-me").onclick = () => askWho();
const key = carriedKey() ?? storedKey(HOLDER);
if (key) resume(key);
else askWho();
