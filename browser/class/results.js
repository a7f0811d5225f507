// A teacher's page: the links, and the results as they come in.

import { button, html, onChange, refill } from "../board/dom.js";
import { byId, data, digits, listed, say } from "../shared/page.js";
import { keepClass, takeWarnings, teachersKey } from "./classes.js";
import { fieldsOf } from "../shared/forms.js";
import { carriedKey } from "../shared/keys.js";
import { offerLink, setFragment } from "../shared/links.js";
import { orderForm } from "./order.js";
import { busyWith, request } from "../shared/requests.js";

const CLASS = `/api/classes/${data.class_id}`;
const REFRESH_MS = 1500;

const key = carriedKey() ?? teachersKey(data.class_id);
const [ifResultsChanged, ifSetsChanged] = [onChange(), onChange()];

/** @param {Reply} reply */
const notice = ({ errors }) => (byId("notice").textContent = errors?.[0].message ?? "");

/** @type {(path: string, question: string) => Promise<boolean>} */
async function remove(path, question) {
  if (!confirm(question)) return false;
  return !notice(await request(path, { key, method: "DELETE" }));
}

let opened = ""; // the mark that was last tapped

/** @type {(pupil: PupilsRow, puzzle: SetPuzzle) => HTMLElement} */
function cellOf(pupil, puzzle) {
  const [given, id] = [pupil.answers[puzzle.id], `${pupil.pupil} ${puzzle.id}`];
  if (!given) return html("td");
  const told = [pupil.name, `${digits(puzzle.place)}. ${puzzle.name}`, given.mistake ?? say("right")]
    .map((part) => `\u2068${part}\u2069`)
    .join(" · ");
  const toggle = () => {
    opened = opened === id ? "" : id;
    showTheOpened();
  };
  const mark = button(given.right ? "✓" : given.skipped ? "–" : "×", toggle, { "aria-label": told, "data-key": id });
  return html("td", { class: given.right ? "right" : given.skipped ? "" : "wrong" }, mark);
}

