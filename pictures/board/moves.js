// A move made by tapping: a waiting piece, a tile, and then where each thrown group lands. It knows no rules.
//
// An offer has `landings(move)`, which promises the flights that may come next, and perhaps:
// - `jumps`, as the server lists them. With none, any jump may be tried, and the distances are shown.
// - `confirm(move)`, for a button at the end;
// - `made(move, isWhole)`, which is told of each step, and of null when all are taken back.

import { button, html, refill, say } from "./page.js";
import { Park, piecesOn, spotName } from "./park.js";
import { nameOf, namesOf, piecePicture } from "./pieces.js";
import { POINTS } from "./places.js";

function after(position, flights) {
  const { pieces, queues } = (position = structuredClone(position));
  for (const flight of flights) {
    const [point, place] = flight.from.split(".");
    if (place) queues[point].splice(place - 1, 1);
    else for (const piece of flight.pieces) pieces[flight.from].splice(pieces[flight.from].indexOf(piece), 1);
    pieces[flight.to] = [...(pieces[flight.to] ?? []), ...flight.pieces].sort();
  }
  return position;
}

export class MoveMaker {
  #scene = null;
  #offer = null;
  #news = "";
  #looked = null; // the spot whose pieces are shown large
  #picked = null;
  #steps = []; // flights, each with the move so far
  #landings = null; // that may come next; null while they are being asked for
  #group = null;
  #meant = "";
  #prompt = html("p", { class: "prompt", role: "status" });
  #row = html("div", { class: "loupe" });

