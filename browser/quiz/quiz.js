// One puzzle on the screen: its question, and then its marking and solution. The drill and the web app share it.

import { button, html, line, resting } from "../board/dom.js";
import { byId, digits, say } from "../shared/page.js";
import { FaceDown } from "./face-down.js";
import { InAPark } from "./in-a-park.js";
import { OnARing } from "./on-a-ring.js";

const [TO_READ_MS, SECOND_TAP_MS] = [800, 300];

/** @type {(view: PuzzleView) => Stage} */
const stageOf = (view) => (view.clues ? new FaceDown(view) : view.scene.ring ? new OnARing(view) : new InAPark(view));

/** @type {(label: string, id: string, act: () => unknown, kind?: string, ms?: number) => HTMLButtonElement} */
const slow = (label, id, act, kind = "", ms) => resting(button(label, act, { id, class: kind }), ms);

/** @type {(texts: string[], kind?: string) => HTMLElement[]} */
const lines = (texts, kind = "") => texts.filter(Boolean).map((text) => line(text, kind));

/** @param {number} ms */
export const clock = (ms) =>
  `${digits(Math.floor(ms / 60000))}:${digits(Math.floor(ms / 10000) % 6)}${digits(Math.floor(ms / 1000) % 10)}`;

export class Quiz {
  #node;
  #ticker = 0;
  #startedAt = 0;
  #byKeyboard = false;