// In a row of its own, just under the pupil's.
function showTheOpened() {
  byId("detail")?.closest("tr").remove();
  for (const mark of byId("grid").querySelectorAll("[aria-expanded]")) mark.removeAttribute("aria-expanded");
  const mark = byId("grid").querySelector(`[data-key="${opened}"]`);
  if (!mark) return;
  const [row, told] = [mark.closest("tr"), html("p", { id: "detail" }, mark.ariaLabel)];
  mark.ariaExpanded = "true";
  row.after(html("tr", { class: "opened" }, html("td", { colspan: row.cells.length }, told)));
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
      html("small", { title: say("code") }, digits(Number(pupil.code))),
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

/**
 * Some browsers save nothing unless a link is tapped, so the link is offered too.
 * @type {(path: string) => (tapped: HTMLButtonElement) => void}
 */
const download = (path) => async (tapped) => {
  const made = await busyWith(tapped, say("making_file"), (onProgress) =>
    request(`${CLASS}/${path}`, { key, onProgress }),
  );
  if (notice(made)) return;
  tapped.parentElement.after(Object.assign(byId("ready"), { href: made.link, hidden: false }));
  byId("ready").click();
};

/** @type {(set: PuzzleSet, index: number, sets: PuzzleSet[]) => HTMLElement} */
function setOf({ set, name, count }, _, sets) {
  const parts = ["sheet", "key"].map((part) => button(say(part), download(`sets/${set}.pdf?part=${part}`)));
  const erase = async () => {
    if (!(await remove(`${CLASS}/sets/${set}`, say("delete_set_sure", { name })))) return;
    shownSet = "last";
    refresh();
  };
  if (sets.length > 1) parts.push(button(say("delete"), erase, { "aria-label": say("delete_pupil", { name }) }));
  return html("div", {}, html("h3", {}, say("set_of", { name, count })), html("div", { class: "row" }, ...parts));
}

/** @param {Results["mistakes"][0]} made */
function mistakeOf({ mistake, count, pupils }) {
  const names = pupils.map(({ name, count: n }) => (n > 1 ? say("times", { name, n }) : `\u2068${name}\u2069`));
  return html(
    "li",
    {},
    html("b", {}, say("mistake_count", { mistake, n: count })),
    html("p", { class: "quiet" }, listed(names)),
  );
}

/** @param {Results} results */
function show({ name, kept_until, sets, puzzles, pupils, mistakes }) {
  const headings = [`${say("pupil")} · ${say("code")}`, say("rights")].map((text) => html("th", {}, text));
  const places = puzzles.map(({ place, name }) => html("th", { title: name }, digits(place)));
  const rows = pupils.map((pupil) => rowOf(pupil, puzzles));
  refill(byId("grid"), rows.length ? [html("tr", {}, ...headings, ...places, html("td")), ...rows] : []);
  showTheOpened();
  document.title = byId("class-name").textContent = name || say("results");
  fieldsOf(byId("rename")).name.defaultValue = name;
  const date = new Date(kept_until).toLocaleDateString(data.lang, { dateStyle: "long", timeZone: "UTC" });
  byId("kept").textContent = kept_until ? say("kept_until", { date }) : "";
  byId("no-pupils").hidden = pupils.length > 0;
  byId("mistakes").replaceChildren(
    ...(mistakes.length ? mistakes.map(mistakeOf) : [html("li", {}, say("no_mistakes"))]),
  );
  ifSetsChanged(sets, () => {
    byId("teacher").append(Object.assign(byId("ready"), { hidden: true }));
    byId("sets").replaceChildren(...sets.map(setOf));
    byId("shown-set").replaceChildren(...sets.map(({ set, name }) => html("option", { value: set }, name)));
    byId("shown-set").value = String(puzzles[0].set);
  });
}

let shownSet = "last";
let wasLost = false;

async function refresh() {
  const asked = shownSet;
  /** @type {Reply<Results>} */
  const results = await request(`${CLASS}/results?set=${asked}`, { key });
  if (asked !== shownSet) return;
  if (results.status === 404 && asked !== "last") return void (shownSet = "last"); // removed in another tab
  if (results.errors || wasLost) notice(results);
  wasLost = Boolean(results.errors);
  if (wasLost) return results.status;
  if (byId("teacher").hidden) {
    // Only once the server has taken the key. It stays in the address, so that a bookmark has it.
    keepClass(data.class_id, key, results.name);
    setFragment(`#key=${key}`);
  }
  byId("teacher").hidden = false;
  ifResultsChanged(results, () => show(results));
}

async function watch() {
  const status = document.hidden && !byId("teacher").hidden ? null : await refresh();
  if (status !== 403 && status !== 404) setTimeout(watch, REFRESH_MS);
}

offerLink(byId("invite"), data.link, say("welcome"));
offerLink(byId("private"), `${data.link}/results#key=${key}`);
for (const kind of /** @type {const} */ (["xlsx", "csv"]))
  byId(kind).onclick = () => download(`results.${kind}`)(byId(kind));
byId("shown-set").onchange = () => {
  shownSet = byId("shown-set").value;
  refresh();
};
byId("delete").onclick = async () => {
  if (!(await remove(CLASS, say("delete_class_sure")))) return;
  keepClass(data.class_id, null);
  location.replace(`${data.base}/teach`);
};
byId("rename").onsubmit = async (event) => {
  event.preventDefault();
  const { value: name } = fieldsOf(byId("rename")).name;
  const renamed = await request(CLASS, { key, method: "PATCH", body: { name } });
  if (!notice(renamed)) keepClass(data.class_id, key, renamed.name);
  scrollTo(0, 0);
  refresh();
};
orderForm(
  (call) => request(`${CLASS}/sets`, { key, ...call }),
  ({ warnings }) => {
    byId("notice").textContent = warnings.join(" ");
    scrollTo(0, 0);
    [byId("add").open, shownSet] = [false, "last"];
    refresh();
  },
);
byId("notice").textContent = takeWarnings(data.class_id);
addEventListener("hashchange", () => carriedKey() !== key && location.reload());
if (key) watch();
else byId("notice").textContent = say("no_key");
