// My box: a family's own tiles, pieces, distances, readings and house rules.

import { html, refill, svg } from "../board/dom.js";
import { Park } from "../board/park.js";
import { hexagon } from "../board/places.js";
import { readTile } from "../board/scene.js";
import { byId, data, kit, say } from "../shared/page.js";
import { linked, offerFiles } from "../shared/files.js";
import { offerLink, setFragment } from "../shared/links.js";
import { changeBox, myBox, shapesOf } from "../shared/my-box.js";
import { followMine } from "./my-tables.js";
import { offerBox, offerUndo, replaceMine, withTheBox } from "./replacing.js";
import { request } from "../shared/requests.js";
import { onReadingChosen, showRulings } from "../shared/rulings.js";
import { stepper } from "./stepper.js";
import "./upgrade.js";

const [MOST_COLOURS, FARTHEST, MOST_OF_A_WEIGHT] = [6, 6, 14];
const WEIGHTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const COLOURS = Object.keys(data.park.colours);

/** @type {(body: object) => Promise<Reply<BoxReading>>} */
const read = (body) => request("/api/boxes", { body });
const park = new Park(byId("distances"), kit, (cell) => cell in kit.places.coordinates && moveAway(cell));
const reach = () =>
  /** @type {Record<Spot, number>} */ (myBox().rulings?.reach ?? data.rulings.reach.readings[0].value);

/** @param {Partial<Box>} changes */
function set(changes) {
  changeBox(() => changes);
  draw();
}

/**
 * Each tap is one step further, and after the last it is out of reach.
 * @param {Spot} cell
 */
function moveAway(cell) {
  const { [cell]: far = 0, ...others } = reach();
  const next = far < FARTHEST ? { ...others, [cell]: far + 1 } : others;
  if (Object.keys(next).length) set({ rulings: { ...myBox().rulings, reach: next } });
}

/** @type {(label: string, options: [string, string][], chosen: string, choose: (value: string) => void) => HTMLElement} */
function select(label, options, chosen, choose) {
  const made = html(
    "select",
    { "aria-label": label, "data-key": label },
    ...options.map(([value, text]) => html("option", { value }, text)),
  );
  made.value = chosen;
  made.onchange = () => choose(made.value);
  return made;
}

/** @type {(colours: string[]) => [string, string][]} */
const named = (colours) => colours.map((colour) => [colour, kit.paintOf(colour).name]);

/** @type {(entry: [Spot, string], index: number) => HTMLElement} */
function tileRow([cell, text], index) {
  const [{ colour, letter }, n] = [readTile(text), index + 1];
  /** @param {string} tile */
  const become = (tile) => set({ tiles: { ...myBox().tiles, [cell]: tile } });
  const swatch = svg("polygon", {
    points: hexagon({ x: 0, y: 0 }, 10),
    fill: kit.paintOf(colour).paint,
    class: "frame",
  });
  const letters = [...new Set([...LETTERS, letter])];
  return html(
    "li",
    {},
    svg("svg", { viewBox: "-10 -11 20 22", "aria-hidden": "true" }, swatch),
    select(say("tile_colour", { n }), named(COLOURS.filter((each) => each !== "white")), colour, (next) =>
      become(`${next} ${letter}`),
    ),
    select(
      say("tile_letter", { n }),
      letters.map((each) => [each, each]),
      letter,
      (next) => become(`${colour} ${next}`),
    ),
  );
}

function colourRows() {
  const stacks = Object.entries(myBox().stacks);
  return Array.from({ length: Math.min(stacks.length + 1, MOST_COLOURS) }, (_, at) => {
    const [colour = "", weights] = stacks[at] ?? [undefined, stacks[0][1]];
    const free = named(COLOURS.filter((each) => each === colour || !(each in myBox().stacks)));
    /** @param {string} next */
    const become = (next) => {
      const all = [...stacks.slice(0, at), ...(next ? [[next, weights]] : []), ...stacks.slice(at + 1)];
      set({ stacks: Object.fromEntries(all) });
    };
    /** @type {[string, string][]} */
    const none = colour && stacks.length <= 2 ? [] : [["", say("no_colour")]];
    const picture = colour ? kit.piecePicture({ colour }, shapesOf()) : svg("svg");
    return html("li", {}, picture, select(say("piece_colour", { n: at + 1 }), [...none, ...free], colour, become));
  });
}

