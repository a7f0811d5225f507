// Draws a park and reports taps. It knows no rules.
//
// A scene is the server's. A page may add `lit` (the cells to offer, each with its badge), `picked` (a waiting piece,
// as "2.1"), `looked` (a spot), `blank` (cells whose tiles are unknown), `idle` (waiting pieces that cannot be played),
// `hasNoTrays`, `named` (to show the cells' names) and `flown` (how many of the flights have been seen already; the others began
// `since` milliseconds ago).

import { digits, isStill, latin, listed, say, svg } from "./page.js";
import { colourName, colourOf, nameOf, namesOf, token } from "./pieces.js";
import { CELLS, HEIGHT, POINTS, SIDE, TRAY, WIDTH, beside, hexagon, middleOf, pointAt, seatsOn } from "./places.js";

const KEYS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };
const CROWN = "M-7-13-8.5-23-3.5-19 0-25 3.5-19 8.5-23 7-13Z";
const BOLT = "M-5-7-12 1.5H-8L-9.5 7-2.5-1.5H-6.5Z";
const FLIGHT_MS = 380;

const at = ({ x, y }, more = "") => `translate(${x} ${y}) ${more}`;
const text = (kind, { x, y }, words) => svg("text", { class: kind, x, y }, words);

function outlineOf(spot, kind, inset = 0) {
  const middle = middleOf(spot);
  if (!POINTS.includes(spot)) return svg("polygon", { class: kind, points: hexagon(middle, SIDE - inset) });
  return svg("rect", { class: kind, ...TRAY, x: middle.x - TRAY.width / 2, y: middle.y - TRAY.height / 2, rx: 9 });
}

export const piecesOn = ({ position }, spot) => position.pieces[spot] ?? position.queues[spot] ?? [];

export function spotName(scene, spot) {
  if (POINTS.includes(spot)) return say("point", { n: Number(spot) });
  return scene.blank?.includes(spot) ? say("tile") : nameOf(scene.position.tiles.flat()[CELLS.indexOf(spot)]);
}

export class Park {
  #scene = null;
  #drawing = svg("g", { "aria-hidden": "true" });
  #spots = new Map();

