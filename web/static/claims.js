// Above a table: who asks for a seat back, and word to its owner of who agreed.

import { button, html, onChange, resting } from "../../pictures/board/dom.js";
import { Stored } from "../../pictures/page/memory.js";
import { byId, data, say } from "../../pictures/page/page.js";

export class Claims {
  #ifChanged = onChange();
  /** @type {Stored<{ table?: string, count?: number }>} how many of its further keys our seat has been told of */
  #told = new Stored("lent", {});

  /** @param {Act} act */
  constructor(act) {
    this.act = act;
  }

  /** @type {(state: TableState, isRacing: boolean) => void} */
  show(state, isRacing) {
    const [claim] = state.you === null ? [] : state.claims;
    const lenders = state.seats[state.you]?.lent_by ?? [];
    const isNews = lenders.length > (this.#told.value.table === data.table ? this.#told.value.count : 0);
    byId("claims").hidden = isRacing || !(claim || isNews); // it would move the ring under a finger
    this.#ifChanged([claim, isNews, lenders], () => {
      if (claim) {
        /** @type {(type: string) => HTMLElement} */
        const answer = (type) => button(say(type), () => this.act({ type, claim: claim.claim }, { anyVersion: true }));
        this.#ask(say("claimed", { name: state.seats[claim.seat].name }), answer("agree"), answer("decline"));
      } else if (isNews) {
        const noted = () => {
          this.#told.update(() => ({ table: data.table, count: lenders.length }));
          byId("claims").hidden = true;
        };
        this.#ask(say("lent", { name: lenders.at(-1) }), button(say("close"), noted));
      }
    });
  }

  /** @type {(text: string, ...answers: HTMLElement[]) => void} */
  #ask(text, ...answers) {
    byId("claims").replaceChildren(html("span", {}, text), ...answers.map((answer) => resting(answer)));
  }
}
