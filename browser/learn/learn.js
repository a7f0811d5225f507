// A game's course. It ends at a table with the gentlest bot.

import { line } from "../board/dom.js";
import { byId, data, say } from "../shared/page.js";
import { Course } from "../quiz/course.js";
import { keepKey, lastName } from "../shared/keys.js";
import { request } from "../shared/requests.js";

async function playABot() {
  byId("action-1").ariaDisabled = "true";
  const made = await request("/api/tables", { body: { game: data.game, name: lastName() || say("player"), bot: 1 } });
  if (!made.errors) return location.assign(`${data.base}/t/${made.table}${keepKey(made.table, made.key)}`);
  byId("summary").prepend(line(made.errors[0].message, "problem"));
  byId("action-1").ariaDisabled = "false";
  scrollTo(0, 0);
}

/** @type {Reply<{ lessons: Lesson[] }>} */
const { lessons, errors } = await request(`/api/courses/${data.game}`);
if (errors) byId("loading").textContent = errors[0].message;
else {
  /** @type {Action[]} */
  const afterwards = [[say("practise"), () => location.assign(`${data.base}/practise/${data.game}`)]];
  if (!data.pocket) afterwards.push([say("play_a_bot"), playABot]);
  const course = new Course(lessons, data.game, afterwards);
  addEventListener("pageshow", ({ persisted }) => persisted && course.show());
  course.show();
}
