// A form that sends a name to the server, once however often it is tapped.

import { keepName, lastName } from "./keys.js";
import { request } from "./requests.js";

// After a success it stays spent, until the function that this returns is called.
export function nameForm(form, path, more, done) {
  const [field, problem] = [form.elements.name, form.querySelector(".problem")];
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
    keepName(field.value);
    done(answer);
  });
  return () => {
    busy = false;
  };
}