  // `onTap` is given the spot and, for a finger on a tray, the place of the nearest piece.
  constructor(node, onTap) {
    Object.assign(this, { node, onTap });
    for (const spot of [...POINTS, ...CELLS]) {
      const shape = outlineOf(spot, "spot");
      Object.assign(shape, { role: "button", tabIndex: spot === POINTS[0] ? 0 : -1 }).dataset.spot = spot;
      shape.onclick = (event) => this.#scene && onTap(spot, this.#placeUnder(spot, event));
      this.#spots.set(spot, shape);
    }
    node.replaceChildren(svg("svg", { class: "park" }, this.#drawing, ...this.#spots.values()));
    node.addEventListener("keydown", (event) => this.#onKey(event));
  }

  show(scene) {
    this.#scene = scene = { flights: [], outlined: [], owners: {}, ...scene };
    const height = scene.hasNoTrays ? HEIGHT - 2 * TRAY.height : HEIGHT;
    this.node.firstChild.setAttribute("viewBox", `${-WIDTH / 2} ${-height / 2} ${WIDTH} ${height}`);
    const [asked, target] = scene.asked?.split("-") ?? [];
    const picked = scene.picked ?? asked;
    const badges = { ...(asked && scene.distances[asked[0]]), ...scene.badges, ...scene.lit };
    const forces = Object.fromEntries(scene.flights.filter(({ force }) => force).map(({ to, force }) => [to, force]));
    this.#drawing.replaceChildren(
      ...CELLS.flatMap((cell) => this.#tile(cell, !(scene.named && (badges[cell] || forces[cell])))),
      ...POINTS.flatMap((point) => (scene.hasNoTrays ? [] : this.#tray(point))),
      ...Object.keys(scene.lit ?? {}).map((cell) => outlineOf(cell, "lit", 5.5)),
      ...[...scene.outlined, target]
        .filter(Boolean)
        .flatMap((cell) => ["under", "over"].map((kind) => outlineOf(cell, `outlined ${kind}`, 2))),
      ...(scene.looked ? [outlineOf(scene.looked, "looked", 1)] : []),
      ...scene.flights.map((flight) => this.#arrow(flight)),
      ...[...POINTS, ...CELLS].flatMap((spot) => this.#pieces(spot, picked)),
      ...CELLS.flatMap((cell) => this.#badge(cell, badges[cell], forces[cell])),
    );
    for (const [spot, shape] of this.#spots) {
      const offered = spot in (scene.lit ?? {}) ? [say("offered")] : [];
      const names = [scene.named && !POINTS.includes(spot) && spot, spotName(scene, spot)].filter(Boolean);
      const badge = badges[spot] ? [digits(badges[spot])] : [];
      shape.ariaLabel = `${listed([...offered, ...badge, ...names])}: ${namesOf(piecesOn(scene, spot))}`;
      shape.classList.toggle("offered", offered.length > 0);
    }
    if (!isStill()) scene.flights.slice(scene.flown ?? Infinity).forEach((flight, order) => this.#fly(flight, order));
  }

  focus(spot) {
    const next = this.#spots.get(spot) ?? [...this.#spots.values()].find((shape) => shape.tabIndex === 0);
    for (const shape of this.#spots.values()) shape.tabIndex = shape === next ? 0 : -1;
    next.focus({ preventScroll: true });
  }

  #onKey(event) {
    const [spot, key] = [event.target.dataset.spot, latin(event.key)];
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (key in KEYS) this.focus(beside(spot, KEYS[key]));
    else if (POINTS.includes(key)) {
      this.focus(key);
      this.onTap(key, null);
    } else if (key !== "Enter" && key !== " ") return;
    else if (!event.repeat) this.onTap(spot, null);
    event.preventDefault();
  }

  #placeUnder(spot, event) {
    if (!POINTS.includes(spot) || !event.detail) return null;
    const finger = new DOMPoint(event.clientX, event.clientY).matrixTransform(event.target.getScreenCTM().inverse());
    const away = seatsOn(spot, piecesOn(this.#scene, spot).length).map(({ x, y }) =>
      Math.hypot(x - finger.x, y - finger.y),
    );
    return away.length ? away.indexOf(Math.min(...away)) + 1 : null;
  }

  #tile(cell, hasRoomBelow) {
    const { position, blank, named, lit } = this.#scene;
    const tile = blank?.includes(cell) ? null : position.tiles.flat()[CELLS.indexOf(cell)];
    const [{ x, y }, { paint, tint }] = [middleOf(cell), colourOf(tile ?? "silver")];
    const [letter, isDim] = [tile?.split(" ")[1], Object.keys(lit ?? {}).length && !(cell in lit)];
    const isCrowded = piecesOn(this.#scene, cell).length > 3;
    const heading = text("letter", { x, y: y - (isCrowded ? 23 : 19) }, letter ?? "");
    if (named) heading.append(svg("tspan", { class: "cell", dx: letter ? 4 : 0 }, cell));
    return [
      svg(
        "g",
        { class: isDim ? "tile dim" : "tile" },
        svg("polygon", { points: hexagon({ x, y }, SIDE - 0.5), fill: paint, class: "frame" }),
        svg("polygon", { points: hexagon({ x, y }, SIDE - 4), fill: tint }),
        heading,
        text("colour", { x, y: y + (isCrowded ? 30 : 25) }, letter && hasRoomBelow ? colourName(tile) : ""),
      ),
    ];
  }

  #tray(point) {
    const [tray, foot, count] = [middleOf(point), pointAt(point), piecesOn(this.#scene, point).length];
    const unseen = count - seatsOn(point, count).length;
    const kind = this.#scene.position.referee === Number(point) ? "point referee" : "point";
    return [
      svg("line", { class: "stem", x1: foot.x, x2: foot.x, y1: foot.y, y2: tray.y }),
      outlineOf(point, "tray"),
      svg(
        "g",
        { class: kind, transform: at(foot) },
        svg("circle", { r: 10 }),
        text("", { x: 0, y: 4.5 }, digits(point)),
      ),
      text("more", { x: tray.x + 45, y: tray.y + 16 }, unseen ? `+${digits(unseen)}` : ""),
    ];
  }

  #pieces(spot, picked) {
    const scene = this.#scene;
    const isOwners = (piece) => piece.split(" ")[0] === scene.owners[spot];
    const pieces = [...piecesOn(scene, spot)].sort((one, other) => isOwners(other) - isOwners(one)); // room for the crown
    const jumper = scene.flights[0]?.to === spot ? pieces.indexOf(scene.flights[0].pieces[0]) : -1;
    return seatsOn(spot, pieces.length).map((seat, index) => {
      const place = `${spot}.${index + 1}`;
      const ring = place === picked || index === jumper ? [svg("circle", { class: "ringed", r: 21 })] : [];
      const crown =
        !index && isOwners(pieces[0]) ? [svg("path", { class: "crown", d: CROWN, transform: "rotate(-38)" })] : [];
      const seated = {
        transform: at(seat, `scale(${seat.size / 34})`),
        class: scene.idle?.includes(place) ? "idle" : "",
      };
      const flier = { "data-on": spot, "data-flier": pieces[index] };
      return svg("g", flier, svg("g", seated, ...ring, token(pieces[index], scene.shapes), ...crown));
    });
  }

  #badge(cell, number, force) {
    if (!(number || force)) return [];
    const { x, y } = middleOf(cell);
    const shapes = number
      ? [svg("circle", { r: 9.5 }), text("", { x: 0, y: 4.5 }, digits(number))]
      : [
          svg("rect", { x: -15, y: -9, width: 30, height: 18, rx: 4 }),
          svg("path", { d: BOLT }),
          text("", { x: 6, y: 4.5 }, digits(force)),
        ];
    return [
      svg(
        "g",
        { class: "badge", transform: at(this.#scene.named ? { x, y: y + 30 } : { x: x + 19, y: y - 27 }) },
        ...shapes,
      ),
    ];
  }

  #arrow({ from, to }) {
    const end = middleOf(to);
    if (!CELLS.includes(from)) {
      const start = pointAt(from[0]);
      return svg("line", { class: "leap", x1: start.x, y1: start.y, x2: end.x, y2: end.y });
    }
    const start = middleOf(from);
    const turn = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    return svg("path", { class: "thrown", d: "M22-3H36V-9L49 0 36 9V3H22Z", transform: at(start, `rotate(${turn})`) });
  }

  #fly({ pieces, from, to }, order) {
    const [start, end, left] = [middleOf(from.split(".")[0]), middleOf(to), [...pieces]];
    for (const flier of this.#drawing.querySelectorAll(`[data-on="${to}"]`)) {
      if (!left.includes(flier.dataset.flier)) continue;
      left.splice(left.indexOf(flier.dataset.flier), 1);
      const transform = [`translate(${start.x - end.x}px, ${start.y - end.y}px)`, "none"];
      flier.animate(
        { transform },
        { duration: FLIGHT_MS, delay: order * FLIGHT_MS - (this.#scene.since ?? 0), fill: "backwards", easing: "ease" },
      );
    }
  }
}
