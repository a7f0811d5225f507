// A move made by tapping: a waiting piece, a tile, and then where each thrown group lands. It knows no rules.

/** @import { Kit } from "./kit.js" */
import { button, html, refill } from "./dom.js";
import { Park, spotName } from "./park.js";
import { POINTS } from "./places.js";
import { beginsWith, indexOf, isSameSeat, keyOf, moveOf, piecesOn, readFlight } from "./scene.js";

/** @param {Piece[]} pieces */
const groupOf = (pieces = []) => String(pieces.map(keyOf));

/** @type {(scene: ParkScene, flights: Flight[]) => ParkScene["pieces"]} */
const after = (scene, flights) => {
  const pieces = structuredClone(scene.pieces);
  for (const { pieces: flown, from, place, to } of flights) {
    for (const piece of flown) pieces[from].splice(place ? place - 1 : indexOf(pieces[from], piece), 1);
    pieces[to] = [...(pieces[to] ?? []), ...flown].sort((one, other) => keyOf(one).localeCompare(keyOf(other)));
  }
  return pieces;
};

/** @type {(scene: ParkScene, jump: Jump) => Flight} */
export const leapOf = (scene, jump) => {
  const { point: from, place, cell: to } = jump;
  return { move: moveOf(jump).text, pieces: [piecesOn(scene, from)[place - 1]], from, place, to };
};

/**
 * In words, for those who use no notation.
 * @type {(kit: Kit, scene: ParkScene, flights?: Flight[]) => string}
 */
export const told = (kit, scene, flights = scene.flights) =>
  flights
    .map(({ pieces, to }) =>
      kit.say("flight", { pieces: kit.namesOf(pieces), tile: scene.named ? to : spotName(kit, scene, to) }),
    )
    .join(" ");

export class MoveMaker {
  /** @type {ParkScene} */
  #scene = null;
  /** @type {Offer} */
  #offer = null;
  #news = "";
  /** @type {Spot} whose pieces are shown large */
  #looked = null;
  /** @type {Seat} */
  #picked = null;
  /** @type {(Flight & { isForced?: boolean })[]} each with the move so far */
  #steps = [];
  /** @type {Flight[]} that may come next; null while they are being asked for */
  #landings = null;
  #group = "";
  #meant = "";
  #sending = "";
  /** @type {HTMLElement[]} */
  #meanwhile = [];
  #prompt = html("p", { class: "prompt", role: "status" });
  #row = html("div", { class: "loupe" });
  /** @type {(spot: Spot) => void} told of each spot that is looked at */
  onLook = () => {};