// One count for all the colours.
function weightRows() {
  const [weights] = Object.values(myBox().stacks);
  const heaviest = Math.max(...weights) + 1;
  return [...new Set([...WEIGHTS.filter((weight) => weight <= heaviest), ...weights])].map((weight) => {
    const others = weights.filter((each) => each !== weight);
    return stepper(
      say("of_weight", { n: weight }),
      weights.length - others.length,
      [Number(!others.length), MOST_OF_A_WEIGHT],
      (count) => {
        const next = [...others, ...Array(count).fill(weight)].sort((one, other) => one - other);
        set({ stacks: Object.fromEntries(Object.keys(myBox().stacks).map((colour) => [colour, next])) });
      },
    );
  });
}

/** @param {string} game */
function numberRows(game) {
  const numbers = Object.entries(data.numbers).filter(([, number]) => number.game === game);
  return numbers.map(([key, { name, least, most, book }]) => {
    const value = myBox().house_rules?.[key] ?? book;
    const row = stepper(name, value, [least, most], (next) => {
      const others = Object.entries(myBox().house_rules ?? {}).filter(([other]) => other !== key);
      set({ house_rules: Object.fromEntries(next === book ? others : [...others, [key, next]]) });
    });
    if (value !== book) row.firstChild.appendChild(html("small", {}, say("in_the_book", { n: book })));
    return row;
  });
}

function draw() {
  const box = myBox();
  const tiles = Object.values(box.tiles);
  refill(byId("tiles"), Object.entries(box.tiles).map(tileRow));
  byId("twins").hidden = new Set(tiles).size === tiles.length;
  refill(byId("colours"), colourRows());
  refill(byId("weights"), weightRows());
  for (const game of ["panic-lab", "trampoline"]) refill(byId(`numbers-${game}`), numberRows(game));
  showRulings(box.rulings ?? {});
  const blank = kit.places.cells.filter((cell) => cell in box.tiles);
  const [pieces, white] = [
    { 1: [{ colour: Object.keys(box.stacks)[0] }] },
    kit.places.cells.map(() => ({ colour: "white" })),
  ];
  park.show({
    tiles: white,
    blank,
    pieces,
    shapes: shapesOf(),
    lit: reach(),
    isTight: true,
    owners: {},
    outlined: [],
    flights: [],
  });
  offerLink(byId("sharing"), `${data.link}#${new URLSearchParams({ box: JSON.stringify(asASet(box)) })}`);
  offerUndo(draw);
}

/** @param {Box} box with its tiles as one flat list, which does not say how they lie */
const asASet = (box) => ({ ...box, tiles: Object.values(box.tiles) });

/** @param {string} file */
async function open(file) {
  const answer = await read({ file });
  if (answer.is_a_position) return { errors: [{ message: say("is_a_position") }] };
  if (!answer.errors && (await offerBox(answer))) draw();
  return answer;
}

/** @param {object} linkedBox */
async function offer(linkedBox) {
  const { box, errors } = await read({ box: linkedBox });
  byId("bad-link").hidden = !errors;
  if (!errors && (await offerBox({ box }))) draw();
  setFragment("");
}

// Back to the page that sent us here, with its question.
function offerTheWayBack() {
  const game = new URLSearchParams(location.search).get("from");
  if (!Object.values(data.numbers).some((number) => number.game === game)) return;
  for (const back of document.querySelectorAll("a.way-back")) {
    Object.assign(back, { href: `${data.base}/ask/${game}`, textContent: say("back_to_ask"), hidden: false });
    back.addEventListener("click", (event) => {
      if (!document.referrer.includes(`/ask/${game}`) || history.length < 2) return;
      event.preventDefault();
      history.back();
    });
  }
}

onReadingChosen((chosen) => set({ rulings: { ...myBox().rulings, ...chosen } }));
byId("clear").onclick = async () => {
  if (!(await replaceMine([{ label: say("forget_box"), how: withTheBox(null) }]))) return;
  draw();
  scrollTo(0, 0);
};
offerFiles("box.yaml", () => read({ box: asASet(myBox()) }), open);
offerTheWayBack();
followMine(draw);
draw();
if (linked("box")) offer(linked("box"));
