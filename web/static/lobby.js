// The table between games, and behind the Table button during one: seats, bots, the link and the choice of game.

import { byId, data, html, onChange, say } from "./page.js";

const THIS_MACHINE = /^(localhost|127\..*|\[::1\])$/;

// Over plain HTTP a browser withholds the clipboard, so the older way is tried next.
async function copyLink() {
  byId("link").select();
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(data.link);
  } catch {
    isCopied = document.execCommand("copy");
  }
  byId("copy").textContent = say(isCopied ? "copied" : "copy_by_hand");
  setTimeout(() => (byId("copy").textContent = say("copy")), 3000);
}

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

export function waitingFor(state) {
  if (state.you === null && !state.may.includes("sit"))
    return say(state.phase === "playing" ? "no_seat_playing" : "no_seat_full");
  if (state.phase === "playing" || state.you === null || state.may.includes("start")) return "";
  return state.you === state.host ? say("need_more") : say("wait_host", { name: state.seats[state.host].name });
}

export class Lobby {
  #ifSeatsChanged = onChange();
  #isPlaying = false;

  constructor(act) {
    this.act = act;
    for (const button of byId("bots").querySelectorAll("button")) {
      button.onclick = () => act({ type: "bot", level: Number(button.dataset.level) });
    }
    byId("start").onclick = () => act({ type: "start" });
    byId("games").onchange = (event) => act({ type: "cards", cards: Number(event.target.value) }, { anyVersion: true });
    byId("leave").onclick = () =>
      (!this.#isPlaying || confirm(say("leave_sure"))) && act({ type: "leave" }, { anyVersion: true });
    byId("copy").onclick = copyLink;
    byId("share").hidden = !navigator.share;
    byId("share").onclick = () => navigator.share({ text: say("invited"), url: data.link }).catch(() => {});
    byId("only-here").hidden = !THIS_MACHINE.test(new URL(data.link).hostname);
    for (const field of document.querySelectorAll("input[readonly]")) field.onfocus = () => field.select();
  }

  show(state, key) {
    const may = (what) => state.may.includes(what);
    this.#isPlaying = state.phase === "playing";
    const shown = {
      sit: may("sit"),
      bots: may("bot"),
      start: may("remove"),
      invite: state.you !== null,
      "game-choice": may("cards") && state.cards !== null,
      learn: state.phase === "lobby",
      more: state.you !== null || state.match > 0,
      record: state.match > 0,
      carry: state.you !== null,
      leave: may("leave"),
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    byId("start").disabled = !may("start");
    byId("waiting").textContent = waitingFor(state);
    byId("carry").querySelector("input").value = key ? `${data.link}#key=${key}` : "";
    for (const choice of byId("games").elements) choice.checked = Number(choice.value) === state.cards;
    this.#ifSeatsChanged([state.seats, state.you, state.host, may("remove"), may("stand-in")], () =>
      byId("seats").replaceChildren(...state.seats.map((_, number) => this.#seat(state, number))),
    );
  }

  #seat(state, number) {
    const seat = state.seats[number];
    const row = html("li", {}, html("span", {}, html("bdi", {}, seat.name), html("small", {}, rolesOf(state, number))));
    const offer = (button, message) => {
      // The second tap of two would fall on the next seat, which has moved up.
      button.onclick = (event) => event.detail < 2 && this.act(message);
      row.append(button);
    };
    if (state.may.includes("remove") && number !== state.you) {
      offer(html("button", { "aria-label": say("remove", { name: seat.name }) }, "×"), {
        type: "remove",
        seat: number,
      });
    } else if (state.may.includes("stand-in") && !seat.connected) {
      offer(html("button", {}, say("stand_in")), { type: "bot", seat: number });
    }
    return row;
  }
}
