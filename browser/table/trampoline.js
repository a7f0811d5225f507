// A game of Trampoline Park: the players, the park, and under it the move in the making or how the game ended.

import { button, html, onChange, resting } from "../board/dom.js";
import { MoveMaker, told } from "../board/moves.js";
import { spotName } from "../board/park.js";
import { readFlight, readMove, readPiece, readScene } from "../board/scene.js";
import { Stored, recall, remember } from "../shared/memory.js";
import { byId, data, kit, say } from "../shared/page.js";
import { everyone, nameOf, needsPlayers, start, waitingFor, whoQueues, whoWon } from "./lobby.js";
import { Review } from "./review.js";
import { readingOf } from "../shared/rulings.js";

/** @param {ParkState} state */
const sceneOf = ({ position, shapes, owners, triple = [], last }) =>
  readScene({ position, shapes, owners, outlined: triple, flights: last?.flights });

/** @type {(state: ParkState, seat: Sitter & Partial<Standing>) => HTMLElement} */
function seatOf(state, seat) {
  const { colour, points, seat: number } = seat;
  const kinds = {
    you: number !== null && number === state.you,
    away: !seat.connected,
    mover: state.phase === "playing" && number === state.turn,
    won: seat.won,
  };
  const figures = colour
    ? [
        kit.piecePicture({ colour }, state.shapes),
        " ",
        state.decided_by === "triple" ? kit.paintOf(colour).name : say("points", { n: points }),
      ]
    : [state.result ? say("newcomer") : say("saved", { n: state.savings[number] })];
  const kind = Object.entries(kinds).flatMap(([name, is]) => (is ? [name] : []));
  return html(
    "li",
    { class: kind.join(" "), title: seat.name },
    html("bdi", {}, seat.name),
    html("span", {}, ...figures),
  );
}

/** @type {(state: ParkState, move?: ToldMove) => string} */
function whatWasDone(state, move = state.last) {
  if (!move) return "";
  const [who, scene] = [{ name: move.name }, sceneOf({ ...state, last: move })];
  return scene.flights.length ? `${say("moved", who)} ${told(kit, scene)}` : say("passed", who);
}

/** @param {ParkState} state */
function whoseTurn(state) {
  if (state.jumps) return say(state.jumps.length ? "your_turn" : "must_pass");
  const { connected, left } = state.seats[state.turn];
  const waits = say(connected ? "turn_of" : left ? "has_left" : "turn_of_absent", nameOf(state, state.turn));
  if (!state.seats.some((seat) => seat.connected && !seat.bot)) return say("all_away");
  return `${waits} ${(state.you !== null && whoQueues(state)) || say("undealt", { n: state.undealt })}`;
}

export class Game {
  /** @type {ParkState} */
  #state = null;
  /** @type {{ move: string, resolve: (landings: FlightData[]) => void, ask: () => void }} */
  #waiting = null; // for the landings that were asked for
  #isCovered = recall("covered") === "yes";
  #changed = { turn: onChange(), examples: onChange(), meanwhile: onChange() };
  #wantsAHint = false;
  /** @type {Stored<{ at: string, move: string }>} the move in the making, so that a reload does not lose it */
  #begun = new Stored("move", null);

