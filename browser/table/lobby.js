// The table between games, and behind the Table button during one: seats, bots, the link and the choice of game.

import { button, html, onChange, resting } from "../board/dom.js";
import { byId, data, digits, listed, say } from "../shared/page.js";
import { offerLink } from "../shared/links.js";
import { whileOffered } from "./outbox.js";

/** @type {(player: { name: string, stand_in?: boolean }) => string} */
export const whoPlays = ({ name, stand_in }) => (stand_in ? say("bot_for", { name }) : name);

/** @type {(state: TableState, seat: number) => Facts} */
export const nameOf = (state, seat) => ({ name: whoPlays(state.seats[seat]) });

/** @param {Sitter} seat */
export const hasLeft = (seat) => seat.left && !seat.bot;

/** @param {TableState} state */
export function whoWon(state) {
  const winners = state.result.filter(({ won }) => won);
  if (!winners.length) return say("no_winner");
  if (winners.length > 1) return say("shared_win", { names: listed(winners.map(whoPlays)) });
  const [{ seat, stand_in, helped }] = winners;
  if (seat === null || seat !== state.you || stand_in) return say("other_wins", { name: whoPlays(winners[0]) });
  return say(helped ? "you_win_helped" : "you_win");
}

/**
 * Those who played the game that is over, whether or not they have stayed, and then those who have come since.
 * @type {(state: TableState) => (Sitter & Partial<Standing>)[]}
 */
export const everyone = ({ seats, result }) => [
  ...(result ?? []).map((each) => ({ connected: false, ...seats[each.seat], ...each })),
  ...seats.map((each, seat) => ({ ...each, seat })).filter(({ seat }) => !result?.some((each) => each.seat === seat)),
];

/** @param {TableState} state */
export const whoQueues = ({ queue }) => (queue.length ? say("queueing", { names: listed(queue) }) : "");

/**
 * The host can let a bot stand in, or must find someone or make room for a rematch.
 * @param {TableState} state
 */
export function needsPlayers({ may, seats, queue }) {
  return may.includes("stand-in")
    ? seats.some(hasLeft)
    : may.includes("remove") && (queue.length > 0 || !may.includes("start"));
}

/**
 * The host is asked before anyone's seat goes to someone who waits.
 * @type {(act: Act, state: TableState) => void}
 */
export function start(act, { making_room: swaps, seats }) {
  const asked = swaps.map(({ name, seat }) => say("make_room", { name, other: seats[seat].name })).join(" ");
  act(...whileOffered("start", { keep_seats: !asked || !confirm(asked) }));
}

/** @type {(state: TableState, number: number) => string} */
function rolesOf(state, number) {
  const seat = state.seats[number];
  const roles = [
    number === state.you && "you",
    number === state.host && "host",
    seat.left ? "left" : !seat.connected && "away",
    seat.bot && `bot${seat.level}`,
    seat.lent_by && "borrowed",
  ];
  return roles
    .filter(Boolean)
    .map((role) => say(role))
    .concat((seat.lent_by ?? []).map((name) => say("lent_by", { name })))
    .join(" · ");
}

/** @param {TableState} state */
export function waitingFor(state) {
  const isDeserted = !state.claimable.length && !state.seats.some((seat) => seat.connected && !seat.bot);
  if (state.you === null && state.phase === "playing" && isDeserted) return say("only_they");
  if (state.waits === "claim")
    return state.granted_in === null ? say("in_claim", { code: digits(Number(state.code)) }) : say("in_claim_alone");
  if (state.waits) return say("in_queue");
  if (state.you === null && !state.may.includes("sit"))
    return say(state.phase === "playing" ? "no_seat_playing" : "no_seat_full");
  if (state.phase === "playing" || state.you === null || state.may.includes("start")) return "";
  return state.you === state.host ? say("need_more") : say("wait_host", { name: state.seats[state.host].name });
}

export class Lobby {
  #ifSeatsChanged = onChange();
  #ifMatchesChanged = onChange();
  #ifClaimableChanged = onChange();
  #isPlaying = false;
  /** @type {TableState} */
  #state = null;

