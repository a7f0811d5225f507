// A puzzle on a ring. Everything about it stands in the ring's middle, so that the whole path stays in view.

import { button, data, html, picture, say } from "../../../pictures/board/page.js";
import { diceOf, Ring } from "../../../pictures/board/ring.js";

export class OnARing {
  #middle = html("div", { id: "middle", dir: document.dir });
  #onTap = () => {};

  constructor(view) {
    const cards = html("div", {
      id: "ring",
      class: "numbered",
      tabindex: -1,
      role: "group",
      "aria-label": say("ring"),
    });
    this.view = view;
    this.node = html("div", { class: "stage" }, html("div", { id: "board", dir: "ltr" }, cards, this.#middle));
    this.ring = new Ring(cards, (card) => this.#onTap(card));
    this.ring.lay(view.scene.ring, view.scene.ways);
  }

  #dice(amoeba) {
    return html("div", { id: "dice", dir: "ltr" }, ...[this.view.die, amoeba].filter(Boolean).map(picture));
  }

  ask({ give }) {
    const { question, amoeba, ended, choices } = this.view;
    const asked = html("div", { id: "question" }, ...question.map((text) => html("p", {}, text)));
    this.#middle.replaceChildren(this.#dice(amoeba), asked);
    this.ring.node.setAttribute("aria-describedby", "question");
    this.ring.mark({ [ended]: "right" }, !ended);
    this.#onTap = (card) => {
      this.ring.mark({ [card]: "touched" }, true);
      give(String(card), true);
    };
    const buttons = Object.keys(choices).map((key) => {
      const choose = ({ currentTarget }) => {
        for (const each of buttons) each.setAttribute("aria-pressed", each === currentTarget);
        give(key, true);
      };
      return button(picture(key), choose, { "data-key": key, "aria-pressed": false });
    });
    this.#middle.append(html("div", { class: "palette", dir: "ltr" }, ...buttons));
  }

  focus() {
    if (this.view.ended) this.#middle.querySelector("button").focus({ preventScroll: true });
    else this.ring.focus();
  }

  inWords(given) {
    return this.view.ended ? data.art[given].name : say("card_number", { n: Number(given) });
  }

  reveal(feedback, given, [{ path, way, card, dice }]) {
    this.#middle.replaceChildren(this.#dice(diceOf(dice, way)[1]), feedback);
    this.#middle.className = "answered";
    this.ring.mark({ [given]: "wrong", [card]: "right" }, false);
    this.ring.trace(path, way);
  }
}
