// The referee's report, under an Ask page's board.

import { html } from "../board/dom.js";
import { byId } from "../shared/page.js";

/** @type {(element: ElementData) => HTMLElement} */
const nodeOf = ([tag, attributes, ...children]) =>
  html(tag, attributes, ...children.map((child) => (typeof child === "string" ? child : nodeOf(child))));

/**
 * It leaves out the blocks that are `shown` beside the board. The `controls` follow what is in doubt.
 * @type {(report: Partial<Told>, shown?: Block[], controls?: HTMLElement[]) => void}
 */
export function showReport(report, shown = [], controls = []) {
  const sections = (report?.sections ?? [])
    .map((blocks) => blocks.filter((block) => !shown.includes(block)))
    .filter(({ length }) => length);
  const nodes = sections.map((blocks) => html("section", {}, ...blocks.map(({ element }) => nodeOf(element))));
  nodes.splice(sections.findLastIndex((blocks) => blocks.some(({ tone }) => tone === "doubt")) + 1, 0, ...controls);
  byId("report").replaceChildren(...nodes);
  byId("report").hidden = !nodes.length;
}
