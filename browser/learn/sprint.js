// Panic Lab's sprint: one ring, one minute, one tap an answer.

import { button, html, line, resting } from "../board/dom.js";
import { Ring, diceOf } from "../board/ring.js";
import { byId, data, kit, say } from "../shared/page.js";
import { markingOf } from "../quiz/marks.js";
import { Quiz, clock } from "../quiz/quiz.js";
import { sentBox } from "../shared/my-box.js";
import { paceCharts } from "./pace.js";
import { request } from "../shared/requests.js";
import { bestOf, keepRun, offerTheFile, scoreOf, sprints } from "./sprints.js";

const [MINUTE, PENALTY] = [60_000, 5_000];
const [COUNTDOWN, SECOND_TAP, TO_SEE_A_MISS] = [3_000, 250, 700];

const quiz = new Quiz(byId("quiz"));
const cards = () => Number(byId("games").querySelector(":checked").getAttribute("value"));
let stop = () => {};

/** @param {"quiz" | "track" | "before"} id */
function turnTo(id) {
  for (const each of ["quiz", "track", "before"]) byId(each).hidden = each !== id;
  byId("progress").textContent = byId("timer").textContent = "";
  if (id !== "quiz") byId("quiz").replaceChildren();
  if (id !== "track") byId("track").replaceChildren();
  scrollTo(0, 0);
}

/** @param {Sprint} sprint */
function run({ document: position, scene, rolls }) {
  /** @type {Run} */
  const made = { at: Date.now(), cards: cards(), answers: [] };
  /** @type {Miss[]} */
  const misses = [];
  const [node, middle] = [
    html("div", { id: "ring", tabindex: -1, role: "group", "aria-label": say("ring") }),
    html("div", { id: "middle" }),
  ];
  let [ends, rolledAt, pause] = [performance.now() + COUNTDOWN + MINUTE, Infinity, 0];
  const roll = () => rolls[made.answers.length % rolls.length];

  function rollTheDice() {
    middle.className = "rolled";
    middle.replaceChildren(
      html("div", { id: "dice", dir: "ltr", role: "status" }, ...diceOf(roll().dice, roll().way).map(kit.picture)),
    );
    ring.mark({}, true);
    rolledAt = performance.now();
  }

  const ring = new Ring(node, kit, (card) => {
    const [ms, { dice, path, met, level, card: right }] = [Math.round(performance.now() - rolledAt), roll()];
    if (ms < SECOND_TAP || performance.now() > ends) return;
    made.answers.push({ path, met, ms, right: card === right });
    byId("progress").textContent = say("caught", { n: scoreOf(made) });
    if (card === right) return rollTheDice();
    const document = { ...position, puzzle: { kind: "chase", level }, checks: [{ dice, expect: { card: right } }] };
    misses.push({ document, card });
    ends -= PENALTY;
    ring.mark({ [card]: "wrong", [right]: "right" }, false);
    middle.replaceChildren(line(say("penalty", { n: PENALTY / 1000 }), "problem large"));
    pause = setTimeout(rollTheDice, TO_SEE_A_MISS);
  });

  const ticker = setInterval(() => {
    const left = ends - performance.now();
    byId("timer").textContent = clock(Math.min(Math.max(left + 999, 0), MINUTE));
    if (rolledAt === Infinity && left > MINUTE)
      middle.replaceChildren(line(kit.digits(Math.ceil((left - MINUTE) / 1000)), "large"));
    else if (rolledAt === Infinity) rollTheDice();
    if (left > 0) return;
    stop();
    const isBest = scoreOf(made) > bestOf(made.cards);
    if (made.answers.length) keepRun(made, misses);
    showRecord(say(isBest ? "new_best" : "sprint_over", { n: scoreOf(made) }));
  }, 100);
  stop = () => [clearInterval(ticker), clearTimeout(pause)];

  turnTo("track");
  byId("track").append(html("div", { id: "board", dir: "ltr" }, node, middle));
  ring.lay(scene.ring, scene.ways);
  ring.mark({}, false);
  ring.focus();
}

/** @type {(miss: Miss) => Promise<Reply<Posed>>} */
const explained = ({ document }) => request("/api/puzzles", { body: { game: data.game, document } });

/** @param {Miss} miss */
function itemOf(miss) {
  const item = html("li");
  explained(miss).then((puzzle) => {
    if (puzzle.errors) return item.append(line(puzzle.errors[0].message, "problem"));
    const marking = markingOf(puzzle, String(miss.card));
    const look = () => {
      turnTo("quiz");
      quiz.reveal(puzzle, String(miss.card), marking, puzzle.solution, () => showRecord(), say("to_summary"));
    };
    item.append(button([kit.picture(puzzle.die), kit.picture(puzzle.amoeba), html("small", {}, marking.reason)], look));
  });
  return item;
}

function showRecord(news = "") {
  const { runs, misses } = sprints.value;
  turnTo("before");
  byId("news").textContent = news;
  byId("how-to-sprint").hidden = Boolean(news);
  byId("best").textContent = bestOf(cards()) ? say("best", { n: bestOf(cards()) }) : "";
  byId("misses").hidden = !misses.length;
  byId("misses")
    .querySelector("ol")
    .replaceChildren(...misses.map(itemOf));
  byId("pace").replaceChildren(...paceCharts(runs.filter((each) => each.cards === cards())));
  byId("pace").hidden = !byId("pace").hasChildNodes();
  resting(byId("go"), news ? 1200 : 0); // a tap that was meant for a card
}

byId("go").onclick = async () => {
  byId("go").ariaDisabled = "true";
  /** @type {Reply<Sprint>} */
  const sprint = await request("/api/sprints", { body: { cards: cards(), ...sentBox() } });
  if (sprint.errors) showRecord(sprint.errors[0].message);
  else run(sprint);
};
byId("games").onchange = () => showRecord();
document.addEventListener("visibilitychange", () => {
  if (!document.hidden || byId("track").hidden) return;
  stop();
  showRecord(say("sprint_cut"));
});
offerTheFile(() => showRecord(say("sprints_opened")));
for (const game of byId("games").querySelectorAll("input"))
  game.checked = Number(game.value) === (sprints.value.runs.at(-1)?.cards ?? 25);
showRecord();