  /** @param {HTMLElement} node */
  constructor(node) {
    this.#node = node;
    addEventListener("pointerdown", () => (this.#byKeyboard = false), true);
    addEventListener(
      "keydown",
      (event) => {
        this.#byKeyboard = true;
        if (event.repeat && event.key === "Enter") event.preventDefault();
      },
      true,
    );
  }

  get elapsed() {
    return performance.now() - this.#startedAt;
  }

  /**
   * `answer` is handed the text that the solver has made, or "skip". It may promise a problem to show.
   * @type {(view: PuzzleView, answer: (text: string) => void | Promise<string | void>, how?: Asking) => void}
   */
  ask(view, answer, { elapsed = 0, news = "", toTheIdea } = {}) {
    let [given, isBusy] = ["", false];
    const [hints, notes] = [[...(view.hints ?? [])], html("div", { id: "notes", role: "status" })];
    /** @param {string} text */
    const send = async (text) => {
      if (isBusy) return;
      isBusy = true;
      notes.replaceChildren(...lines([(await answer(text)) || ""], "problem"));
      if (notes.hasChildNodes()) stage.note(notes);
      isBusy = false;
    };
    const hint = slow(say("hint"), "hint", () => {
      notes.replaceChildren(...lines([hints[0]]));
      stage.note(notes);
      hints.push(hints.shift());
      resting(hint);
    });
    const check = slow(say("check"), "check", () => given && send(given), "main");
    const stage = stageOf(view);
    const aside = toTheIdea ? slow(say("the_idea"), "idea", toTheIdea) : slow(say("skip"), "skip", () => send("skip"));
    // In a lesson, an answer of one tap needs no Check.
    const isInstant = Boolean(toTheIdea) && !view.numbers.length && ["", "card", "tile"].includes(view.taps);
    const shownAt = performance.now();
    this.#show(stage.node, [this.#rules(view)], [hints.length ? hint : null, aside, isInstant ? null : check]);
    check.disabled = true;
    stage.ask({
      give: (text, isLast = false) => {
        [given, check.disabled] = [text, !text];
        if (text && isInstant && performance.now() - shownAt > SECOND_TAP_MS) send(text);
        else if (text && isLast && this.#byKeyboard) check.focus();
      },
      check: () => check.click(),
    });
    stage.focus(this.#byKeyboard);
    if (news) {
      notes.replaceChildren(line(news, "strong"));
      stage.note(notes);
    }
    if (toTheIdea) return;

    this.#startedAt = performance.now() - elapsed;
    const tick = () => (byId("timer").textContent = clock(this.elapsed));
    tick();
    this.#ticker = setInterval(tick, 250);
  }

  /** @type {(view: PuzzleView, given: string, marking: Marking, solution: Solution, next: () => void, label?: string) => void} */
  reveal(view, given, marking, solution, next, label = say("next")) {
    const stage = stageOf(view);
    const verdict = marking.right ? "right" : given === "skip" ? "skipped" : "wrong";
    const why = html("section", { id: "explanation", class: "card" }, html("h2", {}, view.name));
    why.append(...lines(view.question, "quiet"), ...lines(solution.explanation));
    const onward = slow(label, "next", next, "main", TO_READ_MS);
    this.#show(stage.node, [why, this.#rules(view)], [button(say("why"), () => why.scrollIntoView()), onward]);
    const yours = verdict === "skipped" ? null : given;
    const said = yours && say("yours", { answer: stage.inWords(yours) });
    const told = lines(
      [marking.aside, said, marking.right ? "" : (stage.answerIn?.(solution) ?? solution.answer)],
      "strong",
    ).concat(lines([marking.reason]));
    stage.reveal(
      html("div", { id: "feedback", class: verdict, role: "status" }, html("h2", {}, say(verdict)), ...told),
      yours,
      solution.scenes,
    );
    onward.setAttribute("aria-describedby", "feedback");
    onward.focus({ preventScroll: true });
  }

  /** @type {(lesson: Idea, onward: Action) => void} */
  teach(lesson, [label, next]) {
    const { example, name, idea } = lesson;
    const [stage, { explanation, scenes }] = [stageOf(example), example.solution];
    const outcome = stage.caption || example.taps ? "" : explanation.at(-1); // where the picture does not show it
    const told = html("div", { id: "example", class: "scrolls", tabindex: 0 }, ...lines(explanation));
    const onward = slow(label, "next", next, "main", TO_READ_MS);
    const again = button(say("show_again"), () => this.teach(lesson, [label, next]));
    this.#show(stage.node, stage.caption ? [] : [html("section", { class: "card" }, told)], [again, onward]);
    stage.reveal(
      html("div", { id: "feedback", class: "idea" }, html("h2", {}, name), ...lines([idea, outcome])),
      null,
      scenes,
    );
    stage.caption?.(told);
    byId("timer").textContent = "";
    onward.setAttribute("aria-describedby", "feedback");
    onward.focus({ preventScroll: true });
  }

  /**
   * A screen with no puzzle. Each action is a label and what it does, and the last is the main one.
   * @type {(content: Child[], actions?: Action[]) => void}
   */
  page(content, actions = []) {
    const buttons = actions.map(([label, act], at) =>
      slow(label, `action-${at}`, act, at === actions.length - 1 ? "main" : "", TO_READ_MS),
    );
    this.#show(null, [html("section", { id: "summary", class: "card", tabindex: -1 }, ...content)], buttons);
    byId("progress").textContent = byId("timer").textContent = "";
    byId("summary").focus({ preventScroll: true });
  }

  /** @param {PuzzleView} view */
  #rules(view) {
    return html("details", { class: "card" }, html("summary", {}, say("rules")), ...lines(view.rules));
  }

  /** @type {(stage: HTMLElement, below: Child[], buttons: Child[]) => void} */
  #show(stage, below, buttons) {
    clearInterval(this.#ticker);
    const bar = html("div", { id: "bar" }, ...buttons.filter(Boolean));
    this.#node.replaceChildren(...(stage ? [stage] : []), bar, html("div", { class: "column" }, ...below));
    scrollTo(0, 0);
  }
}

/**
 * How a run went: its score by first tries, and each missed puzzle with its mistake, to be looked at again.
 * @type {(score: string, missed: Missed[]) => HTMLElement[]}
 */
export function summary(score, missed) {
  /** @param {Missed} missed */
  const item = ({ number, name, mistake, isMended, look }) => {
    const told = [
      html("b", {}, `${digits(number)}. ${name}`),
      html("small", {}, isMended ? say("mended", { mistake }) : mistake),
    ];
    return html("li", {}, button(told, look));
  };
  return [
    html("h2", {}, score),
    ...lines(missed.length ? [say("missed")] : []),
    html("ol", { class: "stack" }, ...missed.map(item)),
  ];
}
