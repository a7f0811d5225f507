// Draws a ring and reports taps. It knows no rules.

/** @import { Kit } from "./kit.js" */
import { html, latin, svg } from "./dom.js";
import { Track } from "./track.js";
import { Trail } from "./trail.js";

const ARROW = "M-11-3H1V-8L11 0 1 8V3H-11Z";
/** @type {Record<string, number>} */
const KEYS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const TO_TYPE_A_NUMBER = 1500; // ms between its digits
const FEW = 13; // cards, which look like no ring unless a line joins them
const CLEAR_OF_CARDS = 30; // pixels, for the arrows and the trail

/**
 * The pictures of a roll: the lab die, and the amoeba that the other three describe.
 * @type {(dice: string, way: Way) => string[]}
 */
export function diceOf(dice, way) {
  const [lab, arrow, ...amoeba] = dice.split(" ");
  return [`${lab} ${arrow} ${way}`, `amoeba ${amoeba.join(" ")}`];
}

/** @param {Track} track */
const roadOf = (track) => {
  const points = Array.from({ length: 120 }, (_, at) => track.at((at * track.count) / 120));
  return svg("polygon", { class: "road", points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
};

export class Ring {
  /** @type {string[]} */
  #cards = [];
  /** @type {Record<string, Way>} */
  #ways = {};
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #canTap = false;
  #start = 0; // the card that a traced path starts on
  #typed = { text: "", when: 0 };
  #signs = svg("svg", { "aria-hidden": "true" });
  #road = svg("svg", { "aria-hidden": "true" });
  #trail;

  /**
   * @param {HTMLElement} node
   * @param {Kit} kit
   * @param {(card: number) => void} onTap
   */
  constructor(node, kit, onTap) {
    this.node = node;
    this.kit = kit;
    this.onTap = onTap;
    this.#trail = new Trail(kit);
    new ResizeObserver(() => this.#layOut()).observe(node);
    node.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * `ways` has the direction of each lab's black arrow, where that is known. A card that is null is an empty place.
   * @type {(cards: string[], ways: Record<string, Way>) => void}
   */
  lay(cards, ways) {
    const [{ say, artName, picture }, focused] = [
      this.kit,
      this.#buttons.findIndex((each) => each === document.activeElement),
    ];
    [this.#cards, this.#ways] = [cards, ways];
    this.#buttons = cards.map((card, index) => {
      const label = say("card", { n: index + 1, name: card ? artName(card) : say("empty") });
      const button = html(
        "button",
        { "aria-label": label, "data-card": index + 1, tabindex: index ? -1 : 0 },
        card ? picture(card) : html("span", { class: "art place" }),
      );
      button.addEventListener("click", () => this.#canTap && this.onTap(index + 1));
      return button;
    });
    this.node.replaceChildren(this.#road, ...this.#buttons, this.#trail.node, this.#signs);
    this.#layOut();
    if (focused >= 0) this.#focusOn(Math.min(focused, cards.length - 1));
  }

  /**
   * `marks` has a class for some cards, by number.
   * @type {(marks: Record<string, string>, canTap: boolean) => void}
   */
  mark(marks, canTap) {
    this.#canTap = canTap;
    this.#buttons.forEach((button, index) => {
      button.className = marks[index + 1] ?? "";
      button.ariaDisabled = String(!canTap);
    });
  }

  /**
   * Plays out a path, with the cards' numbers shown. With no path, it clears the last.
   * @type {(path?: Step[], way?: Way) => void}
   */
  trace(path, way) {
    this.#start = path?.[0].card;
    this.node.classList.toggle("traced", Boolean(path));
    this.#trail.play(path, way);
    this.#layOut();
  }

  // On the ring and not on a card, which would look chosen.
  focus() {
    this.node.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault(); // still held from the Roll button
    if (/^\d$/.test(latin(event.key))) return this.#onDigit(latin(event.key), event.timeStamp);
    if (!(event.key in KEYS)) return;
    event.preventDefault();
    const from = this.#buttons.findIndex((each) => each === event.target);
    this.#focusOn(from < 0 ? 0 : (from + KEYS[event.key]) % this.#buttons.length);
  }

  /**
   * A typed number goes to its card.
   * @type {(digit: string, when: number) => void}
   */
  #onDigit(digit, when) {
    const longer = when - this.#typed.when < TO_TYPE_A_NUMBER ? this.#typed.text + digit : digit;
    const text = Number(longer) <= this.#buttons.length ? longer : digit;
    this.#typed = { text, when };
    if (Number(text) && Number(text) <= this.#buttons.length) this.#focusOn(Number(text) - 1);
  }

  /** @param {number} index */
  #focusOn(index) {
    const next = this.#buttons.at(index);
    for (const button of this.#buttons) button.tabIndex = button === next ? 0 : -1;
    next.focus();
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.node;
    if (!width || !this.#cards.length) return;
    const track = new Track(width, height, this.#cards.length);
    this.#buttons.forEach((button, index) => {
      const { x, y, heading } = track.at(index);
      Object.assign(button.style, { left: `${x}px`, top: `${y}px` });
      button.style.setProperty("--heading", `${heading}deg`);
    });
    this.#road.replaceChildren(...(this.#cards.length < FEW ? [roadOf(track)] : []));
    this.#signs.replaceChildren(...this.#cards.flatMap((card, index) => this.#signsOf(card, index, track)));
    this.#trail.fit(track);

    const inset = track.card + CLEAR_OF_CARDS;
    const [across, down] = [width - 2 * inset, height - 2 * inset - 64];
    const [inColumn, inRow] = [Math.min(across, down / 2), Math.min(across / 2 - 4, down)];
    const sizes = {
      card: track.card,
      "inset-x": inset,
      "inset-y": inset,
      die: Math.min(Math.max(inColumn, inRow), 190),
    };
    const { style } = this.node.parentElement;
    for (const [name, size] of Object.entries(sizes)) style.setProperty(`--${name}`, `${size}px`);
    style.setProperty("--dice-run", inColumn > inRow ? "column" : "row");
  }

  /** @type {(card: string, index: number, track: Track) => SVGElement[]} */
  #signsOf(card, index, track) {
    const black = this.#ways[card?.replace("lab ", "")];
    // On the outer edge, where no arrow or mark comes; but never low, where a lab or a room has its word.
    const corner = track.at(index - (0.3 * track.card * track.count) / track.length, 7 - track.card / 2);
    if (/^(lab|room) /.test(card)) corner.y = Math.min(corner.y, 2 * track.at(index).y - corner.y);
    const figure = svg("text", { y: 4 }, this.kit.digits(index + 1));
    const number = svg(
      "g",
      { class: "number", transform: `translate(${corner.x} ${corner.y})` },
      svg("circle", { r: 8.5 }),
      figure,
    );
    if (!black) return [number];
    // Beside another lab there is no room for the arrows end to end, so one lies within the other.
    const isCrowded =
      this.#cards.length >= FEW &&
      [-1, 1].some((by) => this.#cards.at((index + by) % this.#cards.length)?.startsWith("lab "));
    const scale = Math.max(track.card / 50, 1) * (isCrowded ? 0.8 : 1);
    const arrows = ["clockwise", "anticlockwise"].map((way, row) => {
      const { x, y, heading } = track.at(index, track.card / 2 + (isCrowded ? 10 + 16 * row : 11) * scale);
      const turn = heading + (way === "clockwise" ? 0 : 180);
      return svg("path", {
        class: `arrow ${way === black ? "black" : "white"} ${this.#start === index + 1 ? "start" : ""}`,
        d: ARROW,
        transform: `translate(${x} ${y}) rotate(${turn}) scale(${scale}) translate(${isCrowded ? 0 : 13} 0)`,
      });
    });
    return [number, ...arrows];
  }
}
