// Draws a park and reports taps. It knows no rules.

/** @import { Kit } from "./kit.js" */
import { isStill, latin, svg } from "./dom.js";
import { HEIGHT, POINTS, SIDE, TRAY, WIDTH, hexagon, pointAt } from "./places.js";
import { indexOf, isSameSeat, keyOf, piecesOn } from "./scene.js";

/** @type {Record<string, number[]>} */
const KEYS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };
const CROWN = "M-7-13-8.5-23-3.5-19 0-25 3.5-19 8.5-23 7-13Z";
const BOLT = "M-5-7-12 1.5H-8L-9.5 7-2.5-1.5H-6.5Z";
const FLIGHT_MS = 380;

/** @type {(point: Point, more?: string) => string} */
const at = ({ x, y }, more = "") => `translate(${x} ${y}) ${more}`;
/** @type {(kind: string, point: Point, words: string) => SVGElement} */
const text = (kind, { x, y }, words) => svg("text", { class: kind, x, y }, words);

/** @type {(kit: Kit, scene: ParkScene, spot: Spot) => string} */
export const spotName = (kit, scene, spot) => {
  if (POINTS.includes(spot)) return kit.say("point", { n: Number(spot) });
  const index = kit.places.cells.indexOf(spot);
  if (scene.blank?.includes(spot)) return kit.say("tile_number", { n: index + 1 });
  return scene.tiles[index].letter ? kit.nameOf(scene.tiles[index]) : kit.say("centre");
};

export class Park {
  /** @type {ParkScene} */
  #scene = null;
  #drawing = svg("g", { "aria-hidden": "true" });
  #picture = svg("svg", { class: "park" }, this.#drawing);
  /** @type {Map<Spot, SVGElement>} */
  #spots = new Map();

