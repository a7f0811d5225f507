// Tapping pieces, queues and tiles onto a park.

import { button, html, refill, resting, svg } from "../board/dom.js";
import { Park } from "../board/park.js";
import { POINTS, hexagon } from "../board/places.js";
import { keyOf, readPiece, readScene, readTile } from "../board/scene.js";
import { byId, data, kit, say } from "../shared/page.js";
import { myBox } from "../shared/my-box.js";

const CELLS = kit.places.cells;
const OUTER = CELLS.filter((cell) => kit.places.coordinates[cell].some(Boolean));

/** @param {ParkTable} position */
const blankCells = (position) => OUTER.filter((cell) => !position.tiles?.[cell]);

/** @type {(scene: ParkSceneData, position: ParkTable) => ParkSceneData} */
export const laidOver = (scene, { pieces = {}, queues = {}, tiles = {} }) => {
  const unplaced = unplacedIn(scene, tiles);
  const laid = scene.position.tiles.flat().map((tile, index) => tiles[CELLS[index]] ?? tile);
  const blank = blankCells({ tiles: { ...unplaced, ...tiles } });
  const shown = Object.fromEntries(CELLS.map((cell) => [cell, pieces[unplaced[cell] ?? cell] ?? []]));
  return { ...scene, blank, unplaced, position: { ...scene.position, tiles: [laid], pieces: shown, queues } };
};

/**
 * A file may give pieces by the name of their tile, and not say where that lies.
 * @type {(scene: ParkSceneData, tiles?: Record<Spot, string>) => Record<Spot, string>}
 */
const unplacedIn = ({ unplaced = {} }, tiles = {}) =>
  Object.fromEntries(Object.entries(unplaced).filter(([cell]) => !(cell in tiles)));

export class Editor {
  /** @type {ParkTable} */
  #position = {};
  /** @type {ParkSceneData} */
  #scene = null;
  /** @type {Shapes} */
  #shapes = {};
  #mode = "pieces";
  /** @type {Spot} */
  #spot = null;

  /**
   * @param {(how: (now: ParkTable) => ParkTable) => void} edit
   * @param {() => Promise<boolean>} takeUpTheTiles
   */
  constructor(edit, takeUpTheTiles) {
    this.edit = edit;
    this.takeUpTheTiles = takeUpTheTiles;
    this.park = new Park(byId("edited"), kit, (spot) => {
      if (this.#mode === "tiles" && !OUTER.includes(spot)) return;
      this.#spot = spot;
      this.#draw();
    });
  }

  /**
   * `scene` is the server's last, which may be a tap behind `position`.
   * @type {(position: ParkTable, scene: ParkSceneData, shapes: Shapes, mode: string) => void}
   */
  show(position, scene, shapes, mode) {
    if (mode !== this.#mode) this.#spot = null;
    if (mode === "tiles") this.#spot ??= blankCells(position)[0] ?? null;
    [this.#position, this.#scene, this.#shapes, this.#mode] = [position, scene, shapes, mode];
    this.#draw();
  }

  #draw() {
    const shapes = this.#shapes;
    this.park.show({
      ...readScene(laidOver(this.#scene, { ...this.#position, ...(this.#mode === "tiles" && { queues: {} }) })),
      shapes,
      isTight: this.#mode === "tiles",
      looked: this.#spot,
    });
    const [held, offered] = this.#mode === "tiles" ? this.#forTiles() : this.#forPieces(shapes);
    refill(byId("held"), held, () => this.park.focus());
    refill(
      byId("palette"),
      offered.map((each) => Object.assign(each, { disabled: !this.#spot })),
      () => this.park.focus(),
    );
    byId("palette").className = `palette ${this.#mode}`;
  }

  /** @param {Shapes} shapes */
  #forPieces(shapes) {
    const spot = this.#spot;
    const key = POINTS.includes(spot) ? "queues" : "pieces";
    const place = unplacedIn(this.#scene, this.#position.tiles)[spot] ?? spot;
    const pieces = this.#position[key]?.[place] ?? [];
    /** @param {(pieces: string[]) => string[]} how */
    const become = (how) =>
      this.edit((now) => {
        // With nothing in them, the queues would say that every piece has entered.
        const piles = Object.entries({ ...now[key], [place]: how(now[key]?.[place] ?? []) });
        const filled = piles.filter(([, each]) => each.length);
        return { [key]: filled.length ? Object.fromEntries(filled) : undefined };
      });
    const held = pieces.map(readPiece).map((piece, index) =>
      button(kit.piecePicture(piece, shapes), () => become((now) => now.filter((_, at) => at !== index)), {
        "aria-label": say("remove", { name: kit.nameOf(piece) }),
      }),
    );
    const { stacks } = myBox();
    const kinds = Object.keys(shapes).flatMap((colour) =>
      [...new Set(stacks[colour] ?? Object.values(stacks)[0])]
        .sort((one, other) => one - other)
        .map((weight) => keyOf({ colour, weight })),
    );
    const offered = kinds.map((piece) =>
      button(kit.piecePicture(readPiece(piece), shapes), () => become((now) => [...now, piece]), { "data-key": piece }),
    );
    if (held.length) return [[html("small", {}, say("tap_to_remove")), html("div", { dir: "ltr" }, ...held)], offered];
    return [[html("p", { class: "prompt" }, say(spot ? `fill_${key}` : "choose_a_spot"))], offered];
  }

  // Those of the box that are not yet on the table. The others leave gaps, so that the second tap of two lays nothing.
  #forTiles() {
    const left = Object.values(myBox().tiles).sort();
    for (const tile of Object.values(this.#position.tiles ?? {}))
      if (left.includes(tile)) left[left.indexOf(tile)] = null;
    const tray = (left.some(Boolean) ? left : []).map((text) => {
      if (!text) return html("span", { class: "gap" });
      const tile = readTile(text);
      const { paint, tint, name } = kit.paintOf(tile.colour);
      const picture = svg(
        "svg",
        { viewBox: "-14 -15 28 30", "aria-hidden": true },
        svg("polygon", { points: hexagon({ x: 0, y: 0 }, 14), fill: paint, class: "frame" }),
        svg("polygon", { points: hexagon({ x: 0, y: 0 }, 10), fill: tint }),
        svg("text", { y: 5, class: "letter", "text-anchor": "middle" }, tile.letter),
      );
      return button(
        [picture, html("small", {}, name), html("span", { class: "unseen" }, tile.letter)],
        () => this.#lay(text),
        {
          "data-key": text,
        },
      );
    });
    const toTheBox = html("a", { href: `${data.base}/box?from=trampoline` }, say("other_tiles"));
    const isLaid = this.#spot in (this.#position.tiles ?? {});
    const tools = [
      isLaid && button(say("take_off"), () => this.#lay(null), { "data-key": "take-off", class: "wide" }),
      !this.#spot && button(say("reshuffled"), this.takeUpTheTiles, { "data-key": "reshuffled", class: "wide" }),
    ].filter(Boolean);
    return [
      [
        html("p", { class: "prompt" }, say(this.#spot ? "which_tile" : "tiles_kept"), " ", toTheBox),
        ...tools.map((tool) => resting(tool)),
      ],
      tray,
    ];
  }

  /** @param {string | null} tile null takes up the one that lies there */
  #lay(tile) {
    const spot = this.#spot;
    this.edit(({ tiles = {} }) => {
      const others = Object.entries(tiles).filter(([cell]) => cell !== spot);
      const next = { tiles: Object.fromEntries(tile ? [...others, [spot, tile]] : others) };
      this.#spot = blankCells(next).find((cell) => cell >= spot) ?? null;
      return next;
    });
  }
}
