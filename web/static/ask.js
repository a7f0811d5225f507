// What both Ask pages have: a position that is remembered, shared and filed, and the referee's report.

import { html } from "../../pictures/board/dom.js";
import { Stored } from "../../pictures/page/memory.js";
import { byId, data, say } from "../../pictures/page/page.js";
import { offerLink, setFragment } from "./links.js";
import { request, saveAs } from "./requests.js";

/** @type {Stored<object>} */
const last = new Stored(`ask:${data.game}`, null);

/** @param {string} name */
function linked(name) {
  try {
    return JSON.parse(new URLSearchParams(location.hash.slice(1)).get(name));
  } catch {
    byId("bad-link").hidden = false;
    return null;
  }
}

// A link's position, or else this browser's last; and a link's question. Anyone may have written them.
export const opened = { position: linked("position") ?? last.value, question: linked("question") };

/**
 * In the address, so that it can be shared, and survives a reload where storage is refused.
 * @type {(position: object, question?: object) => void}
 */
export function showLink(position, question) {
  const parts = { position: JSON.stringify(position), ...(question && { question: JSON.stringify(question) }) };
  const fragment = `#${new URLSearchParams(parts)}`;
  setFragment(fragment);
  offerLink(byId("sharing"), data.link + fragment);
}

/** @param {object} position */
export function keep(position) {
  last.update(() => position);
  byId("bad-link").hidden = true;
}

/** @param {Fault[]} [errors] */
export function complain(errors = [], node = byId("problem")) {
  /** @param {Fault} fault */
  const placed = ({ line, message }) => (line ? say("at_line", { n: line, problem: message }) : message);
  node.textContent = errors.map(placed).join("\n");
}

/** @type {(route: string, body: object) => Promise<Reply<Reading & Told & Landings>>} */
const post = (route, body) => request(`/api/${route}`, { body: { game: data.game, ...body } });
/** @type {(route: string, document: object, question?: object) => ReturnType<typeof post>} */
export const askFor = (route, document, question) => post(route, { document, question });

/**
 * A position keeps the house rules that it was made with. It may be given this server's instead.
 * @type {(own: HouseRules, adopt: (rules: { house_rules: HouseRules }) => void) => void}
 */
export function offerOurRules(own, adopt) {
  /** @param {HouseRules} rules */
  const sorted = (rules) => JSON.stringify(Object.entries(rules ?? {}).sort());
  byId("our-rules").hidden = sorted(own) === sorted(data.box.house_rules);
  byId("our-rules").onclick = () => adopt({ house_rules: data.box.house_rules });
}

/**
 * As bytes, since it is the server that knows which encoding they are in.
 * @param {File} file
 */
async function base64Of(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * `document` gives the position now, and `take` is handed the server's reading of a file.
 * @type {(document: () => object, take: (read: Partial<Reading>) => void) => void}
 */
export function offerFiles(document, take) {
  byId("save").onclick = async () => {
    const { yaml, errors } = await askFor("documents", document());
    complain(errors, byId("file-problem"));
    if (errors) return;
    saveAs(new Blob([yaml], { type: "application/yaml" }), `${data.game}.yaml`);
  };
  byId("open").onchange = async () => {
    const read = await post("documents", { file: await base64Of(byId("open").files[0]) });
    byId("open").value = "";
    complain(read.errors, byId("file-problem"));
    if (read.errors) return;
    take(read);
    scrollTo(0, 0);
  };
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

/** @param {Partial<Told>} report */
export function showReport(report) {
  const sections = report?.sections ?? [];
  byId("report").replaceChildren(...sections.map((blocks) => html("section", {}, ...blocks.map(blockOf))));
  byId("report").hidden = !sections.length;
}

addEventListener("hashchange", () => location.reload());
byId("to-tools").onclick = () => byId("sharing").scrollIntoView();
