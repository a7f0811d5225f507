// A pupil's page: a name or a code, and then the puzzles of a set in turn. The server marks them.

import { button, html, line } from "../board/dom.js";
import { Stored } from "../shared/memory.js";
import { byId, data, digits, say } from "../shared/page.js";
import { draft } from "../quiz/in-a-park.js";
import { Quiz, summary } from "../quiz/quiz.js";
import { fieldsOf, nameForm } from "../shared/forms.js";
import { carriedKey, holdKey, storedKey } from "../shared/keys.js";
import { request } from "../shared/requests.js";

const [CLASS, HOLDER] = [`/api/classes/${data.class_id}`, `pupil:${data.class_id}`];
const STILL_THEM_MS = 10 * 60_000; // after a longer pause, another child may have the tablet

const quiz = new Quiz(byId("quiz"));
/** @type {Stored<{ name: string, code: string, key: string }[]>} those who share this device */
const known = new Stored(`pupils:${data.class_id}`, []);
/** @type {Pupil} */
let pupil = null;
/** @type {number | null} */
let chosenSet = null;
let news = ""; // for the next puzzle's screen
let turn = 0; // rises with each change of pupil, so that a late reply is not shown to the next

/** @type {(id: string) => Promise<Reply<PuzzleView>>} */
const viewOf = (id) => request(`${CLASS}/puzzles/${id}`, { key: pupil.key });
/** @type {(puzzle: string, answer: string) => Promise<Reply<Marked>>} */
const mark = (puzzle, answer) => request(`${CLASS}/answers`, { key: pupil.key, body: { puzzle, answer } });
/** @param {Pupil} pupil */
const yourCode = ({ name, code }) => say("your_code", { name, code: digits(Number(code)) });

/** @returns {(PuzzleSet & { ids: string[], left: string[] })[]} each with its puzzles, and those not yet answered */
function setsOf() {
  const ids = pupil.puzzles.map(({ puzzle }) => puzzle.id);
  return pupil.sets.map((set) => {
    const own = ids.splice(0, set.count);
    return { ...set, ids: own, left: own.filter((id) => !pupil.answers.some(({ puzzle }) => puzzle === id)) };
  });
}

/**
 * As its set's sheet numbers it.
 * @param {string} id
 */
function placeOf(id) {
  const { name, ids } = setsOf().find(({ ids }) => ids.includes(id));
  return { set: name, number: ids.indexOf(id) + 1, total: ids.length };
}

/**
 * The tab's history holds who is solving, so that a reload goes on, and a new visit asks.
 * @param {string} [puzzle] whose explanation is on the screen
 */
const noteThePlace = (puzzle) => history.replaceState({ code: pupil.code, set: chosenSet, puzzle, at: Date.now() }, "");
const isStillThem = () => Date.now() - history.state?.at < STILL_THEM_MS;

/** @type {(reply: Reply, again: () => void, key?: string) => void} */
function fail({ errors, status }, again, key = pupil.key) {
  const retry = status === 404 ? () => resume(key, false) : again; // the teacher may have removed the set
  if (status !== 403) return quiz.page([line(errors[0].message, "problem")], [[say("try_again"), retry]]);
  known.update((all) => all.filter((each) => each.key !== key));
  pupil = null;
  holdKey(HOLDER, null);
  askWho(say("deleted"));
}

function askWhichSet() {
  const open = setsOf().filter(({ left }) => left.length);
  const choices = open.map(({ set, name, left }) => {
    const choose = () => {
      chosenSet = set;
      next();
    };
    const told = [html("b", { dir: "auto" }, name), html("small", {}, say("to_do", { n: left.length }))];
    return html("li", {}, button(told, choose, { "data-key": `set ${set}` }));
  });
  turn += 1;
  chosenSet = null;
  noteThePlace();
  quiz.page([html("h2", {}, say("which_set")), line(news, "strong"), html("ol", { class: "stack" }, ...choices)]);
  [byId("set-name").textContent, byId("other-set").hidden, news] = ["", true, ""];
}

