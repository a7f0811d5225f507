// Tapping pieces, queues and tiles onto a park.

import { button, html, refill, svg } from "../../pictures/board/dom.js";
import { Park } from "../../pictures/board/park.js";
import { POINTS, hexagon } from "../../pictures/board/places.js";
import { readPiece, readScene, readTile } from "../../pictures/board/scene.js";
import { byId, data, kit, say } from "../../pictures/page/page.js";

const CELLS = kit.places.cells;
const OUTER = CELLS.filter((cell) => kit.places.coordinates[cell].some(Boolean));

/** @param {ParkDocument} position */
export const blankCells = (position) => OUTER.filter((cell) => !position.tiles?.[cell]);

export class Editor {
  /** @type {ParkDocument} */
  #position = {};
  /** @type {ParkSceneData} */
  #scene = null;
  #mode = "pieces";
  /** @type {Spot} */
  #spot = null;
  /** @type {string} */
  #colour = null; // of the tile that is being given

  /** @param {(next: ParkDocument) => void} change */
  constructor(change) {
    this.change = change;
    this.park = new Park(byId("edited"), kit, (spot) => {
      if (this.#mode === "tiles" && !OUTER.includes(spot)) return;
      [this.#spot, this.#colour] = [spot, null];
      this.#draw();
    });
  }

  /**
   * `scene` is the server's last, which may be a tap behind `position`.
   * @type {(position: ParkDocument, scene: ParkSceneData, mode: string) => void}
   */
  show(position, scene, mode) {
    if (mode !== this.#mode) this.#spot = mode === "tiles" ? (blankCells(position)[0] ?? null) : null;
    [this.#position, this.#scene, this.#mode] = [position, scene, mode];
    this.#draw();
  }

  #draw() {
    const { pieces = {}, queues = {}, tiles = {} } = this.#position;
    const laid = this.#scene.position.tiles.flat().map((tile, index) => tiles[CELLS[index]] ?? tile);
    const shapes = { ...data.box.shapes, ...this.#scene.shapes };
    const position = { ...this.#scene.position, tiles: [laid], pieces, queues };
    this.park.show({
      ...readScene({ ...this.#scene, position }),
      shapes,
      named: true,
      looked: this.#spot,
      blank: blankCells(this.#position),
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
    const pieces = this.#position[key]?.[spot] ?? [];
    /** @param {string[]} next */
    const become = (next) => this.change({ ...this.#position, [key]: { ...this.#position[key], [spot]: next } });
    const held = pieces.map(readPiece).map((piece, index) =>
      button(kit.piecePicture(piece, shapes), () => become(pieces.filter((_, at) => at !== index)), {
        "aria-label": say("remove", { name: kit.nameOf(piece) }),
      }),
    );
    const offered = data.box.pieces.map((piece) =>
      button(kit.piecePicture(readPiece(piece), shapes), () => become([...pieces, piece]), { "data-key": piece }),
    );
    if (held.length) return [[html("small", {}, say("tap_to_remove")), html("div", { dir: "ltr" }, ...held)], offered];
    return [[html("p", { class: "prompt" }, say(spot ? `fill_${key}` : "choose_a_spot"))], offered];
  }

  #forTiles() {
    const colours = data.box.colours.map((colour) => {
      const swatch = svg(
        "svg",
        { viewBox: "-10 -10 20 20", width: 20 },
        svg("polygon", { points: hexagon({ x: 0, y: 0 }, 10), fill: kit.paintOf(colour).paint }),
      );
      const choose = () => {
        this.#colour = colour;
        this.#draw();
      };
      return button([swatch, html("small", {}, kit.paintOf(colour).name)], choose, {
        "data-key": colour,
        "aria-pressed": colour === this.#colour,
      });
    });
    const letters = data.box.letters.map((letter) =>
      button(letter, () => this.#colour && this.#lay(`${this.#colour} ${letter}`), { "data-key": letter }),
    );
    const asks = this.#spot ? (this.#colour ? "which_letter" : "which_colour") : "tiles_kept";
    return [[html("p", { class: "prompt" }, say(asks))], [...colours, ...letters]];
  }

  /**
   * A tile lies in one place, so it leaves the cell where it was given before.
   * @param {string} tile
   */
  #lay(tile) {
    const [before] =
      Object.entries(this.#position.tiles ?? {}).find(([cell, other]) => other === tile && cell !== this.#spot) ?? [];
    if (before && !confirm(say("tile_twice", { tile: kit.nameOf(readTile(tile)), cell: before }))) return;
    const others = Object.entries(this.#position.tiles ?? {}).filter(([, other]) => other !== tile);
    const next = { ...this.#position, tiles: { ...Object.fromEntries(others), [this.#spot]: tile } };
    const blank = blankCells(next);
    [this.#spot, this.#colour] = [blank.find((cell) => cell > this.#spot) ?? blank[0] ?? null, null];
    this.change(next);
  }
}
