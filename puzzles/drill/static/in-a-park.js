// A puzzle in a park: its words above the board, and below it whatever the answer is made with.

import { MoveMaker } from "../../../pictures/board/moves.js";
import { button, digits, html, latin, listed, say } from "../../../pictures/board/page.js";
import { namesOf, piecePicture } from "../../../pictures/board/pieces.js";

const isPressed = (node) => node.getAttribute("aria-pressed") === "true";
const press = (node, is) => node.setAttribute("aria-pressed", is);
const toggle = (content, key, onclick) => button(content, onclick, { "data-key": key, "aria-pressed": false });

export class InAPark {
  #words = html("div", { id: "question", tabindex: -1 });
  #look = null;
  #dock = html("div", { id: "dock" });
  #controls = html("div", { id: "controls" });

  constructor(view) {
    const park = html("div", { id: "park", role: "group", "aria-label": say("park"), "aria-describedby": "question" });
    this.view = view;
    this.#look = { named: true, hasNoTrays: !Object.keys(view.scene.position.queues).length };
    this.scene = { ...view.scene, ...this.#look, outlined: view.tile ? [view.tile] : [] };
    this.node = html("div", { class: "stage" }, this.#words, park, this.#dock, this.#controls);
    this.maker = new MoveMaker(park, this.#dock);
    this.#dock.hidden = view.taps !== "jump";
  }

  #landings = async (move) => this.view.landings[move] ?? [];

  ask({ give, check }) {
    const legend = html("span", { class: "quiet" }, this.scene.asked ? ` ${say("distances")}` : "");
    this.#words.append(html("p", {}, this.view.question.join(" "), legend));
    const made = (move, isWhole) => give(isWhole ? move : null, true);
    this.maker.show(
      this.scene,
      this.view.taps === "jump" ? { landings: this.#landings, made } : null,
      say("tap_a_piece"),
    );
    if (this.view.taps === "pieces") this.#askPieces(give);
    if (this.view.numbers.length) this.#askNumbers(give, check);
  }

  focus(byKeyboard) {
    const first = byKeyboard && this.#controls.querySelector("input, button");
    if (this.view.taps === "jump") this.maker.park.focus();
    else (first || this.#words).focus({ preventScroll: true }); // a phone's keyboard would cover the board
  }

  #askPieces(give) {
    const pile = this.scene.position.pieces[this.view.tile] ?? [];
    const choose = ({ currentTarget }) => {
      press(currentTarget, !isPressed(currentTarget));
      for (const other of currentTarget === nothing ? pieces : [nothing]) press(other, false);
      give(
        [...pieces, nothing]
          .filter(isPressed)
          .map((each) => each.dataset.key)
          .join(", "),
      );
    };
    const pieces = pile.map((piece) => toggle(piecePicture(piece, this.scene.shapes), piece, choose));
    const nothing = toggle(say("nothing"), "nothing", choose);
    nothing.className = "wide";
    this.#controls.append(
      html("p", { class: "note" }, say("tap_the_thrown")),
      html("div", { class: "loupe" }, ...pieces, nothing),
    );
  }

  // A choice either follows the numbers, or stands in their place.
  #askNumbers(give, check) {
    const { numbers, choices, choiceFollowsNumbers } = this.view;
    const update = () => {
      const typed = fields.map(({ value }) => latin(value).trim());
      const chosen = buttons.find(isPressed)?.dataset.key;
      const sums = typed.every((text) => /^\d{1,6}$/.test(text)) && typed.map(Number).join(" ");
      give(choiceFollowsNumbers ? sums && chosen && `${sums} ${chosen}` : (chosen ?? sums));
    };
    const fields = numbers.map(() =>
      html("input", { inputmode: "numeric", maxlength: 6, autocomplete: "off", enterkeyhint: "next" }),
    );
    const buttons = Object.entries(choices).map(([key, label]) =>
      toggle(label, key, ({ currentTarget }) => {
        for (const each of buttons) press(each, each === currentTarget);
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
    const labels = fields.map((field, at) => html("label", {}, numbers[at], field));
    this.#controls.append(html("div", { class: "row" }, ...labels), html("div", { class: "row" }, ...buttons));
  }

  inWords(given) {
    const { taps, numbers, choices } = this.view;
    if (taps === "pieces") return given === "nothing" ? say("nothing") : namesOf(given.split(", "));
    if (taps === "jump") return MoveMaker.told(this.scene, this.#flightsOf(given));
    return listed(given.split(" ").map((word, at) => choices[word] ?? `${numbers[at]} ${digits(word)}`));
  }

  // A move is told as the solver's own is, and not in notation.
  answerIn({ scenes }) {
    return this.view.taps === "jump"
      ? say("answer_is", { answer: MoveMaker.told(this.scene, scenes[0].flights) })
      : null;
  }

  #flightsOf(given) {
    const [, point, place, to] = given.match(/^(\d)\.(\d+)-(\w+)/);
    const flights = [{ move: given.split(" ")[0], pieces: [this.scene.position.queues[point][place - 1]], to }];
    const next = () => this.view.landings[flights.at(-1).move]?.find(({ move }) => `${given} `.startsWith(`${move} `));
    while (next()) flights.push(next());
    return flights;
  }

  reveal(feedback, given, scenes) {
    this.#words.replaceChildren(feedback);
    this.#dock.hidden = true;
    const shows = scenes.map((scene, at) => [
      scenes.length > 1 ? say("move_number", { n: at + 1 }) : say("solution"),
      () => this.maker.show({ ...scene, ...this.#look, flown: 0 }),
    ]);
    if (this.view.taps === "jump" && given) {
      const yours = () => {
        this.maker.show(this.scene, { landings: this.#landings });
        this.maker.begin(given);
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