/** @returns {Promise<void>} */
async function next() {
  const [open, mine] = [setsOf().filter(({ left }) => left.length), ++turn];
  if (!open.length) return finish();
  const set = open.length === 1 ? open[0] : open.find(({ set }) => set === chosenSet);
  if (!set) return askWhichSet();
  const [id] = set.left;
  chosenSet = set.set;
  noteThePlace();
  const view = await viewOf(id);
  if (mine !== turn) return;
  if (view.errors) return fail(view, next);
  /** @param {string} answer */
  const send = async (answer) => {
    const marked = await mark(id, answer);
    if (mine !== turn) return;
    if (marked.errors) return [403, 404].includes(marked.status) ? fail(marked, next) : marked.errors[0].message;
    reveal(id, view, answer, marked, () => resume(pupil.key, false));
  };
  const ask = () => {
    quiz.ask(view, send, { news });
    news = "";
  };
  if (view.lesson && placeOf(id).number === 1) quiz.teach(view.lesson, [say("try_it"), ask]);
  else ask();
  byId("progress").textContent = say("out_of", { n: placeOf(id).number, total: placeOf(id).total });
  byId("set-name").textContent = say("in_set", placeOf(id));
  byId("other-set").hidden = open.length === 1;
}

/** @type {(id: string, view: PuzzleView, answer: string, marked: Marked, then: () => void, label?: string) => void} */
function reveal(id, view, answer, marked, then, label) {
  const aside = marked.first.answer === answer ? "" : say(marked.first.right ? "first_was_right" : "first_was_wrong");
  quiz.reveal(view, answer, { ...marked, reason: marked.slip, aside }, marked.solution, then, label);
  noteThePlace(id);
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
  noteThePlace();
  const wrong = pupil.answers.filter(({ right }) => !right);
  const missed = wrong.map((each) => {
    const { set, number } = placeOf(each.puzzle);
    const name = pupil.sets.length > 1 && set !== each.name ? `${each.name} (${set})` : each.name;
    return { ...each, name, number, look: () => lookAt(each, finish, say("to_summary")) };
  });
  const score = say("tally", { right: pupil.answers.length - wrong.length, total: pupil.answers.length });
  quiz.page(summary(score, missed), [[say("look_for_more"), () => resume(pupil.key, false)]]);
  [byId("set-name").textContent, byId("other-set").hidden] = ["", true];
}

/** @type {(joined: Pupil, asItWas?: boolean) => void} */
function begin(joined, asItWas = false) {
  const { name, code, key } = joined;
  if (pupil && pupil.code !== code) draft.update(() => ({}));
  pupil = joined;
  holdKey(HOLDER, key);
  known.update((all) => [{ name, code, key }, ...all.filter((each) => each.code !== code)]);
  [byId("door").hidden, byId("who").hidden, byId("not-me").hidden] = [true, false, false];
  byId("who").replaceChildren(html("bdi", {}, name), html("small", {}, digits(Number(code))));
  chosenSet = history.state?.code === code ? history.state.set : null;
  byId("code").textContent = yourCode(joined);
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

function askWho(problem = "") {
  turn += 1;
  history.replaceState(null, "");
  quiz.page([]);
  byId("quiz").replaceChildren();
  const names = known.value.map(({ name, key }) => button(html("bdi", {}, name), () => resume(key), { class: "main" }));
  byId("known").replaceChildren(html("h1", {}, say("who_is_it")), ...names);
  byId("known").hidden = !names.length;
  for (const id of ["who", "not-me", "other-set"]) byId(id).hidden = true;
  byId("door").hidden = false;
  byId("set-name").textContent = byId("code").textContent = "";
  byId("join").querySelector("h1").textContent = say(names.length ? "someone_new" : "welcome");
  byId("join").querySelector(".problem").textContent = problem;
  fieldsOf(byId("join")).name.value = fieldsOf(byId("by-code")).code.value = "";
  renewForm();
}

const renewForm = nameForm(
  byId("join"),
  `${CLASS}/pupils?brief`,
  () => ({ unique: true }),
  (joined) => {
    news = yourCode(joined);
    begin(joined);
  },
);
byId("by-code").onsubmit = async (event) => {
  event.preventDefault();
  const found = await request(`${CLASS}/pupils?brief`, { body: { code: fieldsOf(byId("by-code")).code.value } });
  byId("by-code").querySelector(".problem").textContent = found.errors?.[0].message ?? "";
  if (!found.errors) begin(found);
};
byId("who").onclick = byId("not-me").onclick = () => askWho();
byId("other-set").onclick = askWhichSet;
addEventListener("pageshow", ({ persisted }) => persisted && askWho());
document.addEventListener("visibilitychange", () => {
  if (!history.state) return;
  if (document.hidden) noteThePlace(history.state.puzzle);
  else if (!isStillThem()) askWho();
});

const last = isStillThem() && known.value.find(({ code }) => code === history.state.code);
const unlisted = known.value.length ? null : storedKey(HOLDER); // a key that was kept without its name
const key = carriedKey() ?? (last ? last.key : unlisted);
if (key) resume(key);
else askWho();
