// A number with a button on each side.

import { button, html } from "../../pictures/board/dom.js";
import { digits, say } from "../../pictures/page/page.js";

/** @type {(label: string, value: number, range: number[], set: (value: number) => void) => HTMLElement} */
export function stepper(label, value, [least, most], set) {
  const [less, more] = [-1, 1].map((by) => {
    const attributes = { "aria-label": say(by < 0 ? "one_less" : "one_more"), "data-key": `${label} ${by}` };
    const step = button(by < 0 ? "−" : "+", () => set(value + by), attributes);
    return Object.assign(step, { disabled: value + by < least || value + by > most });
  });
  return html(
    "div",
    { class: "stepper", role: "group", "aria-label": label },
    html("span", {}, label),
    less,
    html("output", {}, digits(value)),
    more,
  );
}