  /**
   * @param {Act} act
   * @param {(seat: number) => void} claim
   */
  constructor(act, claim) {
    this.act = act;
    this.claim = claim;
    for (const bot of byId("bots").querySelectorAll("button")) {
      bot.onclick = () => act({ type: "bot", level: Number(bot.dataset.level) });
    }
    byId("start").onclick = () => start(act, this.#state);
    byId("give-back").onclick = () => act({ type: "revoke", seat: this.#state.you });
    byId("end").onclick = () => confirm(say("end_sure")) && act(...whileOffered("end"));
    byId("leave").onclick = () => (!this.#isPlaying || confirm(say("leave_sure"))) && act(...whileOffered("leave"));
    byId("stop-waiting").onclick = () => act(...whileOffered("leave"));
    byId("match").onchange = () => this.#linkTheRecord();
    offerLink(byId("invite"), data.link, say("invited"));
  }

  /** @type {(state: TableState, key: string | null) => void} */
  show(state, key) {
    /** @param {string} what */
    const may = (what) => state.may.includes(what);
    [this.#state, this.#isPlaying] = [state, state.phase === "playing"];
    const hidesAColour = state.borrowed && state.game === "trampoline";
    const isOutside = state.you === null && !state.waits;
    const finished = state.match - Number(this.#isPlaying && state.game === "trampoline");
    const shown = {
      sit: isOutside,
      mine: isOutside && state.claimable.length,
      "own-table": state.you === null ? !may("sit") || state.waits === "claim" : hidesAColour && !this.#isPlaying,
      borrowed: state.borrowed,
      "stop-waiting": state.waits,
      bots: may("bot"),
      start: may("remove"),
      invite: state.you !== null,
      learn: state.phase === "lobby",
      more: state.you !== null,
      matches: finished,
      end: may("end"),
      carry: state.you !== null && !state.borrowed,
      leave: may("leave"),
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    byId("start").disabled = !may("start");
    byId("sit").querySelector("button").textContent = say(may("sit") ? "sit" : "queue");
    byId("close-lobby").textContent = say(state.you === null ? "watch" : "back");
    byId("outside").textContent = state.you === null ? waitingFor(state) : say("no_colour");
    byId("waiting").textContent = `${whoQueues(state)} ${state.you === null ? "" : waitingFor(state)}`.trim();
    byId("queued").textContent = state.queue.length ? `+${digits(state.queue.length)}` : "";
    this.#ifMatchesChanged(finished, () => {
      const numbers = Array.from({ length: finished }, (_, index) => finished - index);
      byId("match").replaceChildren(...numbers.map((n) => html("option", { value: n }, say("match", { n }))));
      this.#linkTheRecord();
    });
    byId("carry").querySelector("input").value = key ? `${data.link}#key=${key}` : "";
    this.#ifSeatsChanged([state.seats, state.you, state.host, ["remove", "stand-in", "revoke"].map(may)], () =>
      byId("seats").replaceChildren(...state.seats.map((_, number) => this.#seat(state, number))),
    );
    const away = state.claimable.map((seat) => ({ seat, name: state.seats[seat].name }));
    this.#ifClaimableChanged(away, () => {
      const asks = away.map(({ seat, name }) =>
        button(say("claim", { name }), (tapped) => resting(tapped, 2000) && this.claim(seat), { class: "main" }),
      );
      byId("claimable").replaceChildren(...asks);
    });
  }

  #linkTheRecord() {
    byId("record").search = `?match=${byId("match").value}&lang=${data.lang}`;
  }

  /** @type {(state: TableState, number: number) => HTMLElement} */
  #seat(state, number) {
    const seat = state.seats[number];
    const row = html("li", {}, html("span", {}, html("bdi", {}, seat.name), html("small", {}, rolesOf(state, number))));
    if (state.may.includes("revoke") && seat.lent_by && !state.borrowed)
      row.append(button(say("revoke"), () => this.act({ type: "revoke", seat: number })));
    if (state.may.includes("remove") && number !== state.you) {
      const remove = () =>
        (seat.bot || confirm(say("remove_sure", { name: seat.name }))) && this.act({ type: "remove", seat: number });
      row.append(button("×", remove, { "aria-label": say("remove", { name: seat.name }) }));
    } else if (state.may.includes("stand-in") && !seat.connected) {
      row.append(button(say("stand_in"), () => this.act({ type: "bot", seat: number }), { "data-key": seat.name }));
    }
    return row;
  }
}
