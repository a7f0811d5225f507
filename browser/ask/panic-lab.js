// A real ring is tapped in once: its cards, then its labs' arrows. After that, a dispute is only the dice.

import { button, html, line, refill, resting } from "../board/dom.js";
import { Ring, diceOf } from "../board/ring.js";
import { byId, data, digits, kit, say } from "../shared/page.js";
import { askFor, clear, edit, showWhose, shown, start } from "./ask.js";
import { complain } from "../shared/files.js";
import { showReport } from "./report.js";
import { isSame } from "../shared/same.js";
import { WAYS } from "./snapshots.js";

/** @type {RingTable} */
const EMPTY = { ring: [], black: {}, isLaid: false, warnings: [] };
const BOX = data.cards;
const KINDS = [...new Set(BOX)];

/** @type {(cards: string[], kind: string) => number} */
const count = (cards, kind) => cards.filter((card) => card === kind).length;
/** @type {(cards: string[], sort: string) => string[]} */
const named = (cards, sort) =>
  cards.filter((card) => card.startsWith(`${sort} `)).map((card) => card.slice(sort.length + 1));

/** @type {RingTable & Rules} as it was last shown */
let position = null;
/** @type {number | null} */
let cursor = null; // the card that is being mended, from 0
/** @type {{ die?: string, amoeba?: string, touched?: number }} */
let roll = {};
/** @type {Partial<Told>} */
let report = null;
let isGap = false; // the cursor is where a card has just been taken out

const ring = new Ring(byId("ring"), kit, (card) => (position.isLaid ? judge({ touched: card }) : point(card - 1)));
const documentOf = () => ({ ring: position.ring, black: position.black, house_rules: position.house_rules });

// A roll stays while only the rules change, and is judged by them anew.
function show() {
  const before = position;
  position = { ...EMPTY, ...shown() };
  if (before && !isSame({ ...before, house_rules: {} }, { ...position, house_rules: {} }))
    [cursor, isGap, roll] = [null, false, {}];
  report = null;
  complain();
  draw();
  if (position.isLaid && roll.die && roll.amoeba) judge({});
}

/**
 * A lab that is taken up may be put down the other way round.
 * @param {(cards: string[]) => string[]} how
 */
const rearrange = (how) =>
  edit((/** @type {RingTable} */ { ring: cards, black = {} }) => {
    const ring = how([...cards]);
    return { ring, black: Object.fromEntries(Object.entries(black).filter(([lab]) => ring.includes(`lab ${lab}`))) };
  });

/** @param {number} index */
function point(index) {
  isGap = false;
  cursor = index < position.ring.length && index !== cursor ? index : null;
  draw();
}

async function finish() {
  const laid = position;
  const { errors, warnings } = await askFor("documents", documentOf());
  if (!isSame(laid.ring, position.ring)) return;
  if (!errors) edit(() => ({ isLaid: true, warnings }));
  complain(errors);
}

/** @param {string} card */
function put(card) {
  rearrange((cards) => [...cards.slice(0, cursor ?? Infinity), card, ...cards.slice(cursor ?? Infinity)]);
  if (BOX.every((kind) => count(position.ring, kind) === count(BOX, kind))) finish();
}

// The place stays chosen, so that the right card can go in next.
function takeOut() {
  const mended = cursor;
  rearrange((cards) => cards.filter((_, at) => at !== (mended ?? cards.length - 1)));
  if (mended === null) return;
  [cursor, isGap] = [mended, true];
  draw();
}

/** @param {typeof roll} more */
async function judge(more) {
  const asked = (roll = { ...roll, ...more });
  draw();
  if (!(roll.die && roll.amoeba)) return;
  const touched = roll.touched ? { touched: roll.touched } : {};
  const answer = await askFor("report", documentOf(), { dice: `${roll.die} ${roll.amoeba}`, ...touched });
  if (asked !== roll) return;
  complain(answer.errors);
  report = answer.errors ? null : answer;
  draw();
}

/** @type {(name: string, act: () => void, attributes?: Attributes) => HTMLButtonElement} */
const choice = (name, act, attributes = {}) => button(kit.picture(name), act, { "data-key": name, ...attributes });
/** @type {(kind: string, buttons: Child[]) => HTMLElement} */
const palette = (kind, buttons) => html("div", { class: `palette ${kind}`, dir: "ltr" }, ...buttons);