  /**
   * @param {HTMLElement} boardNode
   * @param {HTMLElement} dockNode
   * @param {Kit} kit
   */
  constructor(boardNode, dockNode, kit) {
    this.kit = kit;
    this.park = new Park(boardNode, kit, (spot, place) => this.#tap(spot, place));
    dockNode.replaceChildren(this.#prompt, this.#row);
    for (const node of [boardNode, dockNode])
      node.addEventListener("keydown", ({ key }) => ["Escape", "Backspace"].includes(key) && this.#back());
  }

  /**
   * With no offer, the board can only be looked at. `news` is said until a move is begun.
   * @type {(scene: ParkScene, offer?: Offer, news?: string) => void}
   */
  show(scene, offer = null, news = "") {
    [this.#scene, this.#offer, this.#news] = [scene, offer, news];
    [this.#looked, this.#picked, this.#steps] = [null, null, []];
    this.#draw(scene.flown);
  }

  /** @param {ParkScene} scene the same position, known better. A move in the making stays. */
  redraw(scene) {
    this.#scene = scene;
    if (!this.#steps.length) this.#draw();
  }

  /** @param {string} news */
  tell(news) {
    this.#news = news;
    this.#prompt.textContent = this.#asks();
  }

  /**
   * While there are words to say so, the move is on its way and cannot be changed.
   * @param {string} words
   */
  showSending(words) {
    if (words === this.#sending) return;
    this.#sending = words;
    if (this.#scene) this.#draw();
  }

  /**
   * What stands under the board while nothing is chosen.
   * @param {HTMLElement[]} nodes
   */
  offerMeanwhile(nodes) {
    this.#meanwhile = nodes;
    if (!this.#steps.length && !this.#sending) refill(this.#row, this.#loupe());
  }

  /** @param {Move} move with as many of its landings as are known */
  begin({ jump, text }) {
    [this.#meant, this.#looked, this.#picked, this.#steps] = [text, jump.point, jump, []];
    this.#step(leapOf(this.#scene, jump));
  }

  /** @param {Seat} seat */
  #jumpsOf = (seat) => this.#offer.jumps?.filter(({ jump }) => isSameSeat(jump, seat));

  /** @param {Seat} seat */
  #canPlay = (seat) => Boolean(this.#offer) && this.#jumpsOf(seat)?.length !== 0;

  /** @param {Spot} point */
  #seatsAt = (point) => piecesOn(this.#scene, point).map((_, index) => ({ point, place: index + 1 }));

  #choices = () => (this.#landings ?? []).filter(({ pieces }) => groupOf(pieces) === this.#group);

  /** @returns {ParkScene["lit"]} */
  #lit() {
    if (this.#steps.length) return Object.fromEntries(this.#choices().map(({ to }) => [to, ""]));
    if (!this.#picked) return {};
    const priced = this.#jumpsOf(this.#picked)?.map(({ jump, energy }) => [jump.cell, energy]);
    return priced ? Object.fromEntries(priced) : this.#scene.distances[this.#picked.point];
  }

  /** @type {(spot: Spot, place: number | null) => void} */
  #tap(spot, place) {
    if (this.#sending) return;
    if (this.#steps.length) {
      const landing = this.#choices().find(({ to }) => to === spot);
      return landing && this.#step(landing);
    }
    if (this.#picked && !POINTS.includes(spot) && (spot in this.#lit() || !this.#offer.jumps))
      return this.begin(moveOf({ ...this.#picked, cell: spot }));
    if (this.#picked && !POINTS.includes(spot)) {
      this.#looked = spot;
      return this.#draw();
    }
    // A finger takes the nearest piece that can be played, and each press of a key takes the next.
    const open = POINTS.includes(spot) ? this.#seatsAt(spot).filter(this.#canPlay) : [];
    const next = place
      ? open.sort((one, other) => Math.abs(one.place - place) - Math.abs(other.place - place))[0]
      : open[(open.findIndex((seat) => isSameSeat(seat, this.#picked)) + 1) % open.length];
    [this.#looked, this.#picked] = [spot, next ?? null];
    this.#draw();
    this.onLook(spot);
  }

  /** @type {(flight: Flight & { isForced?: boolean }, flown?: number) => void} */
  #step(flight, flown = this.#steps.length) {
    this.#steps = [...this.#steps, flight];
    this.#askOn(flown);
  }

  /** @param {number} [flown] */
  async #askOn(flown) {
    const [steps, offer] = [this.#steps, this.#offer];
    this.#landings = null;
    this.#draw(flown);
    const asked = performance.now();
    const landings = (await offer.landings(steps.at(-1).move))?.map(readFlight);
    if (steps !== this.#steps) return;
    if (!landings) return this.#back();
    const meant = landings.find(({ move }) => beginsWith(this.#meant, move));
    if (meant) return this.#step(meant, flown);
    offer.made?.(steps.at(-1).move, !landings.length);
    if (landings.length === 1) return this.#step({ ...landings[0], isForced: true }, flown);
    [this.#landings, this.#group] = [landings, groupOf(landings[0]?.pieces)];
    this.#draw(flown, performance.now() - asked);
    if (this.park.node.contains(document.activeElement))
      [...this.#row.querySelectorAll("button")].find((each) => each.matches(".main"))?.focus({ preventScroll: true });
  }

  /** @returns {void} */
  #back() {
    if (this.#sending) return;
    this.#meant = "";
    if (!this.#steps.length) this.#picked = this.#looked = null;
    const lastChosen = this.#steps.findLastIndex((step) => !step.isForced);
    this.#steps = this.#steps.slice(0, Math.max(lastChosen, 0));
    if (this.#steps.length) return void this.#askOn();
    this.#offer?.made?.(null, false);
    this.#draw();
  }

  // `flown` counts the flights that are not to be played again.
  #draw(flown = Infinity, since = 0) {
    const [scene, steps] = [this.#scene, this.#steps];
    const idle = this.#offer ? POINTS.flatMap(this.#seatsAt).filter((seat) => !this.#canPlay(seat)) : [];
    const untouched = Object.entries(scene.owners).filter(
      ([cell]) => !steps.some(({ from, to }) => cell === from || cell === to),
    );
    const shown = steps.length
      ? { pieces: after(scene, steps), flights: steps, owners: Object.fromEntries(untouched) }
      : { picked: this.#picked, looked: this.#looked, idle, flights: this.#picked ? [] : scene.flights };
    this.park.show({ ...scene, ...shown, lit: this.#lit(), flown, since });
    this.#prompt.textContent = this.#asks();
    const row = steps.length ? this.#buttons() : this.#loupe();
    refill(this.#row, this.#sending ? [] : row, () => this.park.focus());
    this.#row.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #asks() {
    const { say, nameOf, namesOf } = this.kit;
    if (this.#sending) return this.#sending;
    if (this.#steps.length) {
      const price = this.#offer.jumps?.find(({ text }) => text === this.#steps[0].move);
      const [landing] = this.#choices();
      const hasOthers = landing && this.#choices().length < this.#landings.length;
      return [
        price && say("price", { energy: price.energy, force: price.force, savings: price.savings }),
        landing && say(hasOthers ? "land_or" : "land", { pieces: namesOf(landing.pieces) }),
      ]
        .filter(Boolean)
        .join(" ");
    }
    if (!this.#picked) return this.#news;
    const { point, place } = this.#picked;
    if (this.#looked !== point) return say("not_there");
    return say(this.#offer.jumps ? "onto_priced" : "onto_any", {
      piece: nameOf(piecesOn(this.#scene, point)[place - 1]),
    });
  }

  #loupe() {
    const [scene, spot] = [this.#scene, this.#looked];
    if (this.#offer?.jumps?.length === 0) return [this.#confirmation(this.kit.say("pass"), "pass"), ...this.#meanwhile];
    if (!spot) return this.#meanwhile;
    const pieces = piecesOn(scene, spot).map((piece, index) => {
      const [picture, seat] = [this.kit.piecePicture(piece, scene.shapes), { point: spot, place: index + 1 }];
      if (!(this.#offer && POINTS.includes(spot))) return picture;
      const choice = button(picture, () => this.#tap(spot, seat.place), {
        "data-key": `${spot}.${seat.place}`,
        "aria-pressed": isSameSeat(seat, this.#picked),
      });
      return Object.assign(choice, { disabled: !this.#canPlay(seat) });
    });
    const close = button("×", () => this.#back(), { "data-key": "put-down", "aria-label": this.kit.say("put_down") });
    const name = html("small", {}, spotName(this.kit, scene, spot));
    return [name, html("div", { dir: "ltr" }, ...pieces), ...(this.#meanwhile.length ? [close] : [])];
  }

  #buttons() {
    const groups = new Map((this.#landings ?? []).map(({ pieces }) => [groupOf(pieces), pieces]));
    const choices = [...groups].map(([group, pieces]) => {
      const pictures = pieces.map((piece) => this.kit.piecePicture(piece, this.#scene.shapes));
      const take = () => {
        this.#group = group;
        this.#draw();
      };
      return button(pictures, take, { "data-key": group, "aria-pressed": group === this.#group });
    });
    const isWhole = this.#landings?.length === 0 && this.#offer.confirm;
    return [
      button(this.kit.say("take_back"), () => this.#back(), { "data-key": "back", class: "wide" }),
      ...(groups.size > 1 ? choices : []),
      ...(isWhole ? [this.#confirmation(this.kit.say("confirm"), this.#steps.at(-1).move)] : []),
    ];
  }

  /** @type {(label: string, move: string) => HTMLElement} */
  #confirmation(label, move) {
    return button(label, () => this.#offer.confirm(move), { class: "main wide", "data-key": "confirm" });
  }
}
