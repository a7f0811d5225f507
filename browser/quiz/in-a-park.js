// A puzzle in a park: its words above the board, and below it whatever the answer is made with.

import { button, html, latin } from "../board/dom.js";
import { MoveMaker, leapOf, told } from "../board/moves.js";
import { beginsWith, keyOf, piecesOn, readFlight, readMove, readPiece, readScene } from "../board/scene.js";
import { spotName } from "../board/park.js";
import { Stored } from "../shared/memory.js";
import { digits, kit, listed, say } from "../shared/page.js";

/** @param {Element} node */
const isPressed = (node) => node.ariaPressed === "true";
/** @type {(node: Element, is: boolean) => void} */
const press = (node, is) => (node.ariaPressed = String(is));
/** @type {(content: Child, key: string, act: (tapped: HTMLButtonElement) => void) => HTMLButtonElement} */
const toggle = (content, key, act) => button(content, act, { "data-key": key, "aria-pressed": false });

/** @type {Stored<{ of?: string, typed?: string[] }>} the numbers of an answer that is not given yet */
export const draft = new Stored("draft", {});

/** @param {Pick<ParkScene, "badges"> & { asked?: unknown }} scene */
const legendOf = ({ asked, badges = {} }) => (asked || Object.keys(badges).length ? ` ${say("distances")}` : "");

/** @implements {Stage} */
export class InAPark {
  #words = html("div", { id: "question", class: "scrolls", tabindex: 0 });
  #dock = html("div", { id: "dock" });
  #controls = html("div", { id: "controls" });

