// What both Ask pages have: a position that is remembered, shared and filed, and the referee's report.

import { recallData, rememberData } from "../../pictures/board/memory.js";
import { byId, data, html, say } from "../../pictures/board/page.js";
import { offerLink } from "./links.js";
import { request, saveAs } from "./requests.js";

const MEMORY = `ask:${data.game}`;

function linked(name) {
  try {
    return JSON.parse(new URLSearchParams(location.hash.slice(1)).get(name));
  } catch {
    byId("bad-link").hidden = false;
    return null;
  }
}

// A link's position, or else this browser's last; and a link's question. Anyone may have written them.
export const opened = { position: linked("position") ?? recallData(MEMORY), question: linked("question") };

// In the address, so that it can be shared, and survives a reload where storage is refused.
export function showLink(position, question) {
  const parts = { position: JSON.stringify(position), ...(question && { question: JSON.stringify(question) }) };
  const fragment = `#${new URLSearchParams(parts)}`;
  history.replaceState(null, "", location.pathname + fragment);
  for (const link of document.querySelectorAll("a[hreflang]")) link.hash = fragment;
  offerLink(byId("sharing"), data.link + fragment);
}

export function keep(position) {
  rememberData(MEMORY, position);
  byId("bad-link").hidden = true;
}

export function complain(errors = [], node = byId("problem")) {
  const placed = ({ line, message }) => (line ? say("at_line", { n: line, problem: message }) : message);
  node.textContent = errors.map(placed).join("\n");
}

const post = (route, body) => request(`/api/${route}`, { body: { game: data.game, ...body } });
export const askFor = (route, document, question) => post(route, { document, question });

// A position keeps the house rules that it was made with. It may be given this server's instead.
export function offerOurRules(own, adopt) {
  const sorted = (rules) => JSON.stringify(Object.entries(rules ?? {}).sort());
  byId("our-rules").hidden = sorted(own) === sorted(data.box.house_rules);
  byId("our-rules").onclick = () => adopt({ house_rules: data.box.house_rules });
}

// As bytes, since it is the server that knows which encoding they are in.
async function base64Of(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

// `document` gives the position now, and `take` is handed the server's reading of a file.
export function offerFiles(document, take) {
  byId("save").onclick = async () => {
    const { yaml, errors } = await askFor("documents", document());
    complain(errors, byId("file-problem"));
    if (errors) return;
    saveAs(new Blob([yaml], { type: "application/yaml" }), `${data.game}.yaml`);
  };
  byId("open").onchange = async ({ target }) => {
    const read = await post("documents", { file: await base64Of(target.files[0]) });
    target.value = "";
    complain(read.errors, byId("file-problem"));
    if (read.errors) return;
    take(read);
    scrollTo(0, 0);
  };
}

function blockOf(block) {
  const row = (tag) => (cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  const branch = ({ says, then }) => html("li", {}, says, html("ul", {}, ...then.map(branch)));
  if (block.rows) return html("table", {}, row("th")(block.headings), ...block.rows.map(row("td")));
  if (block.then) return html("ul", { class: "tree" }, branch(block));
  return html("p", { class: `${block.tone} depth-${block.depth} ${block.verdict ? "verdict" : ""}` }, block.says);
}

export function showReport(report) {
  const sections = report?.sections ?? [];
  byId("report").replaceChildren(...sections.map((blocks) => html("section", {}, ...blocks.map(blockOf))));
  byId("report").hidden = !sections.length;
}

addEventListener("hashchange", () => location.reload());
byId("to-tools").onclick = () => byId("sharing").scrollIntoView();
