// A course: its lessons with their stars, and each one's idea and tasks. The address's fragment names the lesson.

import { html, line } from "../board/dom.js";
import { Stored } from "../shared/memory.js";
import { byId, say } from "../shared/page.js";
import { markingOf } from "./marks.js";
import { Quiz } from "./quiz.js";

/**
 * A task that is missed goes to the back of its lesson's `queue`, and earns no star.
 * @typedef {{ queue: number[], missed: number[], given?: string }} Begun
 * @typedef {{ stars: Record<string, number>, begun: Record<string, Begun>, isDone?: boolean }} Progress
 */

export class Course {
  #quiz = new Quiz(byId("quiz"));
  /** @type {Stored<Progress>} */
  #stored;

  /**
   * @param {Lesson[]} lessons
   * @param {string} name under which the progress is remembered
   * @param {Action[]} afterwards what is offered at the end
   */
  constructor(lessons, name, afterwards) {
    this.lessons = lessons;
    this.afterwards = afterwards;
    this.#stored = new Stored(`course:${name}`, { stars: {}, begun: {} });
    addEventListener("hashchange", () => this.show());
    addEventListener("storage", ({ key }) => key?.endsWith(this.#stored.name) && !location.hash && this.show());
  }

  show() {
    const lesson = this.lessons.find(({ key }) => location.hash === `#${key}`);
    for (const link of document.links) if (link.hreflang) link.hash = location.hash;
    if (!lesson) return this.#showLessons();
    const begun = this.#stored.value.begun[lesson.key];
    if (begun) this.#showTask(lesson, begun);
    else this.#teach(lesson, () => this.#go(lesson, { queue: lesson.tasks.map((_, at) => at), missed: [] }));
  }

  /** @type {(lesson: Lesson, next: () => void) => void} */
  #teach(lesson, next) {
    this.#quiz.teach(lesson, [say("try_it"), next]);
    this.#tell("");
  }

  /** @param {string} progress */
  #tell(progress) {
    byId("progress").replaceChildren(html("a", { href: "#", class: "tool" }, say("lessons")), progress);
  }

  /** @type {(lesson: Lesson, begun: Begun) => void} */
  #go({ key, tasks }, now) {
    const isOver = !now.queue.length;
    this.#stored.update((progress) => {
      const best = Math.max(progress.stars[key] ?? 0, tasks.length - now.missed.length);
      const stars = isOver ? { ...progress.stars, [key]: best } : progress.stars;
      const isDone = this.lessons.every((each) => each.key in stars);
      return { stars, begun: { ...progress.begun, [key]: isOver ? undefined : now }, isDone };
    });
    if (isOver) location.replace("#");
    else this.show();
  }

  /** @type {(lesson: Lesson, begun: Begun) => void} */
  #showTask(lesson, { queue, missed, given }) {
    const [at, ...rest] = queue;
    const task = lesson.tasks[at];
    if (given) {
      const marking = markingOf(task, given);
      const next = marking.right
        ? { queue: rest, missed }
        : { queue: [...rest, at], missed: [...new Set([...missed, at])] };
      this.#quiz.reveal(task, given, marking, task.solution, () => this.#go(lesson, next));
    } else {
      const toTheIdea = () => this.#teach(lesson, () => this.show());
      this.#quiz.ask(task, (given) => this.#go(lesson, { queue, missed, given }), { toTheIdea });
    }
    this.#tell(
      say("task", {
        n: lesson.tasks.length - queue.length + Number(Boolean(given) && markingOf(task, given).right),
        total: lesson.tasks.length,
      }),
    );
  }

  #showLessons() {
    const { stars } = this.#stored.value;
    const left = this.lessons.filter(({ key }) => !(key in stars));
    const [done, total] = [this.lessons.length - left.length, this.lessons.length];
    /** @param {Lesson} lesson */
    const item = ({ key, name, tasks }) => {
      const label = { role: "img", "aria-label": say("stars", { n: stars[key], total: tasks.length }) };
      const earned = tasks.map((_, at) => html("i", { class: at < stars[key] ? "earned" : "" }));
      const shown = key in stars ? html("span", { class: "stars", ...label }, ...earned) : "";
      return html(
        "li",
        {},
        html("a", { href: `#${key}`, class: `button ${key === left[0]?.key ? "next" : ""}` }, name, shown),
      );
    };
    this.#quiz.page(
      [
        html("h2", {}, left.length ? say("lessons_done", { n: done, total }) : say("course_done")),
        html("progress", { value: done, max: total, "aria-label": say("lessons") }),
        line(done ? "" : say("from_nothing"), "note"),
        html("ol", { id: "lessons", class: "stack" }, ...this.lessons.map(item)),
      ],
      left.length ? [[left[0].name, () => (location.hash = left[0].key)]] : this.afterwards,
    );
    if (done > 3 && left.length) byId("lessons").querySelector(".next").scrollIntoView({ block: "center" });
  }
}