  /**
   * @param {Act} act
   * @param {() => void} closeLobby
   * @param {(type: string) => boolean} isPending
   */
  constructor(act, closeLobby, isPending) {
    this.act = act;
    this.isPending = isPending;
    this.maker = new MoveMaker(byId("park"), byId("dock"), kit);
    this.review = new Review(this.maker, () => {
      this.#showTurn();
      this.show(this.#state, false);
      closeLobby();
    });
    /** @param {number} match */
    const review = async (match) => {
      await this.review.open(match, this.#state.seats[this.#state.you]?.name);
      this.show(this.#state, false);
      closeLobby();
    };
    byId("open-review").onclick = () => review(this.#state.match);
    byId("review-match").onclick = () => review(Number(byId("match").value));
    byId("again").onclick = () => start(act, this.#state);
    byId("stand-in").onclick = () => act({ type: "bot", seat: this.#state.turn });
    byId("next-game").onclick = () => byId("close-review").click();
    byId("give-up").onclick = () => byId("end").click();
    byId("cover").onclick = () => {
      this.#isCovered = !this.#isCovered;
      remember("covered", this.#isCovered ? "yes" : null);
      this.#showColour();
    };
    byId("notation").checked = recall("notation") === "yes";
    byId("notation").onchange = () => {
      remember("notation", byId("notation").checked ? "yes" : null);
      this.showInLobby(this.#state);
      if (this.#state.phase !== "lobby") this.#showTurn();
    };
  }

  get isBeingRead() {
    return this.review.isOpen;
  }

  /** @param {ParkState} state */
  showInLobby(state) {
    this.#state ??= state;
    const readings = Object.entries(state.position.rulings).map(
      ([ruling, value]) => data.rulings[ruling].readings[readingOf(ruling, value)]?.meaning ?? say("own_reach"),
    );
    byId("played-as").replaceChildren(...readings.map((meaning) => html("li", {}, meaning)));
    byId("move-list").replaceChildren(
      ...(byId("notation").checked ? state.moves : []).map((move) => html("li", {}, move)),
    );
    this.#changed.examples(state.shapes, () => {
      const colours = Object.keys(state.shapes);
      for (const example of document.querySelectorAll("[data-example]")) {
        const { colour: nth, weight } = readPiece(example.getAttribute("data-example"));
        example.replaceChildren(
          kit.piecePicture({ colour: colours[Number(nth) % colours.length], weight }, state.shapes),
        );
      }
    });
  }

  /**
   * `isBack` says that this is the first state since the connection was lost.
   * @type {(state: ParkState, isBack: boolean) => void}
   */
  show(state, isBack) {
    const isNext = this.#state?.ply === state.ply - 1 && state.moves.length > this.#state.moves.length;
    this.#state = state;
    this.#showSending();
    this.#changed.turn([state.match, state.ply, state.phase, state.you], () => this.#showTurn(isNext));
    if (isBack && this.#waiting) this.#waiting.ask();
    if (state.phase === "playing" && !this.review.isOpen)
      this.maker.tell(this.#wantsAHint && !state.hint ? say("hinting") : whoseTurn(state));
    this.#changed.meanwhile([state.ply, state.may], () => this.#offerMeanwhile());
    if (state.hint && this.#wantsAHint && !this.review.isOpen) this.#showHint();
    byId("next-game").hidden = !(this.review.isOpen && state.phase === "playing");
    byId("scores").replaceChildren(...everyone(state).map((seat) => seatOf(state, seat)));
    this.#showColour();

    const isHeldUp = state.may.includes("stand-in") && !state.seats[state.turn].connected;
    byId("stand-in").hidden = !isHeldUp;
    byId("give-up").hidden = !(isHeldUp && state.may.includes("end"));
    byId("to-players").hidden = !(state.phase === "over" && needsPlayers(state));
    byId("to-seats").hidden = !state.may.includes("sit");
    byId("again").hidden = !state.may.includes("start");
    byId("open-review").hidden = state.phase !== "over";
    byId("outcome").hidden = state.phase !== "over";
    if (state.phase === "over") {
      const how = state.decided_by ? say(`by_${state.decided_by}`) : "";
      byId("outcome").textContent = `${whoWon(state)} ${how} ${state.you === null ? "" : waitingFor(state)}`;
    }
    byId("dock").hidden = this.review.isOpen || state.phase === "over";
    byId("ending").hidden = this.review.isOpen || !(isHeldUp || state.phase === "over");
    document.title = `${state.jumps ? "● " : ""}${say("game")} | ${say("brand")}`;
  }

  #showSending() {
    this.maker.showSending(this.isPending("move") && !this.review.isOpen ? say("sending") : "");
  }

  /** @type {(type: string, move?: string) => void} */
  #send(type, move) {
    const { ply } = this.#state;
    /** @param {ParkState} state */
    const isPast = (state) => state.ply > ply || (type === "hint" && Boolean(state.hint));
    this.act({ type, ply, move }, { anyVersion: true, until: type === "landings" ? null : isPast });
    this.#showSending();
  }

  // The last moves, the latest first, and any help that is to be had.
  #offerMeanwhile() {
    const state = this.#state;
    const moves = state.recent.map((move, index) => {
      const [leap] = move.flights.map(readFlight);
      const what = leap
        ? [kit.piecePicture(leap.pieces[0], state.shapes), spotName(kit, sceneOf(state), leap.to)]
        : [say("pass")];
      const label = { class: "done", "data-key": `done ${index}`, title: whatWasDone(state, move) };
      return button([html("bdi", {}, move.name), html("span", {}, ...what)], () => this.#showTurn(false, move), label);
    });
    const hint = () => {
      this.#wantsAHint = true;
      if (this.#state.hint) return this.#showHint();
      this.maker.tell(say("hinting"));
      this.#send("hint");
    };
    this.maker.offerMeanwhile([
      ...(moves.length ? [html("div", { role: "group", "aria-label": say("last_moves") }, ...moves.reverse())] : []),
      ...Object.entries({ hint, undo: () => this.#send("undo") })
        .filter(([type]) => state.may.includes(type))
        .map(([type, act]) => resting(button(say(type), act, { class: "help", "data-key": type }))),
    ]);
  }

  #showHint() {
    const move = readMove(this.#state.hint);
    this.#wantsAHint = false;
    if (move) this.maker.begin(move);
  }

  /** @type {(isNext?: boolean, recalled?: ToldMove) => void} */
  #showTurn(isNext = false, recalled = null) {
    const state = this.#state;
    if (this.review.isOpen) return;
    /** @type {Offer["landings"]} */
    const landings = (move) =>
      new Promise((resolve) => {
        this.#waiting = { move, resolve, ask: () => this.#send("landings", move) };
        this.#waiting.ask();
      });
    const jumps = state.jumps?.map((priced) => ({ ...priced, ...readMove(priced.jump) }));
    const [begun, at] = [this.#begun.value, `${data.table} ${state.ply}`];
    /** @type {Offer["made"]} */
    const made = (move) => void this.#begun.update(() => move && { at, move });
    [this.#waiting, this.#wantsAHint] = [null, false];
    this.maker.show(
      {
        ...sceneOf({ ...state, last: recalled ?? state.last }),
        named: byId("notation").checked,
        flown: isNext ? 0 : Infinity,
      },
      jumps && { jumps, landings, made, confirm: (move) => this.#send("move", move) },
    );
    if (recalled) return this.maker.tell(whatWasDone(state, recalled));
    if (jumps && begun?.at === at) this.maker.begin(readMove(begun.move));
    if (state.phase === "playing") this.maker.tell(whoseTurn(state));
    if (jumps && !document.activeElement.closest("#lobby:not([hidden]), dialog")) this.maker.park.focus();
    byId("game").dataset.ply = String(state.ply);
    byId("spoken").textContent = `${whatWasDone(state)} ${state.phase === "over" ? whoWon(state) : ""}`;
  }

  /** @param {Landings} answer */
  hear({ move, landings }) {
    if (move !== this.#waiting?.move) return;
    this.#waiting.resolve(landings);
    this.#waiting = null;
  }

  #showColour() {
    const { colour, shapes, phase } = this.#state;
    byId("cover").hidden = !colour || phase === "over";
    if (!colour) return;
    byId("cover").replaceChildren(
      ...(this.#isCovered ? [say("uncover")] : [kit.piecePicture({ colour }, shapes), kit.paintOf(colour).name]),
    );
    byId("cover").ariaLabel = this.#isCovered ? say("uncover") : say("cover", { colour: kit.paintOf(colour).name });
  }
}
