// The form with which a teacher chooses a set of puzzles.

import { html } from "../board/dom.js";
import { byId, digits, say } from "../shared/page.js";
import { complain, inBase64 } from "../shared/files.js";
import { fieldsOf } from "../shared/forms.js";
import { sentBox } from "../shared/my-box.js";
import { busyWith } from "../shared/requests.js";

const COUNTS = [3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100];
const LEVELS = [1, 2, 3, 4, 5];

/**
 * `send` promises the server's answer, and `done` is handed it unless it is a refusal.
 * @type {<T>(send: (call: Call) => Promise<Reply<T>>, done: (answer: Reply<T>) => void) => void}
 */
export function orderForm(send, done) {
  const form = byId("order");
  const { source, game, lowest, highest, count, class_name, set_name } = fieldsOf(form);
  /** @type {HTMLButtonElement} */
  const submit = form.querySelector(".main");
  /** @type {NodeListOf<HTMLElement>} */
  const parts = form.querySelectorAll("[data-from]");
  for (const select of [lowest, highest])
    select.append(...LEVELS.map((level) => html("option", { value: level }, digits(level))));
  count.append(...COUNTS.map((n) => html("option", { value: n }, digits(n))));
  [highest.value, count.value] = ["3", "10"];
  const offer = () => {
    for (const part of parts)
      part.hidden = !part.dataset.from.includes(source.value) || (part.dataset.game ?? game.value) !== game.value;
  };
  form.onchange = offer;
  offer();

  /** @returns {Promise<{ order?: object, name?: string, lacks?: string }>} with a name for a set that is given none */
  async function chosen() {
    const [file] = byId("set-file").files;
    if (source.value === "file")
      return file
        ? { order: { file: await inBase64(file) }, name: file.name.replace(/\.\w+$/, "") }
        : { lacks: "no_file" };
    const part = form.querySelector(`[data-game="${game.value}"]:not([hidden])`);
    const [ticked, ofTheGame] = [[...part.querySelectorAll(":checked")], { game: game.value, count: count.value }];
    const values = ticked.map((each) => each.getAttribute("value"));
    if (source.value !== "kinds")
      return { order: { ...ofTheGame, [source.value]: values[0] }, name: ticked[0].textContent };
    const level = [lowest.value, highest.value].sort().join("-");
    return values.length ? { order: { ...ofTheGame, kind: values, level } } : { lacks: "no_kind" };
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (submit.disabled) return;
    const answer = await busyWith(submit, say("making_set"), async (onProgress) => {
      const { order, name = "", lacks } = await chosen();
      if (lacks) return { errors: [{ message: say(lacks) }] };
      const named = set_name.value.trim() || name.slice(0, set_name.maxLength);
      const names = class_name ? { name: class_name.value, set_name: named } : { name: named };
      return send({ body: { ...order, ...names, ...sentBox() }, onProgress });
    });
    complain(answer.errors, form.querySelector(".problem"));
    if (answer.errors) return;
    set_name.value = "";
    done(/** @type {any} */ (answer));
  };
}
