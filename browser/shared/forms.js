// A form that sends a name to the server, once however often it is tapped.

import { keepName, lastName } from "./keys.js";
import { request } from "./requests.js";

/** @type {(form: HTMLFormElement) => Record<string, HTMLInputElement>} */
export const fieldsOf = (form) => /** @type {any} */ (form.elements);

/**
 * After a success it stays spent, until the function that this returns is called.
 * @type {(form: HTMLFormElement, path: string, more: () => object, done: (answer: any) => void) => () => void}
 */
export function nameForm(form, path, more, done) {
  const [field, problem] = [fieldsOf(form).name, form.querySelector(".problem")];
  let busy = false;
  field.value ||= lastName();
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const answer = await request(path, { body: { name: field.value, ...more() } });
    problem.textContent = answer.errors?.[0].message ?? "";
    busy = !answer.errors;
    if (answer.errors) return;
    keepName(answer.name ?? field.value); // a class takes a code here too
    done(answer);
  });
  return () => {
    busy = false;
  };
}