  constructor(boardNode, dockNode) {
    this.park = new Park(boardNode, (spot, place) => this.#tap(spot, place));
    dockNode.replaceChildren(this.#prompt, this.#row);
    for (const node of [boardNode, dockNode])
      node.addEventListener("keydown", ({ key }) => ["Escape", "Backspace"].includes(key) && this.#back());
  }

  // With no offer, the board can only be looked at. `news` is said until a move is begun.
  show(scene, offer = null, news = "") {
    [this.#scene, this.#offer, this.#news] = [scene, offer, news];
    [this.#looked, this.#picked, this.#steps] = [null, null, []];
    this.#draw(scene.flown);
  }

  // In words, for those who use no notation.
  static told(scene, flights = scene.flights) {
    const place = (cell) => (scene.named ? cell : spotName(scene, cell));
    return flights.map(({ pieces, to }) => say("flight", { pieces: namesOf(pieces), tile: place(to) })).join(" ");
  }

  tell(news) {
    this.#news = news;
    this.#prompt.textContent = this.#asks();
  }

  // A jump, with as many of its landings as are known.
  begin(move) {
    const [jump] = move.split(" ");
    const [from, to] = jump.split("-");
    this.#meant = move;
    const [point, place] = from.split(".");
    [this.#looked, this.#picked] = [point, from];
    this.#step({ move: jump, pieces: [piecesOn(this.#scene, point)[place - 1]], from, to });
  }

  #jumpsOf(place) {
    return this.#offer.jumps?.filter(({ jump }) => jump.startsWith(`${place}-`));
  }

  #canPlay = (place) => Boolean(this.#offer) && this.#jumpsOf(place)?.length !== 0;

  #placesAt(point) {
    return piecesOn(this.#scene, point).map((_, index) => `${point}.${index + 1}`);
  }

  #choices() {
    return (this.#landings ?? []).filter(({ pieces }) => String(pieces) === this.#group);
  }

  #lit() {
    if (this.#steps.length) return Object.fromEntries(this.#choices().map(({ to }) => [to, ""]));
    if (!this.#picked) return {};
    const priced = this.#jumpsOf(this.#picked)?.map(({ jump, energy }) => [jump.split("-")[1], energy]);
    return priced ? Object.fromEntries(priced) : this.#scene.distances[this.#picked[0]];
  }

  #tap(spot, place) {
    if (this.#steps.length) {
      const landing = this.#choices().find(({ to }) => to === spot);
      return landing && this.#step(landing);
    }
    if (this.#picked && !POINTS.includes(spot) && (spot in this.#lit() || !this.#offer.jumps))
      return this.begin(`${this.#picked}-${spot}`);
    if (this.#picked && !POINTS.includes(spot)) {
      this.#looked = spot;
      return this.#draw();
    }
    // A finger takes the nearest piece that can be played, and each press of a key takes the next.
    const open = POINTS.includes(spot) ? this.#placesAt(spot).filter(this.#canPlay) : [];
    const away = (each) => Math.abs(each.split(".")[1] - place);
    const next = place
      ? open.sort((one, other) => away(one) - away(other))[0]
      : open[(open.indexOf(this.#picked) + 1) % open.length];
    [this.#looked, this.#picked] = [spot, next ?? null];
    this.#draw();
  }

  async #step(flight, flown = this.#steps.length) {
    this.#steps = [...this.#steps, flight];
    await this.#askOn(flown);
  }

  async #askOn(flown) {
    const [steps, offer] = [this.#steps, this.#offer];
    this.#landings = null;
    this.#draw(flown);
    const asked = performance.now();
    const landings = await offer.landings(steps.at(-1).move);
    if (steps !== this.#steps) return;
    if (!landings) return this.#back();
    const meant = landings.find(({ move }) => `${this.#meant} `.startsWith(`${move} `));
    if (meant) return this.#step(meant, flown);
    if (steps.length === 1 || !landings.length) offer.made?.(steps.at(-1).move, !landings.length);
    if (landings.length === 1) return this.#step({ ...landings[0], isForced: true }, flown);
    [this.#landings, this.#group] = [landings, String(landings[0]?.pieces)];
    this.#draw(flown, performance.now() - asked);
    if (this.park.node.contains(document.activeElement))
      this.#row.querySelector(".main")?.focus({ preventScroll: true });
  }

  #back() {
    this.#meant = "";
    if (!this.#steps.length) this.#picked = null;
    this.#steps = this.#steps.slice(
      0,
      Math.max(
        this.#steps.findLastIndex((step) => !step.isForced),
        0,
      ),
    );
    if (this.#steps.length) return this.#askOn();
    this.#offer?.made?.(null, false);
    this.#draw();
  }

  // `flown` counts the flights that are not to be played again.
  #draw(flown = Infinity, since = 0) {
    const [scene, steps] = [this.#scene, this.#steps];
    const idle = this.#offer
      ? POINTS.flatMap((point) => this.#placesAt(point)).filter((place) => !this.#canPlay(place))
      : [];
    const isUntouched = ([cell]) => !steps.some(({ from, to }) => cell === from || cell === to);
    const owners = Object.fromEntries(Object.entries(scene.owners).filter(isUntouched));
    const shown = steps.length
      ? { position: after(scene.position, steps), flights: steps, owners }
      : { picked: this.#picked, looked: this.#looked, idle, ...(this.#picked && { flights: [] }) };
    this.park.show({ ...scene, ...shown, lit: this.#lit(), flown, since });
    this.#prompt.textContent = this.#asks();
    refill(this.#row, steps.length ? this.#buttons() : this.#loupe(), () => this.park.focus());
    this.#row.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #asks() {
    if (this.#steps.length) {
      const price = this.#offer.jumps?.find(({ jump }) => jump === this.#steps[0].move);
      const [landing] = this.#choices();
      const hasOthers = landing && this.#choices().length < this.#landings.length;
      return [
        price && say("price", price),
        landing && say(hasOthers ? "land_or" : "land", { pieces: namesOf(landing.pieces) }),
      ]
        .filter(Boolean)
        .join(" ");
    }
    if (!this.#picked) return this.#news;
    const [point, place] = this.#picked.split(".");
    if (this.#looked !== point) return say("not_there");
    return say(this.#offer.jumps ? "onto_priced" : "onto_any", {
      piece: nameOf(piecesOn(this.#scene, point)[place - 1]),
    });
  }

  #loupe() {
    const [scene, spot] = [this.#scene, this.#looked];
    if (this.#offer?.jumps?.length === 0) return [this.#confirmation(say("pass"), "pass")];
    if (!spot) return [];
    const pieces = piecesOn(scene, spot).map((piece, index) => {
      const [picture, place] = [piecePicture(piece, scene.shapes), `${spot}.${index + 1}`];
      if (!(this.#offer && POINTS.includes(spot))) return picture;
      const choice = button(picture, () => this.#tap(spot, index + 1), {
        "data-key": place,
        "aria-pressed": place === this.#picked,
      });
      return Object.assign(choice, { disabled: !this.#canPlay(place) });
    });
    return [html("small", {}, spotName(scene, spot)), html("div", { dir: "ltr" }, ...pieces)];
  }

  #buttons() {
    const groups = new Map((this.#landings ?? []).map(({ pieces }) => [String(pieces), pieces]));
    const choose = ([group, pieces]) => {
      const pictures = pieces.map((piece) => piecePicture(piece, this.#scene.shapes));
      const take = () => {
        this.#group = group;
        this.#draw();
      };
      return button(pictures, take, { "data-key": group, "aria-pressed": group === this.#group });
    };
    return [
      button(say("take_back"), () => this.#back(), { "data-key": "back", class: "wide" }),
      ...(groups.size > 1 ? [...groups].map(choose) : []),
      this.#landings?.length === 0 &&
        this.#offer.confirm &&
        this.#confirmation(say("confirm"), this.#steps.at(-1).move),
    ];
  }

  #confirmation(label, move) {
    return button(label, () => this.#offer.confirm(move), { class: "main wide", "data-key": "confirm" });
  }
}
