// The amoeba's path, played out just inside the ring.

/** @import { Kit } from "./kit.js" */
/** @import { Track } from "./track.js" */
import { isStill, svg } from "./dom.js";

const [MS_A_CARD, LONGEST] = [130, 2600];
const [FIRST_LAP, LAST_LAP, APART] = [8, 28, 10]; // pixels inside the cards: the path spirals in, so that laps stay apart
const ARROWHEAD = "M-4-5 5 0-4 5Z";
const BETWEEN_ARROWS = 3; // cards

export class Trail {
  node = svg("svg", { "aria-hidden": "true" });
  /** @type {Step[]} */
  #path = null;
  #stride = 1;
  /** @type {Track} */
  #track = null;
  #gone = 0;
  #frame = 0;

  /** @param {Kit} kit */
  constructor(kit) {
    this.kit = kit;
  }

  /** @type {(path?: Step[], way?: Way) => void} */
  play(path, way) {
    cancelAnimationFrame(this.#frame);
    [this.#path, this.#stride] = [path, way === "clockwise" ? 1 : -1];
    const whole = path?.at(-1).gone ?? 0;
    const time = isStill() ? 0 : Math.min(whole * MS_A_CARD, LONGEST);
    const started = performance.now();
    const step = () => {
      this.#gone = time ? whole * Math.min((performance.now() - started) / time, 1) : whole;
      this.#draw();
      if (this.#gone < whole) this.#frame = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {Track} track */
  fit(track) {
    this.#track = track;
    this.#draw();
  }

  /** @param {number} gone */
  #at(gone) {
    const track = this.#track;
    const aLap = Math.min(APART, ((LAST_LAP - FIRST_LAP) * track.count) / this.#path.at(-1).gone);
    const inwards = FIRST_LAP + (aLap * gone) / track.count;
    return track.at(this.#path[0].card - 1 + this.#stride * gone, track.card / 2 + inwards);
  }

  #draw() {
    if (!this.#path || !this.#track) return this.node.replaceChildren();
    const passed = this.#path.filter((step) => step.gone <= this.#gone);
    const legs = passed.slice(0, this.#path.length - 1).map((step, index) => {
      const end = Math.min(this.#path[index + 1].gone, this.#gone);
      const count = Math.ceil(((end - step.gone) * 100) / this.#track.count) || 1;
      const points = Array.from({ length: count + 1 }, (_, at) =>
        this.#at(step.gone + ((end - step.gone) * at) / count),
      );
      const kind = step.event === "vent-in" ? "trail vented" : "trail";
      return svg("polyline", { class: kind, points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
    });
    const changes = passed
      .filter((step) => step.event === "mutate")
      .map((step) => this.#runner(step.gone, step.wanted, 0.21));
    const { wanted, event } = passed.at(-1);
    const runner = wanted && !["vent-in", "found"].includes(event) ? [this.#runner(this.#gone, wanted, 0.25)] : [];
    this.node.replaceChildren(...legs, ...this.#arrows(), ...changes, ...runner);
  }

  #arrows() {
    return Array.from({ length: Math.ceil((this.#gone - 0.7) / BETWEEN_ARROWS) }, (_, index) => {
      const { x, y, heading } = this.#at(0.7 + index * BETWEEN_ARROWS);
      const transform = `translate(${x} ${y}) rotate(${heading + (this.#stride < 0 ? 180 : 0)})`;
      return svg("path", { class: "onward", d: ARROWHEAD, transform });
    });
  }

  /** @type {(gone: number, wanted: string, scale: number) => SVGElement} */
  #runner(gone, wanted, scale) {
    const { x, y } = this.#at(gone);
    const transform = `translate(${x} ${y}) scale(${scale})`;
    return svg("g", { class: "runner", transform }, svg("circle", { r: 58 }), this.kit.use(wanted));
  }
}
