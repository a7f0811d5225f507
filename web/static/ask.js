// What both Ask pages have: a position that is remembered, shared and filed, and the referee's report.

import { html } from "../../pictures/board/dom.js";
import { Stored } from "../../pictures/page/memory.js";
import { byId, data } from "../../pictures/page/page.js";
import { linked } from "./files.js";
import { offerLink, setFragment } from "./links.js";
import { houseRules } from "./my-box.js";
import { request } from "./requests.js";

/** @type {Stored<object>} */
const own = new Stored(`ask:${data.game}`, null);

// A link's position, or else this browser's last; and a link's question.
export const opened = { position: linked("position") ?? own.value, question: linked("question") };

/** @type {Stored<object>} the last that was put in the address as the person's own, as it is for another language */
const ownLink = new Stored(`ask-link:${data.game}`, null);
const isOurs = [own, ownLink].some(({ value }) => JSON.stringify(value) === JSON.stringify(opened.position));

// One that the referee has taken before, or none.
export const isKnown = !linked("position") || isOurs;

// Someone else's position is kept only in the address, until the person asks to keep it.
// The history's entry says whose it is after a reload.
let isGuest = Boolean(!isKnown && own.value && !history.state?.isOwn);
/** @type {() => void} */
let keepShown = null;

/**
 * In the address, so that it can be shared, and survives a reload where storage is refused.
 * @type {(position: object, question?: object) => void}
 */
export function showLink(position, question) {
  const parts = { position: JSON.stringify(position), ...(question && { question: JSON.stringify(question) }) };
  const fragment = `#${new URLSearchParams(parts)}`;
  if (!isGuest) ownLink.update(() => position);
  setFragment(fragment);
  offerLink(byId("sharing"), data.link + fragment);
}

/**
 * `also` keeps whatever else of it is the person's own. What they have only looked at is not kept.
 * @type {(position: object, isChanged: boolean, also?: () => void) => void}
 */
export function keep(position, isChanged, also) {
  keepShown = () => {
    own.update(() => position);
    also?.();
  };
  if (isChanged && !isGuest) keepShown();
  if (isChanged) byId("bad-link").hidden = true;
  showWhose();
}

function showWhose() {
  byId("guest").hidden = !isGuest;
  history.replaceState({ isOwn: !isGuest }, "");
}

// As when they open a file.
export const makeOwn = () => (isGuest = false);

/** @type {(route: string, body: object) => Promise<Reply<Reading & Told & Landings & BoxReading>>} */
export const post = (route, body) => request(`/api/${route}`, { body: { game: data.game, ...body } });
/** @type {(route: string, document: object, question?: object) => ReturnType<typeof post>} */
export const askFor = (route, document, question) => post(route, { document, question });

/**
 * A position keeps the house rules that it was made with. It may be given the box's instead.
 * @type {(its: HouseRules, adopt: (rules: { house_rules: HouseRules }) => void) => void}
 */
export function offerOurRules(its, adopt) {
  /** @param {HouseRules} rules */
  const sorted = (rules) => JSON.stringify(Object.entries(rules ?? {}).sort());
  byId("our-rules").hidden = sorted(its) === sorted(houseRules(data.game));
  byId("our-rules").onclick = () => adopt({ house_rules: houseRules(data.game) });
}

/** @param {Block} block */
function blockOf(block) {
  /** @type {(tag: "th" | "td") => (cells: string[]) => HTMLElement} */
  const row = (tag) => (cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  /** @type {(block: Block) => HTMLElement} */
  const branch = ({ says, then }) => html("li", {}, says, html("ul", {}, ...then.map(branch)));
  if (block.rows) return html("table", {}, row("th")(block.headings), ...block.rows.map(row("td")));
  if (block.then) return html("ul", { class: "tree" }, branch(block));
  return html("p", { class: `${block.tone} depth-${block.depth} ${block.verdict ? "verdict" : ""}` }, block.says);
}

/**
 * Without the blocks that are `shown` beside the board. The `controls` follow what is in doubt.
 * @type {(report: Partial<Told>, shown?: Block[], controls?: HTMLElement[]) => void}
 */
export function showReport(report, shown = [], controls = []) {
  const sections = (report?.sections ?? [])
    .map((blocks) => blocks.filter((block) => !shown.includes(block)))
    .filter(({ length }) => length);
  const nodes = sections.map((blocks) => html("section", {}, ...blocks.map(blockOf)));
  nodes.splice(sections.findLastIndex((blocks) => blocks.some(({ tone }) => tone === "doubt")) + 1, 0, ...controls);
  byId("report").replaceChildren(...nodes);
  byId("report").hidden = !nodes.length;
}

byId("to-tools").onclick = () => byId("sharing").scrollIntoView();
byId("keep-it").onclick = () => {
  isGuest = false;
  showWhose();
  keepShown();
};
byId("to-mine").onclick = () => {
  setFragment("");
  location.reload();
};
