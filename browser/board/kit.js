// The words and art that a board is handed, in one language, and the pieces and cards that are made of them.

import { svg } from "./dom.js";
import { Places } from "./places.js";
import { keyOf } from "./scene.js";

const TRIANGLE = 3;

export class Kit {
  /** @param {KitData} data */
  constructor(data) {
    this.data = data;
    this.places = new Places(data.park.cells);
    this.digits = new Intl.NumberFormat(data.lang, { useGrouping: false }).format;
  }

  /**
   * A name is set apart from the words round it, so that its own direction cannot upset theirs.
   * @type {(key: string, facts?: Facts) => string}
   */
  say = (key, facts = {}) =>
    this.data.words[key].replace(/\{(\w+)\}/g, (_, name) => {
      const fact = facts[name];
      return typeof fact === "number" ? this.digits(fact) : `\u2068${fact}\u2069`;
    });

  /** @param {string[]} texts */
  listed = (texts) => texts.join(this.say("comma"));

  /** @param {string} art a card's, an amoeba's or a die's name */
  use = (art) => svg("use", { href: `#${this.data.art[art].id}` });

  /** @param {string} art */
  artName = (art) => this.data.art[art].name;

  /** @param {string} art */
  picture = (art) =>
    svg(
      "svg",
      { class: "art", viewBox: "-52 -52 104 104", role: "img", "aria-label": this.artName(art) },
      this.use(art),
    );

  /** @param {string} colour */
  paintOf = (colour) => this.data.park.colours[colour];

  /** @param {Piece & Tile} pieceOrTile */
  nameOf = ({ colour, weight, letter }) =>
    `${this.paintOf(colour).name} ${weight ? this.digits(weight) : (letter ?? "")}`.trim();

  /** @param {Piece[]} pieces */
  namesOf = (pieces) => (pieces.length ? this.listed(pieces.map(this.nameOf)) : this.say("empty"));

  /**
   * About 32 units across. Each colour has a shape of its own.
   * @type {(piece: Piece, shapes: Shapes) => SVGElement}
   */
  token = (piece, shapes) => {
    const [{ paint, ink }, shape] = [this.paintOf(piece.colour), shapes[piece.colour] ?? 0];
    const label = { y: shape === TRIANGLE ? 11 : 8, fill: ink, "font-size": piece.weight > 9 ? 17 : 24 };
    return svg(
      "g",
      { class: "token", "data-piece": keyOf(piece) },
      svg("polygon", { points: this.data.park.outlines[shape], fill: paint }),
      svg("text", label, piece.weight ? this.digits(piece.weight) : ""),
    );
  };

  /** @type {(piece: Piece, shapes: Shapes) => SVGElement} */
  piecePicture = (piece, shapes) =>
    svg(
      "svg",
      { class: "piece", viewBox: "-20 -20 40 40", role: "img", "aria-label": this.nameOf(piece) },
      this.token(piece, shapes),
    );
}
