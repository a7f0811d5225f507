// A puzzle on a ring. Everything about it stands in the ring's middle, so that the whole path stays in view.

import { button, html } from "../board/dom.js";
import { Ring, diceOf } from "../board/ring.js";
import { kit, say } from "../shared/page.js";

/** @implements {Stage} */
export class OnARing {
  middle = html("div", { id: "middle", dir: document.dir, tabindex: 0 });
  /** @type {(card: number) => void} */
  onTap = () => {};

  /** @param {PuzzleView} view */
  constructor(view) {
    const cards = html("div", {
      id: "ring",
      class: "numbered",
      tabindex: -1,
      role: "group",
      "aria-label": say("ring"),
    });
    this.view = view;
    this.node = html("div", { class: "stage" }, html("div", { id: "board", dir: "ltr" }, cards, this.middle));
    this.ring = new Ring(cards, kit, (card) => this.onTap(card));
    this.ring.lay(view.scene.ring, view.die || view.clues ? view.scene.ways : {});
  }

  /** @param {string} amoeba */
  #dice(amoeba) {
    return html("div", { id: "dice", dir: "ltr" }, ...[this.view.die, amoeba].filter(Boolean).map(kit.picture));
  }

  /** @type {Stage["ask"]} */
  ask({ give }) {
    const { question, amoeba, ended, choices, taps } = this.view;
    const asked = html("div", { id: "question" }, ...question.map((text) => html("p", {}, text)));
    this.middle.replaceChildren(this.#dice(amoeba), asked);
    this.ring.node.setAttribute("aria-describedby", "question");
    this.ring.mark({ [ended]: "right" }, taps === "card");
    this.onTap = (card) => {
      this.ring.mark({ [card]: "touched" }, true);
      give(String(card), true);
    };
    const buttons = Object.keys(choices).map((key) => {
      /** @param {Element} tapped */
      const choose = (tapped) => {
        for (const each of buttons) each.ariaPressed = String(each === tapped);
        give(key, true);
      };
      return button(ended ? kit.picture(key) : choices[key], choose, { "data-key": key, "aria-pressed": false });
    });
    this.middle.append(html("div", { class: ended ? "palette" : "row pinned", dir: "ltr" }, ...buttons));
  }

  /** @param {HTMLElement} notes */
  note(notes) {
    this.middle.querySelector("#question").prepend(notes);
    notes.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} byKeyboard */
  focus(byKeyboard) {
    if (byKeyboard && this.view.taps !== "card") this.middle.querySelector("button").focus({ preventScroll: true });
    else this.ring.focus();
  }

  /** @param {string} given */
  inWords(given) {
    return this.view.ended
      ? kit.artName(given)
      : (this.view.choices[given] ?? say("card_number", { n: Number(given) }));
  }

  /** @type {Stage["reveal"]} */
  reveal(feedback, given, [{ path, way, card, dice }]) {
    this.middle.replaceChildren(this.#dice(dice ? diceOf(dice, way)[1] : this.view.amoeba), feedback);
    this.middle.classList.add("answered");
    this.ring.mark({ ...(this.view.taps === "card" && { [given]: "wrong" }), [card]: "right" }, false);
    this.ring.trace(path, way);
  }
}
