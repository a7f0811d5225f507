// The form with which a teacher chooses a set of puzzles.

import { html } from "../../pictures/board/dom.js";
import { byId, digits, say } from "../../pictures/page/page.js";
import { fieldsOf } from "./forms.js";
import { sentBox } from "./my-box.js";
import { busyWith } from "./requests.js";

const COUNTS = [3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100];
const LEVELS = [1, 2, 3, 4, 5];

/**
 * `send` promises the server's answer, and `done` is handed it unless it is a refusal.
 * @type {<T>(send: (call: Call) => Promise<Reply<T>>, done: (answer: Reply<T>) => void) => void}
 */
export function orderForm(send, done) {
  const form = byId("order");
  const [{ game, lowest, highest, count }, problem] = [fieldsOf(form), form.querySelector(".problem")];
  /** @type {HTMLButtonElement} */
  const submit = form.querySelector(".main");
  /** @type {NodeListOf<HTMLElement>} */
  const kindsByGame = form.querySelectorAll("[data-game]");
  for (const select of [lowest, highest])
    select.append(...LEVELS.map((level) => html("option", { value: level }, digits(level))));
  count.append(...COUNTS.map((n) => html("option", { value: n }, digits(n))));
  [highest.value, count.value] = ["3", "10"];
  const offerKinds = () => {
    for (const kinds of kindsByGame) kinds.hidden = kinds.dataset.game !== game.value;
  };
  form.onchange = offerKinds;
  offerKinds();
  form.onsubmit = async (event) => {
    event.preventDefault();
    const kind = [...form.querySelectorAll(`[data-game="${game.value}"] :checked`)].map((each) =>
      each.getAttribute("value"),
    );
    problem.textContent = kind.length ? "" : say("no_kind");
    if (submit.disabled || !kind.length) return;
    const level = [lowest.value, highest.value].sort().join("-");
    const body = { game: game.value, kind, level, count: count.value, ...sentBox() };
    const answer = await busyWith(submit, say("making_set"), (onProgress) => send({ body, onProgress }));
    problem.textContent = answer.errors?.[0].problem ?? answer.errors?.[0].message ?? "";
    if (!answer.errors) done(answer);
  };
}
