// A game of Panic Lab: the ring, and in its middle the dice or how the last round went.

import { line, onChange } from "../board/dom.js";
import { Ring, diceOf } from "../board/ring.js";
import { byId, data, digits, kit, say } from "../shared/page.js";
import { hasLeft, nameOf, needsPlayers, start, waitingFor, whoPlays, whoQueues, whoWon } from "./lobby.js";
import { whileOffered } from "./outbox.js";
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
  const { winner, first } = state.last;
  if (!first) return say("nobody");
  const isOurs = winner !== null && winner === state.you && !first.stand_in;
  return isOurs ? say("you_first") : say("other_first", { name: whoPlays(first) });
}

/** @param {RingState} state */
function howItWent(state) {
  const { card, touches, path, first, winner } = state.last;
  const later = touches.filter((touch) => touch.card === card && touch.seat !== winner);
  const mine = later.find((touch) => touch.seat === state.you);
  const times = first ? [say("seconds", { n: seconds(first.ms) })] : [];
  if (later.length && !mine)
    times.push(say("ahead", { n: seconds(later[0].ms - first.ms), ...nameOf(state, later[0].seat) }));
  return [
    state.why && line(`${state.why} ${state.lost ? say("lost", { n: state.lost }) : ""}`, "mistake"),
    first && line(times.join(" · ")),
    mine && line(say("too_late", { n: seconds(mine.ms - first.ms) })),
    line(say(path.at(-1).event === "vanish" ? "vanished" : "answer", { n: card })),
  ].filter(Boolean);
}

export class Game {
  /** @type {RingState} */
  #state = null;
  #shownAt = 0; // when this page first showed the dice
  /** @type {number | null} */
  #rollAt = null;
  #wasCutShort = false;
  /** @type {number} */
  #touched = null; // ours in this round, whether or not it has arrived
  #changed = { ring: onChange(), round: onChange(), scores: onChange(), middle: onChange() };

  /** @param {Act} act */
  constructor(act) {
    this.act = act;
    this.board = new Ring(byId("ring"), kit, (card) => this.#tap(card));
    byId("again").onclick = () => start(act, this.#state);
    byId("roll").onclick = () => act(...whileOffered("roll"));
    byId("pause").onclick = () => act(...whileOffered("pause"));
    for (const choice of byId("games").querySelectorAll("input"))
      choice.onchange = () => act({ type: "cards", cards: Number(choice.value) }, { anyVersion: true });
    setInterval(() => this.#showClock(), 200);
  }

  get isBeingRead() {
    return Boolean(this.#state?.why);
  }

  /** @param {RingState} state */
  showInLobby(state) {
    for (const step of document.querySelectorAll("[data-needs]"))
      step.toggleAttribute("hidden", !state.in_play.includes(step.getAttribute("data-needs")));
    byId("game-choice").hidden = !state.may.includes("cards") || state.cards === null;
    for (const choice of byId("games").querySelectorAll("input")) choice.checked = Number(choice.value) === state.cards;
  }

  /** @param {RingState} sent */
  show(sent) {
    // After a round that was dropped, the result of the one before would be taken for its own.
    this.#wasCutShort = Boolean(sent.last) && sent.last.round < sent.round - 1;
    const wasHeld = this.#state?.held;
    const state = (this.#state = this.#wasCutShort ? { ...sent, last: null } : sent);
    // The time for which a round was held is not the player's.
    if (wasHeld && !state.held) this.#shownAt = performance.now() - (state.rolled_ago ?? 0);
    this.#rollAt = state.roll_in === null || state.held ? null : performance.now() + state.roll_in;
    this.#changed.ring([state.ring, state.ways], () => this.board.lay(state.ring, state.ways));
    this.#changed.round([state.match, state.round, state.dice], () => {
      this.#shownAt = performance.now() - (state.rolled_ago ?? 0);
      this.#touched = null;
      this.board.trace(state.dice ? null : state.last?.path, state.last?.way);
      if (state.dice && !document.activeElement.closest("#lobby:not([hidden]), dialog")) this.board.focus();
    });
    this.#changed.scores([state.seats, state.you, state.tokens, state.round, state.dice, state.result], () =>
      showScores(state),
    );
    this.#draw();
  }

  /** @param {number} card */
  #tap(card) {
    const [{ round }, ms] = [this.#state, Math.round(performance.now() - this.#shownAt)];
    /** @param {RingState} state */
    const until = (state) => state.round > round || !state.may.includes("touch");
    this.#touched = card;
    this.act({ type: "touch", round, card, ms }, { anyVersion: true, until });
    this.#draw();
  }

  #draw() {
    const state = this.#state;
    const touched = state.touched ?? this.#touched;
    /** @param {string} what */
    const may = (what) => state.may.includes(what);
    const mine = state.last?.touches.find((touch) => touch.seat === state.you)?.card;
    const marks = state.dice ? { [touched]: "touched" } : { [mine]: "wrong", [state.last?.card]: "right" };
    this.board.mark(marks, may("touch") && !touched);

    const hadFocus = byId("game").contains(document.activeElement);
    const shown = {
      roll: may("roll"),
      pause: may("pause") && state.last && !(state.alone && state.why),
      again: may("start"),
      "to-seats": may("sit"),
      "to-players": !state.dice && needsPlayers(state),
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    const { kind, dice, headline, told } = this.#middle(state, touched);
    this.#changed.middle([kind, dice, headline, told.map((node) => node.textContent)], () => {
      byId("middle").className = kind;
      byId("dice").replaceChildren(...dice.map(kit.picture));
      Object.assign(byId("headline"), { textContent: headline, hidden: !headline });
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
    // Someone who was wrong is told why before anyone's name.
    if (state.last && state.why)
      return { kind: "", dice, headline: "", told: [told[0], line(whoWasFirst(state), "strong"), ...told.slice(1)] };
    if (state.last) return { kind: "", dice, headline: whoWasFirst(state), told };
    return { kind: state.paused || this.#rollAt === null ? "" : "counting", dice, headline: say("ready"), told };
  }

  #showClock() {
    const state = this.#state;
    if (!state) return;
    const left = Math.max(Math.ceil((this.#rollAt - performance.now()) / 1000), 1);
    const told = [];
    if (state.you !== null && !state.dice && state.last) told.push(whoQueues(state));
    if (state.phase === "over" && state.you !== null) told.push(waitingFor(state));
    if (state.phase === "playing" && !state.dice) {
      const gone = state.last && state.seats.findLast(hasLeft);
      if (gone) told.push(say("has_left", { name: gone.name }));
      if (state.roller !== null && state.roller !== state.you) told.push(say("rolls", nameOf(state, state.roller)));
      if (!state.seats.some((seat) => seat.connected && !seat.bot)) told.push(say("all_away"));
      else if (state.paused) told.push(say("paused"));
      else if (this.#rollAt !== null) told.push(state.last ? say("roll_in", { n: left }) : digits(left));
    }
    byId("clock").textContent = told.join(" ");
  }
}
