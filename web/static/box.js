// My box: a family's own tiles, pieces, distances, readings and house rules.

import { html, refill, svg } from "../../pictures/board/dom.js";
import { Park } from "../../pictures/board/park.js";
import { hexagon } from "../../pictures/board/places.js";
import { readTile } from "../../pictures/board/scene.js";
import { byId, data, kit, say } from "../../pictures/page/page.js";
import { complain, linked, offerFiles } from "./files.js";
import { offerLink, setFragment } from "./links.js";
import { changeBox, layout, myBox, shapesOf } from "./my-box.js";
import { request } from "./requests.js";
import { chosenRulings, showRulings } from "./rulings.js";
import { stepper } from "./stepper.js";

const [MOST_COLOURS, FARTHEST, MOST_OF_A_WEIGHT] = [6, 6, 14];
const WEIGHTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const COLOURS = Object.keys(data.park.colours);

/** @type {(body: object) => Promise<Reply<BoxReading>>} */
const read = (body) => request("/api/boxes", { body });
const park = new Park(byId("distances"), kit, (cell) => cell in kit.places.coordinates && moveAway(cell));
const reach = () =>
  /** @type {Record<Spot, number>} */ (myBox().rulings?.reach ?? data.rulings.reach.readings[0].value);

/** @param {(box: Box) => Box | null} how */
function change(how) {
  changeBox(how);
  draw();
}

/** @param {Partial<Box>} changes */
const set = (changes) => change((box) => ({ ...box, ...changes }));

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
  offerLink(byId("sharing"), `${data.link}#${new URLSearchParams({ box: JSON.stringify(box) })}`);
}

// A file says how the tiles lie, so it has them as they were last laid out, if all were.
function toSave() {
  const isLaid = Object.keys(layout.value).length === Object.keys(myBox().tiles).length;
  return read({ box: { ...myBox(), ...(isLaid && { tiles: layout.value }) } });
}

/** @param {string} file */
async function open(file) {
  const answer = await read({ file });
  if (answer.errors) return answer;
  change(() => answer.box);
  if (answer.box.tiles) layout.update(() => answer.laid);
  complain(answer.warnings.map((message) => ({ message })));
  return answer;
}

/**
 * A link's box is only offered.
 * @param {Box} box
 */
async function offer(box) {
  const answer = await read({ box });
  byId("bad-link").hidden = !answer.errors;
  byId("offered").hidden = Boolean(answer.errors);
  for (const id of ["take", "leave-it"])
    byId(id).onclick = () => {
      if (id === "take") change(() => answer.box);
      byId("offered").hidden = true;
      setFragment("");
    };
}

byId("readings").onchange = () => set({ rulings: { ...myBox().rulings, ...chosenRulings() } });
byId("clear").onclick = () => confirm(say("forget_box_sure")) && change(() => null);
offerFiles("box.yaml", toSave, open);
addEventListener("storage", draw);
draw();
if (linked("box")) offer(linked("box"));