  /**
   * @param {HTMLElement} node
   * @param {Kit} kit
   * @param {(spot: Spot, place: number | null) => void} onTap for a finger on a tray, with the nearest piece's place
   */
  constructor(node, kit, onTap) {
    this.node = node;
    this.kit = kit;
    this.places = kit.places;
    this.onTap = onTap;
    for (const spot of [...POINTS, ...kit.places.cells]) {
      const shape = this.#outlineOf(spot, "spot");
      Object.assign(shape, { role: "button", tabIndex: spot === POINTS[0] ? 0 : -1 }).dataset.spot = spot;
      shape.onclick = (event) => this.#scene && onTap(spot, this.#placeUnder(spot, event));
      shape.onkeydown = (event) => this.#onKey(spot, event);
      this.#spots.set(spot, shape);
    }
    this.#picture.append(...this.#spots.values());
    node.replaceChildren(this.#picture);
  }

  /** @param {ParkScene} scene */
  show(scene) {
    this.#scene = scene;
    const [{ say, digits, listed, namesOf }, { cells }] = [this.kit, this.places];
    const trays = POINTS.filter(
      (point) => !scene.isTight || piecesOn(scene, point).length || scene.flights[0]?.from === point,
    );
    const [top, bottom] = [-1, 1].map((side) => {
      const hasTray = trays.some((point) => side * this.places.middleOf(point).y > 0);
      return side * (HEIGHT / 2 - (hasTray ? 0 : TRAY.height));
    });
    this.#picture.setAttribute("viewBox", `${-WIDTH / 2} ${top} ${WIDTH} ${bottom - top}`);
    const badges = { ...(scene.asked && scene.distances[scene.asked.point]), ...scene.badges, ...scene.lit };
    const forces = Object.fromEntries(scene.flights.filter(({ force }) => force).map(({ to, force }) => [to, force]));
    this.#drawing.replaceChildren(
      ...cells.map((cell) => this.#tile(cell)),
      ...this.#linesOfReach(scene.linesFrom),
      ...trays.flatMap((point) => this.#tray(point)),
      ...Object.keys(scene.lit ?? {}).map((cell) => this.#outlineOf(cell, "lit", 5.5)),
      ...[...scene.outlined, scene.asked?.cell]
        .filter(Boolean)
        .flatMap((cell) => ["under", "over"].map((kind) => this.#outlineOf(cell, `outlined ${kind}`, 2))),
      ...(scene.looked ? [this.#outlineOf(scene.looked, "looked", 1)] : []),
      ...scene.flights.map((flight) => this.#arrow(flight)),
      ...[...POINTS, ...cells].flatMap((spot) => this.#pieces(spot)),
      ...cells.map((cell) => this.#heading(cell)),
      ...cells.flatMap((cell) => this.#badge(cell, Number(badges[cell]), forces[cell])),
    );
    for (const [spot, shape] of this.#spots) {
      const offered = spot in (scene.lit ?? {}) ? [say("offered")] : [];
      const names = [scene.named && !POINTS.includes(spot) && spot, spotName(this.kit, scene, spot)].filter(Boolean);
      const badge = badges[spot] ? [digits(badges[spot])] : [];
      shape.ariaLabel = `${listed([...offered, ...badge, ...names])}: ${namesOf(piecesOn(scene, spot))}`;
      shape.classList.toggle("offered", offered.length > 0);
      shape.style.display = POINTS.includes(spot) && !trays.includes(spot) ? "none" : "";
    }
    const shown = [...this.#spots.values()].filter((shape) => !shape.style.display);
    if (!shown.some((shape) => shape.tabIndex === 0)) this.#enterAt(shown[0]);
    if (!isStill()) scene.flights.slice(scene.flown ?? Infinity).forEach((flight, order) => this.#fly(flight, order));
  }

  /** @param {Spot} [spot] */
  focus(spot) {
    if (this.#spots.get(spot)?.style.display) return;
    const next = this.#spots.get(spot) ?? [...this.#spots.values()].find((shape) => shape.tabIndex === 0);
    this.#enterAt(next);
    next.focus({ preventScroll: true });
  }

  /** @param {SVGElement} stop the one that the Tab key comes to */
  #enterAt(stop) {
    for (const shape of this.#spots.values()) shape.tabIndex = shape === stop ? 0 : -1;
  }

  /** @type {(spot: Spot, kind: string, inset?: number) => SVGElement} */
  #outlineOf(spot, kind, inset = 0) {
    const middle = this.places.middleOf(spot);
    if (!POINTS.includes(spot)) return svg("polygon", { class: kind, points: hexagon(middle, SIDE - inset) });
    return svg("rect", { class: kind, ...TRAY, x: middle.x - TRAY.width / 2, y: middle.y - TRAY.height / 2, rx: 9 });
  }

  /** @type {(spot: Spot, event: KeyboardEvent) => void} */
  #onKey(spot, event) {
    const key = latin(event.key);
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (key in KEYS) this.focus(this.places.beside(spot, KEYS[key]));
    else if (POINTS.includes(key)) {
      this.focus(key);
      this.onTap(key, null);
    } else if (key !== "Enter" && key !== " ") return;
    else if (!event.repeat) this.onTap(spot, null);
    event.preventDefault();
  }

  /** @type {(spot: Spot, event: MouseEvent) => number | null} */
  #placeUnder(spot, event) {
    if (!POINTS.includes(spot) || !event.detail) return null;
    const finger = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#picture.getScreenCTM().inverse());
    const away = this.places
      .seatsOn(spot, piecesOn(this.#scene, spot).length)
      .map(({ x, y }) => Math.hypot(x - finger.x, y - finger.y));
    return away.length ? away.indexOf(Math.min(...away)) + 1 : null;
  }

  /** @param {Spot} cell */
  #tile(cell) {
    const { tiles, blank, lit } = this.#scene;
    const { colour } = blank?.includes(cell) ? { colour: "silver" } : tiles[this.places.cells.indexOf(cell)];
    const [middle, { paint, tint }] = [this.places.middleOf(cell), this.kit.paintOf(colour)];
    return svg(
      "g",
      { class: Object.keys(lit ?? {}).length && !(cell in lit) ? "tile dim" : "tile" },
      svg("polygon", { points: hexagon(middle, SIDE - 0.5), fill: paint, class: "frame" }),
      svg("polygon", { points: hexagon(middle, SIDE - 4), fill: tint }),
    );
  }

  /**
   * Its name has a band of its own, between its badge and its pieces.
   * @param {Spot} cell
   */
  #heading(cell) {
    const { tiles, blank, named } = this.#scene;
    const [{ x, y }, { colour, letter }] = [this.places.middleOf(cell), tiles[this.places.cells.indexOf(cell)]];
    const isKnown = letter && !blank?.includes(cell);
    const name = named ? cell : isKnown ? this.kit.paintOf(colour).name : spotName(this.kit, this.#scene, cell);
    const heading = text("heading", { x, y: y - 13 }, name);
    if (isKnown) heading.append(" ", svg("tspan", { class: "letter" }, letter));
    return heading;
  }

  /** @param {Spot} [point] */
  #linesOfReach(point) {
    const reach = Object.entries(point ? this.#scene.distances[point] : {}).sort((one, other) => one[1] - other[1]);
    return reach
      .filter(([, far]) => far === reach.at(-1)[1])
      .map(([cell]) => [pointAt(point), this.places.middleOf(reach[0][0]), this.places.middleOf(cell)])
      .map((points) => svg("polyline", { class: "reach", points: points.map(({ x, y }) => `${x},${y}`).join(" ") }));
  }

  /** @param {Spot} point */
  #tray(point) {
    const [tray, foot, count] = [this.places.middleOf(point), pointAt(point), piecesOn(this.#scene, point).length];
    const seats = this.places.seatsOn(point, count);
    const unseen = count - seats.length;
    // A single row has room for the places' numbers.
    const numbered = count > 1 && seats.every(({ y }) => y === tray.y) ? seats : [];
    const kind = this.#scene.referee === Number(point) ? "point referee" : "point";
    return [
      svg("line", { class: "stem", x1: foot.x, x2: foot.x, y1: foot.y, y2: tray.y }),
      this.#outlineOf(point, "tray"),
      svg(
        "g",
        { class: kind, transform: at(foot) },
        svg("circle", { r: 10 }),
        text("", { x: 0, y: 4.5 }, this.kit.digits(Number(point))),
      ),
      ...numbered.map(({ x, y }, index) => text("place", { x, y: y + 22.5 }, this.kit.digits(index + 1))),
      text("more", { x: tray.x + 45, y: tray.y + 16 }, unseen ? `+${this.kit.digits(unseen)}` : ""),
    ];
  }

  /** @param {Spot} spot */
  #pieces(spot) {
    const scene = this.#scene;
    /** @param {Piece} piece */
    const isOwners = (piece) => Number(piece.colour === scene.owners[spot]);
    const pieces = [...piecesOn(scene, spot)].sort((one, other) => isOwners(other) - isOwners(one)); // room for the crown
    const jumper = scene.flights[0]?.to === spot ? indexOf(pieces, scene.flights[0].pieces[0]) : -1;
    return this.places.seatsOn(spot, pieces.length).map((seat, index) => {
      const here = { point: spot, place: index + 1 };
      const ring =
        isSameSeat(scene.picked ?? scene.asked, here) || index === jumper
          ? [svg("circle", { class: "ringed", r: 21 })]
          : [];
      const crown =
        !index && isOwners(pieces[0]) ? [svg("path", { class: "crown", d: CROWN, transform: "rotate(-68)" })] : [];
      const seated = {
        transform: at(seat, `scale(${seat.size / 34})`),
        class: scene.idle?.some((each) => isSameSeat(each, here)) ? "idle" : "",
      };
      const flier = { "data-on": spot, "data-flier": keyOf(pieces[index]) };
      return svg("g", flier, svg("g", seated, ...ring, this.kit.token(pieces[index], scene.shapes), ...crown));
    });
  }

  /** @type {(cell: Spot, number: number, force: number) => SVGElement[]} */
  #badge(cell, number, force) {
    if (!(number || force)) return [];
    const { x, y } = this.places.middleOf(cell);
    const shapes = number
      ? [svg("circle", { r: 9.5 }), text("", { x: 0, y: 4.5 }, this.kit.digits(number))]
      : [
          svg("rect", { x: -15, y: -9, width: 30, height: 18, rx: 4 }),
          svg("path", { d: BOLT }),
          text("", { x: 6, y: 4.5 }, this.kit.digits(force)),
        ];
    return [svg("g", { class: "badge", transform: at({ x, y: y - 31 }, "scale(0.8)") }, ...shapes)];
  }

  /** @param {Flight} flight */
  #arrow({ from, to }) {
    const end = this.places.middleOf(to);
    if (POINTS.includes(from)) {
      const start = pointAt(from);
      return svg("line", { class: "leap", x1: start.x, y1: start.y, x2: end.x, y2: end.y });
    }
    const start = this.places.middleOf(from);
    const turn = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    return svg("path", { class: "thrown", d: "M22-3H36V-9L49 0 36 9V3H22Z", transform: at(start, `rotate(${turn})`) });
  }

  /** @type {(flight: Flight, order: number) => void} */
  #fly({ pieces, from, to }, order) {
    const [start, end, left] = [this.places.middleOf(from), this.places.middleOf(to), pieces.map(keyOf)];
    for (const flier of this.#drawing.querySelectorAll(`[data-on="${to}"]`)) {
      const index = left.indexOf(flier.getAttribute("data-flier"));
      if (index < 0) continue;
      left.splice(index, 1);
      const transform = [`translate(${start.x - end.x}px, ${start.y - end.y}px)`, "none"];
      flier.animate(
        { transform },
        { duration: FLIGHT_MS, delay: order * FLIGHT_MS - (this.#scene.since ?? 0), fill: "backwards", easing: "ease" },
      );
    }
  }
}
