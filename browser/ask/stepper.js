// A number with a button on each side.

import { button, html } from "../board/dom.js";
import { digits, say } from "../shared/page.js";

/**
 * One that `mayBeUnknown` shows a question mark until the first tap, and goes back to it from its least.
 * @type {(label: string, value: number | undefined, range: number[], set: (value?: number) => void, mayBeUnknown?: boolean) => HTMLElement}
 */
export function stepper(label, value, [least, most], set, mayBeUnknown = false) {
  const [less, more] = [-1, 1].map((by) => {
    const attributes = { "aria-label": say(by < 0 ? "one_less" : "one_more"), "data-key": `${label} ${by}` };
    const next = value === undefined ? Math.max(least + by, least) : value + by;
    const step = button(by < 0 ? "−" : "+", () => set(next < least ? undefined : next), attributes);
    return Object.assign(step, { disabled: (next < least && !mayBeUnknown) || next > most });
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
