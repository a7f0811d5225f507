// A teacher's page: the links, and the results as they come in.

import { button, html, onChange, refill } from "../../pictures/board/dom.js";
import { byId, data, digits, say } from "../../pictures/page/page.js";
import { carriedKey, holdKey, storedKey } from "./keys.js";
import { offerLink } from "./links.js";
import { orderForm } from "./order.js";
import { request, save } from "./requests.js";

const [CLASS, HOLDER] = [`/api/classes/${data.class_id}`, `teacher:${data.class_id}`];
const REFRESH_MS = 1500;

const key = carriedKey() ?? storedKey(HOLDER);
const [ifResultsChanged, ifSetsChanged] = [onChange(), onChange()];

/** @param {Reply} reply */
const notice = ({ errors }) => (byId("notice").textContent = errors?.[0].message ?? "");

/** @type {(path: string, question: string) => Promise<boolean>} */
async function remove(path, question) {
  if (!confirm(question)) return false;
  return !notice(await request(path, { key, method: "DELETE" }));
}

/** @type {(pupil: PupilsRow, puzzle: SetPuzzle) => HTMLElement} */
function cellOf(pupil, puzzle) {
  const given = pupil.answers[puzzle.id];
  if (!given) return html("td");
  const told = [pupil.name, `${digits(puzzle.number)}. ${puzzle.name}`, given.mistake ?? say("right")]
    .map((part) => `\u2068${part}\u2069`)
    .join(" · ");
  const mark = button(given.right ? "✓" : given.skipped ? "–" : "×", () => (byId("detail").textContent = told), {
    "aria-label": told,
    title: told,
    "data-key": `${pupil.pupil} ${puzzle.id}`,
  });
  return html("td", { class: given.right ? "right" : given.skipped ? "" : "wrong" }, mark);
}

/** @type {(pupil: PupilsRow, puzzles: SetPuzzle[]) => HTMLElement} */
function rowOf(pupil, puzzles) {
  const [answers, facts] = [Object.values(pupil.answers), { name: pupil.name }];
  const erase = async () =>
    (await remove(`${CLASS}/pupils/${pupil.pupil}`, say("delete_pupil_sure", facts))) && refresh();
  return html(
    "tr",
    {},
    html(
      "th",
      { scope: "row" },
      html("bdi", {}, pupil.name),
      html("small", {}, pupil.repeated ? say("same_name") : ""),
    ),
    html(
      "td",
      { class: "tally" },
      say("out_of", { n: answers.filter(({ right }) => right).length, total: answers.length }),
    ),
    ...puzzles.map((puzzle) => cellOf(pupil, puzzle)),
    html("td", {}, button(say("delete"), erase, { "aria-label": say("delete_pupil", facts), "data-key": pupil.pupil })),
  );
}

/** @type {(path: string) => (tapped: HTMLButtonElement) => void} */
const download = (path) => async (tapped) => notice(await save(tapped, `${CLASS}/${path}`, key));

/** @param {Results} results */
function show({ sets, puzzles, pupils, mistakes }) {
  const headings = [say("pupil"), say("rights")].map((text) => html("th", {}, text));
  const numbers = puzzles.map(({ number, name }) => html("th", { title: name }, digits(number)));
  refill(
    byId("grid"),
    pupils.length
      ? [html("tr", {}, ...headings, ...numbers, html("td")), ...pupils.map((pupil) => rowOf(pupil, puzzles))]
      : [],
  );
  byId("no-pupils").hidden = pupils.length > 0;
  const told = mistakes.map(({ mistake, count }) => say("mistake_count", { mistake, n: count }));
  byId("mistakes").replaceChildren(...(told.length ? told : [say("no_mistakes")]).map((text) => html("li", {}, text)));
  ifSetsChanged(sets, () => {
    const sheets = sets.map(({ set: n, count }) => button(say("set_sheet", { n, count }), download(`sets/${n}.pdf`)));
    byId("sets").replaceChildren(...sheets);
    byId("shown-set").replaceChildren(...sets.map(({ set: n }) => html("option", { value: n }, say("set", { n }))));
    byId("shown-set").value = String(puzzles[0].set);
    byId("shown-set").hidden = sets.length < 2;
  });
}

let shownSet = "last";
let wasLost = false;

async function refresh() {
  const asked = shownSet;
  /** @type {Reply<Results>} */
  const results = await request(`${CLASS}/results?set=${asked}`, { key });
  if (asked !== shownSet) return;
  if (results.errors || wasLost) notice(results);
  wasLost = Boolean(results.errors);
  if (wasLost) return results.status;
  if (byId("teacher").hidden) holdKey(HOLDER, key); // only once the server has taken it
  byId("teacher").hidden = false;
  ifResultsChanged(results, () => show(results));
}

async function watch() {
  const status = document.hidden && !byId("teacher").hidden ? null : await refresh();
  if (status !== 403 && status !== 404) setTimeout(watch, REFRESH_MS);
}

offerLink(byId("invite"), data.link, say("welcome"));
offerLink(byId("private"), `${data.link}/results#key=${key}`);
byId("csv").onclick = () => download("results.csv")(byId("csv"));
byId("shown-set").onchange = () => {
  shownSet = byId("shown-set").value;
  refresh();
};
byId("delete").onclick = async () => {
  if (!(await remove(CLASS, say("delete_class_sure")))) return;
  holdKey(HOLDER, null);
  location.replace(`${data.base}/teach`);
};
orderForm(
  (call) => request(`${CLASS}/sets`, { key, ...call }),
  () => {
    [byId("add").open, shownSet] = [false, "last"];
    refresh();
  },
);
if (key) watch();
else byId("notice").textContent = say("no_key");
