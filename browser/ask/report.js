// The referee's report, under an Ask page's board.

import { html } from "../board/dom.js";
import { byId } from "../shared/page.js";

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
