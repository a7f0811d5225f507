// A control for each guess that a verdict in a park rests on.

import { button, html, line } from "../../pictures/board/dom.js";
import { data, kit, say } from "../../pictures/page/page.js";
import { myBox } from "./my-box.js";

/**
 * Changes the position as it is at the tap, which may be later than the report that had the control.
 * @typedef {(how: (now: ParkDocument) => ParkDocument) => void} Amend
 */

const MOST_PLAYERS = 4;

/** @type {(held: string[], shapes: Shapes, hold: (held: string[]) => void) => HTMLElement} */
export function heldColours(held, shapes, hold) {
  const chips = Object.keys(shapes).map((colour) => {
    const isHeld = held.includes(colour);
    const toggle = () => hold(isHeld ? held.filter((each) => each !== colour) : [...held, colour]);
    const chip = button(kit.piecePicture({ colour }, shapes), toggle, {
      "aria-pressed": isHeld,
      "data-key": `held ${colour}`,
    });
    return Object.assign(chip, { disabled: !isHeld && held.length === MOST_PLAYERS });
  });
  return html("div", { class: "held" }, line(say("which_held"), "prompt"), html("div", { class: "loupe" }, ...chips));
}

/**
 * @param {Doubt[]} doubts
 * @param {{ amend: Amend, toTiles: () => void, players: HTMLElement }} means
 */
export function controlsFor(doubts, { amend, toTiles, players }) {
  /** @type {(asks: string, answers: Action[]) => HTMLElement} */
  const choice = (asks, answers) =>
    html("div", { class: "stack guess" }, line(asks, "strong"), ...answers.map(([label, act]) => button(label, act)));
  const [[colour, [weight]]] = Object.entries(myBox().stacks);
  return doubts.flatMap(({ name }) => {
    if (name === "players") return [players];
    if (name === "tiles") return [choice(say("which_tiles"), [[say("lay_tiles"), toTiles]])];
    if (name === "stacks")
      return [
        choice(say("more_to_deal"), [
          // It matters only that there is one more, and not which.
          [say("more_to_come"), () => amend(() => ({ stacks: { [colour]: [weight] } }))],
          [say("none_to_come"), () => amend(() => ({ stacks: {} }))],
        ]),
      ];
    const { question, readings } = data.rulings[name] ?? {};
    /** @param {unknown} value */
    const read = (value) => amend(({ rulings }) => ({ rulings: { ...rulings, [name]: value } }));
    return readings
      ? [
          choice(
            question,
            readings.map(({ meaning, value }) => [meaning, () => read(value)]),
          ),
        ]
      : [];
  });
}
