// A control for each fact or reading that a verdict in a park rests on.

import { button, html, line } from "../../pictures/board/dom.js";
import { data, kit, say } from "../../pictures/page/page.js";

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
 * @param {Partial<Told>} report
 * @param {{ amend: Amend, toTiles: () => void }} means
 */
export function controlsFor({ yes, missing = [], depends_on: rulings = [] }, { amend, toTiles }) {
  /** @type {(asks: string, answers: Action[]) => HTMLElement} */
  const choice = (asks, answers) =>
    html("div", { class: "stack settle" }, line(asks, "strong"), ...answers.map(([label, act]) => button(label, act)));
  const readings = rulings.map(({ name }) => {
    /** @param {unknown} value */
    const read = (value) => amend(({ rulings }) => ({ rulings: { ...rulings, [name]: value } }));
    const { question, readings } = data.rulings[name];
    return choice(
      question,
      readings.map(({ meaning, value }) => [meaning, () => read(value)]),
    );
  });
  const needsTiles = yes === null && missing.includes("tiles");
  return [...(needsTiles ? [choice(say("which_tiles"), [[say("lay_tiles"), toTiles]])] : []), ...readings];
}
