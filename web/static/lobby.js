// The table between games, and behind the Table button during one: seats, bots, the link and the choice of game.

import { button, html, onChange, resting } from "../../pictures/board/dom.js";
import { byId, data, listed, say } from "../../pictures/page/page.js";
import { offerLink } from "./links.js";

/** @type {(state: TableState, seat: number) => Facts} */
export const nameOf = (state, seat) => ({ name: state.seats[seat].name });

/** @param {Sitter} seat */
export const hasLeft = (seat) => seat.left && !seat.bot;

/** @param {TableState} state */
export function whoWon(state) {
  if (!state.winners.length) return say("no_winner");
  if (state.winners.length > 1)
    return say("shared_win", { names: listed(state.winners.map((seat) => state.seats[seat].name)) });
  return state.winners.includes(state.you) ? say("you_win") : say("other_wins", nameOf(state, state.winners[0]));
}

/**
 * The host can let a bot stand in, or must find someone for a rematch.
 * @param {TableState} state
 */
export function needsPlayers({ may, seats }) {
  return may.includes("stand-in") ? seats.some(hasLeft) : may.includes("remove") && !may.includes("start");
}

/** @type {(state: TableState, number: number) => string} */
function rolesOf(state, number) {
  const seat = state.seats[number];
  const roles = [
    number === state.you && "you",
    number === state.host && "host",
    seat.left ? "left" : !seat.connected && "away",
    seat.bot && `bot${seat.level}`,
  ];
  return roles
    .filter(Boolean)
    .map((role) => say(role))
    .join(" · ");
}

/** @param {TableState} state */
export function waitingFor(state) {
  if (state.you === null && !state.may.includes("sit"))
    return say(state.phase === "playing" ? "no_seat_playing" : "no_seat_full");
  if (state.phase === "playing" || state.you === null || state.may.includes("start")) return "";
  return state.you === state.host ? say("need_more") : say("wait_host", { name: state.seats[state.host].name });
}

export class Lobby {
  #ifSeatsChanged = onChange();
  #isPlaying = false;

  /** @param {Act} act */
  constructor(act) {
    this.act = act;
    for (const bot of byId("bots").querySelectorAll("button")) {
      bot.onclick = () => act({ type: "bot", level: Number(bot.dataset.level) });
    }
    byId("start").onclick = () => act({ type: "start" });
    byId("end").onclick = () => confirm(say("end_sure")) && act({ type: "end" }, { anyVersion: true });
    byId("leave").onclick = () =>
      (!this.#isPlaying || confirm(say("leave_sure"))) && act({ type: "leave" }, { anyVersion: true });
    offerLink(byId("invite"), data.link, say("invited"));
  }

  /** @type {(state: TableState, key: string | null) => void} */
  show(state, key) {
    /** @param {string} what */
    const may = (what) => state.may.includes(what);
    this.#isPlaying = state.phase === "playing";
    const shown = {
      sit: may("sit"),
      bots: may("bot"),
      start: may("remove"),
      invite: state.you !== null,
      learn: state.phase === "lobby",
      more: state.you !== null || state.match > 0,
      record: state.phase === "over" || (state.match > 0 && state.game === "panic-lab"),
      end: may("end"),
      carry: state.you !== null,
      leave: may("leave"),
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    byId("start").disabled = !may("start");
    byId("waiting").textContent = waitingFor(state);
    byId("carry").querySelector("input").value = key ? `${data.link}#key=${key}` : "";
    this.#ifSeatsChanged([state.seats, state.you, state.host, may("remove"), may("stand-in")], () =>
      byId("seats").replaceChildren(...state.seats.map((_, number) => this.#seat(state, number))),
    );
  }

  /** @type {(state: TableState, number: number) => HTMLElement} */
  #seat(state, number) {
    const seat = state.seats[number];
    const row = html("li", {}, html("span", {}, html("bdi", {}, seat.name), html("small", {}, rolesOf(state, number))));
    // They rest, since the second tap of two would fall on the next seat, which has moved up.
    if (state.may.includes("remove") && number !== state.you) {
      const remove = () =>
        (seat.bot || confirm(say("remove_sure", { name: seat.name }))) && this.act({ type: "remove", seat: number });
      row.append(resting(button("×", remove, { "aria-label": say("remove", { name: seat.name }) })));
    } else if (state.may.includes("stand-in") && !seat.connected) {
      row.append(resting(button(say("stand_in"), () => this.act({ type: "bot", seat: number }))));
    }
    return row;
  }
}
