// Above a table: who asks for a seat back, and word to its owner that it was lent.

import { button, html, onChange, resting } from "../board/dom.js";
import { Stored } from "../shared/memory.js";
import { byId, data, digits, say } from "../shared/page.js";

const SHOWN = 2; // more would crowd out the game; the next comes when one is answered

/** @type {(text: string, ...answers: HTMLElement[]) => HTMLElement} they rest, since they come unasked */
const row = (text, ...answers) => html("div", {}, html("span", {}, text), ...answers.map((answer) => resting(answer)));

export class Claims {
  #ifChanged = onChange();
  /** @type {Stored<{ table?: string, match?: number, count?: number }>} how many loans of our seat we were told of */
  #told = new Stored("lent", {});

  /** @param {Act} act */
  constructor(act) {
    this.act = act;
  }

  /** @type {(state: TableState, isRacing: boolean) => void} */
  show(state, isRacing) {
    const claims = state.you === null || state.borrowed ? [] : state.claims.slice(0, SHOWN);
    const [lenders, told] = [state.was_lent_by ?? [], this.#told.value];
    const isNews = lenders.length > (told.table === data.table && told.match === state.match ? told.count : 0);
    byId("claims").hidden = isRacing || !(claims.length || isNews); // it would move the ring under a finger
    this.#ifChanged([claims, isNews, lenders], () => {
      const noted = () => {
        this.#told.update(() => ({ table: data.table, match: state.match, count: lenders.length }));
        this.show(state, false);
      };
      const news = lenders.at(-1) ? say("lent", { name: lenders.at(-1) }) : say("taken");
      const rows = claims.map((claim) => this.#question(state, claim));
      byId("claims").replaceChildren(...rows, ...(isNews ? [row(news, button(say("close"), noted))] : []));
    });
  }

  /** @type {(state: TableState, claim: TableState["claims"][0]) => HTMLElement} */
  #question(state, { claim, seat, code }) {
    /** @param {string} type */
    const answer = (type) => button(say(type), () => this.act({ type, claim }, { anyVersion: true }));
    const asked = say("claimed", { name: state.seats[seat].name, code: digits(Number(code)) });
    return row(asked, answer("agree"), answer("decline"));
  }
}
