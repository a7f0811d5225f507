// A game of Panic Lab: the ring, and in its middle the dice or how the last round went.

import { line, onChange, resting } from "../../pictures/board/dom.js";
import { Ring, diceOf } from "../../pictures/board/ring.js";
import { byId, data, digits, kit, say } from "../../pictures/page/page.js";
import { hasLeft, nameOf, needsPlayers, waitingFor, whoWon } from "./lobby.js";
import { showScores } from "./scores.js";

const hundredths = new Intl.NumberFormat(data.lang, {
  useGrouping: false,
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
/** @param {number} ms */
const seconds = (ms) => hundredths.format(ms / 1000);

/** @param {RingState} state */
function whoWasFirst(state) {
  const { winner } = state.last;
  if (winner === null) return say("nobody");
  return winner === state.you ? say("you_first") : say("other_first", nameOf(state, winner));
}

/** @param {RingState} state */
function howItWent(state) {
  const { card, touches, path } = state.last;
  const [first, ...later] = touches.filter((touch) => touch.card === card);
  const mine = later.find((touch) => touch.seat === state.you);
  const times = first ? [say("seconds", { n: seconds(first.ms) })] : [];
  if (later.length && !mine)
    times.push(say("ahead", { n: seconds(later[0].ms - first.ms), ...nameOf(state, later[0].seat) }));
  return [
    first && line(times.join(" · ")),
    mine && line(say("too_late", { n: seconds(mine.ms - first.ms) })),
    line(say(path.at(-1).event === "vanish" ? "vanished" : "answer", { n: card })),
    state.why && line(state.why, "mistake"),
  ].filter(Boolean);
}

export class Game {
  /** @type {RingState} */
  #state = null;
  #shownAt = 0; // when this page first showed the dice
  /** @type {number | null} */
  #rollAt = null;
  #wasCutShort = false;
  /** @type {Message & { card: number }} */
  #touch = null; // ours in this round, whether or not it has arrived
  #changed = { ring: onChange(), round: onChange(), scores: onChange(), middle: onChange() };

  /** @param {Act} act */
  constructor(act) {
    this.act = act;
    this.board = new Ring(byId("ring"), kit, (card) => this.#tap(card));
    byId("again").onclick = () => act({ type: "start" });
    byId("roll").onclick = () => byId("roll").ariaDisabled === "true" || act({ type: "roll" });
    byId("pause").onclick = () => {
      resting(byId("roll")); // it is about to take this button's place
      act({ type: "pause" });
    };
    for (const choice of byId("games").querySelectorAll("input"))
      choice.onchange = () => act({ type: "cards", cards: Number(choice.value) }, { anyVersion: true });
    setInterval(() => this.#showClock(), 200);
  }

  /** @param {RingState} state */
  showInLobby(state) {
    byId("game-choice").hidden = !state.may.includes("cards") || state.cards === null;
    for (const choice of byId("games").querySelectorAll("input")) choice.checked = Number(choice.value) === state.cards;
  }

  /**
   * `isBack` says that this is the first state since the line was lost.
   * @type {(sent: RingState, isBack: boolean) => void}
   */
  show(sent, isBack) {
    // After a round that was dropped, the result of the one before would be taken for its own.
    this.#wasCutShort = Boolean(sent.last) && sent.last.round < sent.round - 1;
    const state = (this.#state = this.#wasCutShort ? { ...sent, last: null } : sent);
    this.#rollAt = state.roll_in === null ? null : performance.now() + state.roll_in;
    this.#changed.ring([state.ring, state.ways], () => this.board.lay(state.ring, state.ways));
    this.#changed.round([state.match, state.round, state.dice], () => {
      this.#shownAt = performance.now() - (state.rolled_ago ?? 0);
      this.#touch = null;
      this.board.trace(state.dice ? null : state.last?.path, state.last?.way);
      if (state.dice && !document.activeElement.closest("#lobby:not([hidden]), dialog")) this.board.focus();
    });
    if (isBack && this.#touch && state.may.includes("touch")) this.act(this.#touch, { anyVersion: true });
    this.#changed.scores([state.seats, state.you, state.tokens, state.round, state.dice], () => showScores(state));
    this.#draw();
  }

  /** @param {number} card */
  #tap(card) {
    this.#touch = { type: "touch", round: this.#state.round, card, ms: Math.round(performance.now() - this.#shownAt) };
    this.act(this.#touch, { anyVersion: true });
    this.#draw();
  }

  #draw() {
    const state = this.#state;
    const touched = state.touched ?? this.#touch?.card;
    /** @param {string} what */
    const may = (what) => state.may.includes(what);
    const mine = state.last?.touches.find((touch) => touch.seat === state.you)?.card;
    const marks = state.dice ? { [touched]: "touched" } : { [mine]: "wrong", [state.last?.card]: "right" };
    this.board.mark(marks, may("touch") && !touched);

    const hadFocus = byId("game").contains(document.activeElement);
    const shown = {
      roll: may("roll"),
      pause: may("pause") && state.last,
      again: may("start"),
      "to-seats": may("sit"),
      "to-players": !state.dice && needsPlayers(state),
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    const { kind, dice, headline, told } = this.#middle(state, touched);
    this.#changed.middle([kind, dice, headline, told.map((node) => node.textContent)], () => {
      byId("middle").className = kind;
      byId("dice").replaceChildren(...dice.map(kit.picture));
      byId("headline").textContent = headline;
      byId("told").replaceChildren(...told);
      const named = kind === "rolled" && !touched ? dice.map((name) => kit.artName(name)) : [];
      byId("spoken").textContent = [headline, ...named, ...told.map((node) => node.textContent)].join(" ");
      if (hadFocus && may("roll")) byId("roll").focus({ preventScroll: true });
    });
    this.#showClock();
  }

  /** @type {(state: RingState, touched?: number) => { kind: string, dice: string[], headline: string, told: HTMLElement[] }} */
  #middle(state, touched) {
    const watching = state.you === null ? [line(say("watching"))] : [];
    if (state.dice) {
      const headline = touched ? say("touched_note") : say("find");
      return { kind: "rolled", dice: diceOf(state.dice, state.way), headline, told: watching };
    }
    const dice = state.last ? diceOf(state.last.dice, state.last.way) : [];
    const told = state.last ? howItWent(state) : this.#wasCutShort ? [line(say("cut_short"))] : watching;
    if (state.phase === "over") return { kind: "over", dice, headline: whoWon(state), told };
    if (state.last) return { kind: "", dice, headline: whoWasFirst(state), told };
    return { kind: state.paused ? "" : "counting", dice, headline: say("ready"), told };
  }

  #showClock() {
    const state = this.#state;
    if (!state) return;
    const left = Math.max(Math.ceil((this.#rollAt - performance.now()) / 1000), 1);
    const told = [];
    if (state.phase === "over") told.push(waitingFor(state));
    if (state.phase === "playing" && !state.dice) {
      const gone = state.last && state.seats.findLast(hasLeft);
      if (gone) told.push(say("has_left", { name: gone.name }));
      if (state.roller !== null && state.roller !== state.you) told.push(say("rolls", nameOf(state, state.roller)));
      if (state.paused) told.push(say("paused"));
      else if (this.#rollAt !== null) told.push(state.last ? say("roll_in", { n: left }) : digits(left));
    }
    byId("clock").textContent = told.join(" ");
  }
}
