// A number with a button on each side.

import { button, html } from "../../pictures/board/dom.js";
import { digits, say } from "../../pictures/page/page.js";

/**
 * A value that is not given yet shows as a question mark, and the first tap gives it.
 * @type {(label: string, value: number | undefined, range: number[], set: (value: number) => void) => HTMLElement}
 */
export function stepper(label, value, [least, most], set) {
  const [less, more] = [-1, 1].map((by) => {
    const attributes = { "aria-label": say(by < 0 ? "one_less" : "one_more"), "data-key": `${label} ${by}` };
    const next = value === undefined ? Math.max(least + by, least) : value + by;
    const step = button(by < 0 ? "−" : "+", () => set(next), attributes);
    return Object.assign(step, { disabled: next < least || next > most });
  });
  return html(
    "div",
    { class: "stepper", role: "group", "aria-label": label },
    html("span", {}, label),
    less,
    html("output", {}, value === undefined ? say("not_given") : digits(value)),
    more,
  );
}
