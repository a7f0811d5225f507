// A game of Trampoline Park: the players, the park, and under it the move in the making or how the game ended.

import { html, onChange } from "../../pictures/board/dom.js";
import { MoveMaker, told } from "../../pictures/board/moves.js";
import { readMove, readPiece, readScene } from "../../pictures/board/scene.js";
import { recall, remember } from "../../pictures/page/memory.js";
import { byId, data, kit, say } from "../../pictures/page/page.js";
import { nameOf, needsPlayers, waitingFor, whoWon } from "./lobby.js";
import { Review } from "./review.js";
import { readingOf } from "./rulings.js";

/** @param {ParkState} state */
const sceneOf = ({ position, shapes, owners, triple = [], last }) =>
  readScene({ position, shapes, owners, outlined: triple, flights: last?.flights });

/** @type {(state: ParkState, number: number) => HTMLElement} */
function seatOf(state, number) {
  const [seat, colour, points] = [state.seats[number], state.colours?.[number], state.points?.[number]];
  const kinds = {
    you: number === state.you,
    away: !seat.connected,
    mover: state.phase === "playing" && number === state.turn,
    won: state.winners.includes(number),
  };
  const figures = colour
    ? [
        kit.piecePicture({ colour }, state.shapes),
        " ",
        state.decided_by === "triple" ? kit.paintOf(colour).name : say("points", { n: points }),
      ]
    : [say("saved", { n: state.savings[number] })];
  const kind = Object.entries(kinds).flatMap(([name, is]) => (is ? [name] : []));
  return html(
    "li",
    { class: kind.join(" "), title: seat.name },
    html("bdi", {}, seat.name),
    html("span", {}, ...figures),
  );
}

/** @param {ParkState} state */
function lastMove(state) {
  if (!state.last || state.last.seat === null) return "";
  const who = nameOf(state, state.last.seat);
  const scene = sceneOf(state);
  return scene.flights.length ? `${say("moved", who)} ${told(kit, scene)}` : say("passed", who);
}

/** @param {ParkState} state */
function whoseTurn(state) {
  const passed = state.last?.flights.length === 0 ? [lastMove(state)] : [];
  if (state.jumps) return [...passed, say(state.jumps.length ? "your_turn" : "must_pass")].join(" ");
  const waits = state.seats[state.turn].connected ? "turn_of" : "turn_of_absent";
  return [...passed, say(waits, nameOf(state, state.turn)), say("undealt", { n: state.undealt })].join(" ");
}

export class Game {
  /** @type {ParkState} */
  #state = null;
  /** @type {{ move: string, resolve: (landings: FlightData[]) => void, ask: () => void }} */
  #waiting = null; // for the landings that were asked for
  #isCovered = recall("covered") === "yes";
  #changed = { turn: onChange(), examples: onChange() };

  /** @param {Act} act */
  constructor(act) {
    this.act = act;
    this.maker = new MoveMaker(byId("park"), byId("dock"), kit);
    this.review = new Review(this.maker, () => {
      this.#showTurn();
      this.show(this.#state, false);
    });
    byId("again").onclick = () => act({ type: "start" });
    byId("stand-in").onclick = () => act({ type: "bot", seat: this.#state.turn });
    byId("next-game").onclick = () => byId("close-review").click();
    byId("give-up").onclick = () => byId("end").click();
    byId("open-review").onclick = () => this.review.open(this.#state.match, this.#state.colour);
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
   * `isBack` says that this is the first state since the line was lost.
   * @type {(state: ParkState, isBack: boolean) => void}
   */
  show(state, isBack) {
    const isNext = this.#state?.ply === state.ply - 1;
    this.#state = state;
    this.#changed.turn([state.match, state.ply, state.phase, state.you], () => this.#showTurn(isNext));
    if (isBack && this.#waiting) this.#waiting.ask();
    if (state.phase === "playing" && !this.review.isOpen) this.maker.tell(whoseTurn(state));
    byId("next-game").hidden = !(this.review.isOpen && state.phase === "playing");
    byId("scores").replaceChildren(...state.seats.map((_, number) => seatOf(state, number)));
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
      const how = state.decided_by && state.winners.length ? say(`by_${state.decided_by}`) : "";
      byId("outcome").textContent = `${whoWon(state)} ${how} ${waitingFor(state)}`;
    }
    byId("ending").hidden = this.review.isOpen || !(isHeldUp || state.phase === "over");
    document.title = `${state.jumps ? "● " : ""}${say("game")} | ${say("brand")}`;
  }

  #showTurn(isNext = false) {
    const state = this.#state;
    if (this.review.isOpen) return;
    /** @type {(type: string, move: string) => void} */
    const send = (type, move) => this.act({ type, ply: state.ply, move }, { anyVersion: true });
    /** @type {Offer["landings"]} */
    const landings = (move) =>
      new Promise((resolve) => {
        this.#waiting = { move, resolve, ask: () => send("landings", move) };
        this.#waiting.ask();
      });
    const jumps = state.jumps?.map((priced) => ({ ...priced, ...readMove(priced.jump) }));
    this.#waiting = null;
    this.maker.show(
      { ...sceneOf(state), named: byId("notation").checked, flown: isNext ? 0 : Infinity },
      jumps && { jumps, landings, confirm: (move) => send("move", move) },
    );
    if (state.phase === "playing") this.maker.tell(whoseTurn(state));
    if (jumps && !document.activeElement.closest("#lobby:not([hidden]), dialog")) this.maker.park.focus();
    byId("game").dataset.ply = String(state.ply);
    byId("dock").hidden = state.phase === "over";
    byId("ending").hidden = state.phase !== "over";
    byId("spoken").textContent = `${lastMove(state)} ${state.phase === "over" ? whoWon(state) : ""}`;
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
