// A ring with cards face down. A card that is tapped in its middle is laid in the marked place.

import { button, html } from "../board/dom.js";
import { digits, kit, listed, say } from "../shared/page.js";
import { OnARing } from "./on-a-ring.js";

const SECOND_TAP_MS = 400;

/** @type {(clue: PuzzleView["clues"][0], at: number) => Child[]} */
const clueOf = ({ die, amoeba, ended }, at) => [
  html("small", {}, digits(at + 1)),
  kit.picture(die),
  kit.picture(amoeba),
  html("b", { role: "img", "aria-label": say("ended_on", { n: ended }) }, digits(ended)),
];

export class FaceDown extends OnARing {
  /** @type {Stage["ask"]} */
  ask({ give }) {
    const { question, places, apart, clues, scene } = this.view;
    /** @type {string[]} the letter in each place */
    const laid = places.map(() => "");
    let marked = 0;
    const show = () => {
      const cards = scene.ring.map((card, at) => apart[laid[places.indexOf(at + 1)]] ?? card);
      const marks = places.map((place, at) => [place, at === marked ? "laid touched" : "laid"]);
      this.ring.lay(cards, scene.ways);
      this.ring.mark(Object.fromEntries(marks), true);
      for (const each of buttons) each.ariaPressed = String(laid.includes(each.dataset.key));
      prompt.textContent = say("which_card", { n: places[marked] });
      give(laid.every(Boolean) ? laid.join(" ") : null, true);
    };
    /** @param {string} letter */
    const lay = (letter) => {
      const from = laid.indexOf(letter);
      if (from >= 0) laid[from] = laid[marked];
      laid[marked] = letter;
      // A second tap leaves the card where the first put it.
      lastTap = { letter, at: performance.now() };
      if (laid.includes("")) marked = laid.indexOf("");
      show();
    };
    let lastTap = { letter: "", at: 0 };
    const buttons = Object.entries(apart).map(([letter, card]) =>
      button(
        [kit.picture(card), html("small", {}, letter)],
        () => (letter !== lastTap.letter || performance.now() - lastTap.at > SECOND_TAP_MS) && lay(letter),
        { "data-key": letter, "aria-pressed": false },
      ),
    );
    const prompt = html("p", { class: "strong", role: "status" });
    this.onTap = (/** @type {number} */ card) => {
      if (places.includes(card)) marked = places.indexOf(card);
      show();
    };
    this.middle.classList.add("face-down");
    this.middle.replaceChildren(
      html("div", { id: "question" }, html("p", { class: "asks" }, question.join(" "))),
      html("ol", { id: "clues", dir: "ltr" }, ...clues.map((clue, at) => html("li", {}, ...clueOf(clue, at)))),
      prompt,
      html("div", { class: "apart", dir: "ltr" }, ...buttons),
    );
    this.ring.node.setAttribute("aria-describedby", "question");
    show();
  }

  /** @param {string} given */
  inWords(given) {
    const { places } = this.view;
    return listed(given.split(" ").map((letter, at) => say("card_is", { n: places[at], letter })));
  }

  /** @type {Stage["reveal"]} */
  reveal(feedback, given, scenes) {
    const [{ places, apart, clues }, [{ ring, ways }]] = [this.view, scenes];
    const isWrong = (/** @type {number} */ at) => given && apart[given.split(" ")[at]] !== ring[places[at] - 1];
    const marks = Object.fromEntries(places.map((place, at) => [place, isWrong(at) ? "laid wrong" : "laid"]));
    const tabs = clues.map((_, at) =>
      button(
        say("clue", { n: at + 1 }),
        () => {
          for (const tab of tabs) tab.ariaPressed = String(tab === tabs[at]);
          this.ring.mark({ ...marks, [scenes[at].card]: `${marks[scenes[at].card] ?? ""} right` }, false);
          this.ring.trace(scenes[at].path, scenes[at].way);
        },
        { "aria-pressed": false },
      ),
    );
    this.ring.lay(ring, ways);
    this.middle.classList.add("answered");
    this.middle.replaceChildren(feedback, html("div", { class: "row" }, ...tabs));
    tabs[0].click();
  }
}
