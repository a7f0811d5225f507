// A control for each fact or reading that a verdict in a park rests on.

import { button, html, line, refill } from "../board/dom.js";
import { byId, data, kit, say } from "../shared/page.js";
import { stepper } from "./stepper.js";

/** @typedef {{ edit: (how: (now: ParkTable) => ParkTable) => void, ask: (changes: Partial<ParkQuestion>) => void }} Means */

const MOST_PLAYERS = 4;
/** @type {[number, number]} */
const SAVINGS = [0, 999];

/** @type {(colour: string, savings?: number) => (now: ParkTable) => ParkTable} */
const withSavings =
  (colour, savings) =>
  ({ players = [] }) => ({
    players: players.map((each) => (each.colour === colour ? { ...each, savings, saved_at_least: undefined } : each)),
  });

/**
 * The mover's savings are the question's, unless a file has said who moves and what they have.
 * @type {(position: ParkTable, question: ParkQuestion, means: Means) => void}
 */
export function showPurse({ players, turn }, question, { edit, ask }) {
  const filed = players?.find(({ colour }) => colour === turn)?.savings;
  /** @param {number} [savings] */
  const set = (savings) => {
    ask({ savings });
    if (savings === undefined && filed !== undefined) edit(withSavings(turn));
  };
  refill(byId("purse"), [stepper(say("movers_savings"), question.savings ?? filed, SAVINGS, set, true)]);
}

/** @type {(asks: string, colours: string[], pressed: string[], shapes: Shapes, name: string, tap: (colour: string) => void) => HTMLElement} */
function chips(asks, colours, pressed, shapes, name, tap) {
  const buttons = colours.map((colour) => {
    const isPressed = pressed.includes(colour);
    const attributes = { "aria-pressed": isPressed, "data-key": `${name} ${colour}` };
    const chip = button(kit.piecePicture({ colour }, shapes), () => tap(colour), attributes);
    return Object.assign(chip, { disabled: !isPressed && pressed.length === MOST_PLAYERS });
  });
  return html("div", { class: "held" }, line(asks, "prompt"), html("div", { class: "loupe" }, ...buttons));
}

/** @type {(position: ParkTable, question: ParkQuestion, report: Partial<Told>, shapes: Shapes, means: Means) => void} */
export function showPlayers(
  { players = [], queues = {}, turn },
  { last },
  { missing = [], triples = [] },
  shapes,
  means,
) {
  const held = players.map(({ colour }) => colour);
  /** @param {string} colour */
  const toggle = (colour) => {
    means.ask({ last: undefined });
    means.edit(({ players: now = [] }) => {
      const others = now.filter((each) => each.colour !== colour);
      const next = others.length < now.length ? others : [...now, { colour }];
      return { players: next.length ? next : undefined, starter: undefined, turn: undefined };
    });
  };
  const rivals = triples.filter((colour) => held.includes(colour));
  const doSavingsCount = missing.includes("savings") || players.some(({ savings }) => savings !== undefined);
  const purses = (doSavingsCount ? players : []).map(({ colour, savings }) => {
    const label = say("saved_by", { colour: kit.nameOf({ colour }) });
    return stepper(label, savings, SAVINGS, (next) => means.edit(withSavings(colour, next)), true);
  });
  refill(byId("players"), [
    rivals.length > 1 &&
      chips(say("who_moved"), rivals, [last ?? turn], shapes, "moved", (colour) => means.ask({ last: colour })),
    Object.keys(queues).length > 0 && line(say("as_if_over"), "prompt doubt"),
    chips(say("which_held"), Object.keys(shapes), held, shapes, "held", toggle),
    ...purses,
  ]);
}

/** @type {(report: Partial<Told>, means: { read: (chosen: Rulings) => void, toTiles: () => void }) => HTMLElement[]} */
export function controlsFor({ yes, missing = [], depends_on: rulings = [] }, { read, toTiles }) {
  /** @type {(asks: string, answers: Action[]) => HTMLElement} */
  const choice = (asks, answers) =>
    html("div", { class: "stack settle" }, line(asks, "strong"), ...answers.map(([label, act]) => button(label, act)));
  const readings = rulings.map(({ name }) => {
    const { question, readings } = data.rulings[name];
    return choice(
      question,
      readings.map(({ meaning, value }) => [meaning, () => read({ [name]: value })]),
    );
  });
  const needsTiles = yes === null && missing.includes("tiles");
  return [...(needsTiles ? [choice(say("which_tiles"), [[say("lay_tiles"), toTiles]])] : []), ...readings];
}