  /** @param {PuzzleView} view */
  constructor(view) {
    const park = html("div", { id: "park", role: "group", "aria-label": say("park"), "aria-describedby": "question" });
    this.view = view;
    this.scene = { ...readScene(view.scene), isTight: true, ...(view.tile && { outlined: [view.tile] }) };
    this.node = html(
      "div",
      { class: "stage in-a-park" },
      this.#words,
      park,
      html("div", { class: "below" }, this.#dock, this.#controls),
    );
    this.maker = new MoveMaker(park, this.#dock, kit);
    this.#dock.hidden = view.taps !== "jump";
  }

  /** @param {string} move */
  #landings = async (move) => this.view.landings[move] ?? [];

  /** @type {Stage["ask"]} */
  ask({ give, check }) {
    const legend = html("span", { class: "quiet" }, legendOf(this.scene));
    this.#words.append(html("p", {}, this.view.question.join(" "), legend));
    /** @type {Offer["made"]} */
    const made = (move, isWhole) => give(isWhole ? move : null, true);
    this.maker.show(
      this.scene,
      this.view.taps === "jump" ? { landings: this.#landings, made } : null,
      say("tap_a_piece"),
    );
    if (this.view.taps === "pieces") this.#askPieces(give);
    if (this.view.taps === "tile")
      this.maker.onLook = (spot) => give(this.view.tiles.includes(spot) ? spot : null, true);
    if (this.view.numbers.length || Object.keys(this.view.choices).length) this.#askNumbers(give, check);
  }

  /**
   * It takes the question's room, so that the board keeps its own.
   * @param {HTMLElement} notes
   */
  note(notes) {
    this.#words.style.height ||= `${Math.max(this.#words.offsetHeight, 64)}px`;
    this.#words.prepend(notes);
    this.#words.scrollTop = 0;
  }

  /** @param {boolean} byKeyboard */
  focus(byKeyboard) {
    const first = byKeyboard && (this.#controls.querySelector("input") ?? this.#controls.querySelector("button"));
    if (this.view.taps === "jump" || (this.view.taps === "tile" && byKeyboard)) this.maker.park.focus();
    else (first || this.#words).focus({ preventScroll: true }); // a phone's keyboard would cover the board
  }

  /** @param {Give} give */
  #askPieces(give) {
    const pile = piecesOn(this.scene, this.view.tile);
    /** @param {Element} tapped */
    const choose = (tapped) => {
      press(tapped, !isPressed(tapped));
      for (const other of tapped === nothing ? pieces : [nothing]) press(other, false);
      give(
        [...pieces, nothing]
          .filter(isPressed)
          .map((each) => each.dataset.key)
          .join(", "),
      );
    };
    const pieces = pile.map((piece) => toggle(kit.piecePicture(piece, this.scene.shapes), keyOf(piece), choose));
    const nothing = toggle(say("nothing"), "nothing", choose);
    nothing.className = "wide";
    this.#controls.append(
      html("p", { class: "note" }, say("tap_the_thrown")),
      html("div", { class: "loupe" }, ...pieces, nothing),
    );
  }

  /**
   * A choice either follows the numbers, or stands in their place.
   * @type {(give: Give, check: () => void) => void}
   */
  #askNumbers(give, check) {
    const { numbers, choices, choiceFollowsNumbers } = this.view;
    const of = JSON.stringify(this.view.scene);
    const update = () => {
      const typed = fields.map(({ value }) => latin(value).trim());
      const chosen = buttons.find(isPressed)?.dataset.key;
      const sums = typed.every((text) => /^\d{1,6}$/.test(text)) ? typed.map(Number).join(" ") : null;
      give(choiceFollowsNumbers ? sums && chosen && `${sums} ${chosen}` : (chosen ?? sums), !fields.length);
      draft.update(() => ({ of, typed }));
    };
    const fields = numbers.map(() =>
      html("input", { inputmode: "numeric", maxlength: 6, autocomplete: "off", enterkeyhint: "next" }),
    );
    const buttons = Object.entries(choices).map(([key, label]) =>
      toggle(label, key, (tapped) => {
        for (const each of buttons) press(each, each === tapped);
        update();
      }),
    );
    fields.forEach((field, at) => {
      field.oninput = () => {
        field.value = field.value.replace(/[^\d\u0660-\u0669\u06f0-\u06f9]/g, "");
        for (const each of choiceFollowsNumbers ? [] : buttons) press(each, false);
        update();
      };
      field.onkeydown = (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        const next = fields[at + 1] ?? (choiceFollowsNumbers && !buttons.some(isPressed) && buttons[0]);
        if (next) next.focus();
        else if (!event.repeat) check();
      };
    });
    if (fields.length && draft.value.of === of) {
      fields.forEach((field, at) => (field.value = draft.value.typed[at] && digits(Number(draft.value.typed[at]))));
      update();
    }
    const labels = fields.map((field, at) => html("label", {}, numbers[at], field));
    this.#controls.append(html("div", { class: "row" }, ...labels), html("div", { class: "row" }, ...buttons));
  }

  /** @param {string} given */
  inWords(given) {
    const { taps, numbers, choices } = this.view;
    if (taps === "pieces") return given === "nothing" ? say("nothing") : kit.namesOf(given.split(", ").map(readPiece));
    if (taps === "jump") return told(kit, this.scene, this.#flightsOf(given));
    if (taps === "tile") return spotName(kit, this.scene, given);
    return listed(given.split(" ").map((word, at) => choices[word] ?? `${numbers[at]} ${digits(Number(word))}`));
  }

  /**
   * A move is told as the solver's own is, and not in notation.
   * @param {Solution} solution
   */
  answerIn({ scenes }) {
    return this.view.taps === "jump"
      ? say("answer_is", { answer: told(kit, this.scene, scenes[0].flights.map(readFlight)) })
      : null;
  }

  /** @param {string} given */
  #flightsOf(given) {
    const flights = [leapOf(this.scene, readMove(given).jump)];
    const next = () => this.view.landings[flights.at(-1).move]?.find(({ move }) => beginsWith(given, move));
    while (next()) flights.push(readFlight(next()));
    return flights;
  }

  /** @param {HTMLElement} told */
  caption(told) {
    this.#controls.append(told);
  }

  /** @type {Stage["reveal"]} */
  reveal(feedback, given, scenes) {
    this.#words.replaceChildren(feedback);
    if (draft.value.of === JSON.stringify(this.view.scene)) draft.update(() => ({}));
    this.#dock.hidden = true;
    /** @type {Action[]} */
    const shows = scenes.map((scene, at) => [
      scenes.length > 1 ? say("move_number", { n: at + 1 }) : say("solution"),
      () => this.maker.show({ ...readScene(scene), isTight: true, flown: 0 }),
    ]);
    if (this.view.taps === "jump" && given) {
      const yours = () => {
        this.maker.show(this.scene, { landings: this.#landings });
        this.maker.begin(readMove(given));
      };
      shows.push([say("your_move"), yours]);
    }
    const tabs = shows.map(([label, show], at) =>
      toggle(label, `scene-${at}`, () => {
        for (const tab of tabs) press(tab, tab === tabs[at]);
        show();
      }),
    );
    if (tabs.length > 1) this.#controls.append(html("div", { class: "row" }, ...tabs));
    tabs[0].click();
  }
}