function tray() {
  const cards = KINDS.map((kind) => {
    const left = count(BOX, kind) - count(position.ring, kind);
    const card = Object.assign(
      choice(kind, () => put(kind)),
      { disabled: left < 1 },
    );
    if (left > 1) card.append(html("small", {}, digits(left)));
    return card;
  });
  const tools = [
    isGap
      ? resting(button(say("leave_out"), () => point(Infinity), { "data-key": "leave-out" }))
      : button(say(cursor === null ? "undo" : "take_out"), takeOut, { "data-key": "undo" }),
    button(say("done"), finish, { "data-key": "done" }),
  ];
  for (const tool of tools) tool.disabled = !position.ring.length;
  const asks =
    cursor !== null
      ? say(isGap ? "fill_gap" : "mend", { n: cursor + 1 })
      : say(position.ring.length ? "next_card" : "first_card");
  return [line(asks, "asks"), palette("", cards), html("div", { class: "row pinned" }, ...tools)];
}

/** @param {string} lab */
function arrows(lab) {
  const ways = WAYS.map((way) => {
    const settle = () => {
      edit(({ black }) => ({ black: { ...black, [lab]: way } }));
      for (const next of byId("middle").querySelectorAll("button")) resting(next);
    };
    return resting(
      button([kit.picture(`${lab} black ${way}`), html("small", {}, say(way))], settle, { "data-key": way }),
    );
  });
  return [line(say("which_way", { lab: kit.artName(`lab ${lab}`) })), palette("two", ways)];
}

function dice() {
  const faces = ["black", "white"].flatMap((arrow) =>
    named(KINDS, "lab").map((lab) => {
      const way = data.arrows[position.black[lab] ?? WAYS[0]][arrow];
      const die = `${lab} ${arrow}`;
      const face = choice(`${die} ${way}`, () => judge({ die }), { "aria-pressed": roll.die === die });
      return Object.assign(face, { disabled: !position.ring.includes(`lab ${lab}`) });
    }),
  );
  const amoebas = named(KINDS, "amoeba").map((amoeba) =>
    choice(amoeba, () => judge({ amoeba }), { "aria-pressed": roll.amoeba === amoeba }),
  );
  const mend = button(say("change_ring"), () => edit(() => ({ isLaid: false })), { "data-key": "mend" });
  const asks = [
    html("div", {}, line(say("which_die")), palette("three", faces)),
    html("div", {}, line(say("which_amoeba")), palette("", amoebas)),
  ];
  return [html("div", { class: "pair" }, ...asks), ...warnings(), mend];
}

const warnings = () => position.warnings.map((warning) => line(warning, "warning"));
const judged = () => report?.sections.find((blocks) => blocks.some((block) => block.verdict));

function forgetTheRoll() {
  roll = {};
  show();
}

function verdict() {
  const told = judged();
  return [
    html("div", { id: "dice", dir: "ltr" }, ...diceOf(report.scene.dice, report.scene.way).map(kit.picture)),
    ...told.map(({ says, tone }) => line(says, tone)),
    ...warnings(),
    roll.touched ? null : line(say("judge_a_touch"), "note"),
    button(say("new_roll"), forgetTheRoll, { class: "main pinned", "data-key": "new" }),
  ];
}

/** @param {string} [unsettled] */
function middle(unsettled) {
  if (!position.isLaid) return tray();
  if (unsettled) return arrows(unsettled);
  return report ? verdict() : dice();
}

function draw() {
  const { ring: cards, black, isLaid } = position;
  const unsettled = named(cards, "lab").find((lab) => !black[lab]);
  ring.lay(isLaid ? cards : [...cards, ...Array(Math.max(BOX.length - cards.length, 0)).fill(null)], black);
  ring.trace(report?.scene.path, report?.scene.way);
  const pointed = isLaid ? cards.indexOf(`lab ${unsettled}`) : (cursor ?? cards.length);
  const marks = report ? { [roll.touched]: "wrong", [report.scene.card]: "right" } : { [pointed + 1]: "touched" };
  ring.mark(marks, !isLaid || Boolean(report));
  const focusFirst = () =>
    [...byId("middle").querySelectorAll("button")].find((each) => !each.disabled).focus({ preventScroll: true });
  refill(byId("middle"), middle(unsettled), focusFirst);
  byId("spoken").textContent = [...byId("middle").querySelectorAll("p")].map((each) => each.textContent).join(" ");
  showReport(report, judged());
  showWhose(roll.die && roll.amoeba ? roll : null);
}

byId("turn").onclick = async () =>
  (await clear(say("turn_labs"), (table) => ({ ...table, black: {} }))) && scrollTo(0, 0);
byId("clear").onclick = async () => (await clear(say("clear_all"), () => EMPTY)) && scrollTo(0, 0);
await start({
  empty: EMPTY,
  show,
  toSave: documentOf,
  opened({ question }) {
    [position, cursor, roll] = [null, null, question?.die ? question : {}];
  },
});
