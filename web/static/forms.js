// A form that sends a name to the server, once however often it is tapped.

import { keepName, lastName } from "./memory.js";
import { data, say } from "./page.js";

async function post(path, body) {
  try {
    const response = await fetch(`${data.base}${path}?lang=${data.lang}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    return await response.json();
  } catch {
    return { errors: [{ message: say("offline") }] };
  }
}

// After a success it stays spent, until the function that this returns is called.
export function nameForm(form, path, more, done) {
  const [field, problem] = [form.elements.name, form.querySelector(".problem")];
  let busy = false;
  field.value ||= lastName();
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const answer = await post(path, { name: field.value, ...more() });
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
