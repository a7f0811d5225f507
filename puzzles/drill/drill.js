"use strict";
// Every way of answering builds a text, which is looked up among the puzzle's right and wrong answers.
const data = JSON.parse(document.getElementById("data").textContent);
const words = data.words;
const part = (id) => document.getElementById(id);

let queue, at, results, startedAt, ticker;

const local = (text) => String(text).replace(/\d/g, (digit) => data.digits[digit]);
const latin = (text) => text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => digit.charCodeAt(0) % 16);
const filled = (text, facts) => text.replace(/\{(\w+)\}/g, (_, name) => local(facts[name]));
const clock = (ms) => `${Math.floor(ms / 60000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;

function element(tag, text = "", properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}
const paragraphs = (texts) => texts.map((text) => element("p", text));
const button = (text, onclick, className = "") => element("button", text, { type: "button", onclick, className });

function row(buttons) {
  const choices = element("div", "", { className: "choices" });
  choices.append(...buttons);
  return choices;
}

function clear() {
  for (const id of ["question", "picture", "answer", "feedback", "buttons"]) part(id).replaceChildren();
  part("feedback").className = "";
  part("rules").hidden = true;
  part("answer").onsubmit = (event) => event.preventDefault();
  clearInterval(ticker);
}

function start(puzzles) {
  [queue, at, results] = [puzzles, 0, []];
  ask();
}

function ask() {
  clear();
  const puzzle = queue[at];
  part("progress").textContent = filled(words.progress, { number: at + 1, total: queue.length });
  part("question").append(element("h2", puzzle.name), ...paragraphs(puzzle.question));
  part("picture").innerHTML = puzzle.picture;
  part("rules").replaceChildren(element("summary", words.rules), ...paragraphs(puzzle.rules));
  part("rules").hidden = false;
  if (puzzle.taps) part("answer").append(element("p", words[puzzle.taps]));
  ({ card: tapCard, pieces: tapPieces, jump: tapJump, "": fillIn })[puzzle.taps](puzzle);

  const hints = [...puzzle.hints];
  const hint = button(words.hint, () => {
    part("feedback").append(element("p", hints.shift()));
    if (!hints.length) hint.remove();
  });
  part("buttons").append(
    hint,
    button(words.skip, () => mark(null)),
  );

  startedAt = performance.now();
  const tick = () => (part("timer").textContent = local(clock(performance.now() - startedAt)));
  tick();
  ticker = setInterval(tick, 250);
  part("question").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function spots(onTap) {
  const all = [...part("picture").querySelectorAll(".spot")];
  for (const spot of all) {
    spot.onclick = () => onTap(spot, spot.dataset.key);
    spot.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      spot.onclick();
    };
  }
  return all;
}
const press = (spot, pressed) => spot.setAttribute("aria-pressed", pressed);
const isPressed = (spot) => spot.getAttribute("aria-pressed") === "true";

function tapCard() {
  spots((_, card) => mark(card));
}

function tapPieces() {
  const all = spots((spot) => press(spot, !isPressed(spot)));
  const chosen = () => all.filter(isPressed).map((spot) => spot.dataset.key.split(":")[1]);
  part("answer").append(button(words.check, () => mark(chosen().join(", ") || "nothing"), "main"));
}

function tapJump(puzzle) {
  let piece = null;
  const all = spots((spot, key) => {
    const isPiece = key.includes(".");
    if (isPiece) piece = key;
    if (!piece) return;
    for (const other of all) press(other, other === spot || other.dataset.key === piece);
    for (const layer of part("picture").querySelectorAll(".layer")) {
      layer.classList.toggle("shown", layer.dataset.point === piece[0]);
    }
    if (isPiece) return part("answer").replaceChildren(element("p", words.jump));
    const moves = puzzle.throws[`${piece}-${key}`];
    if (!moves) return mark(`${piece}-${key}`);
    const buttons = moves.map((move) =>
      Object.assign(
        button(move, () => mark(move)),
        { dir: "ltr" },
      ),
    );
    part("answer").replaceChildren(element("p", words.throws), row(buttons));
  });
}

function fillIn(puzzle) {
  const form = part("answer");
  const inputs = puzzle.numbers.map((name) => {
    const pattern = "\\s*[0-9\\u0660-\\u0669\\u06f0-\\u06f9]+\\s*";
    const input = element("input", "", { inputMode: "numeric", required: true, pattern });
    form.appendChild(element("label", name)).append(input);
    return input;
  });
  const withNumbers = (...more) => {
    if (form.reportValidity()) mark([...inputs.map((input) => Number(latin(input.value))), ...more].join(" "));
  };
  if (inputs.length && !puzzle.choiceFollowsNumbers) {
    form.append(element("button", words.check, { className: "main" }));
    form.onsubmit = (event) => {
      event.preventDefault();
      withNumbers();
    };
    if (puzzle.choices.length) form.append(element("p", words.rule));
  }
  const choose = puzzle.choiceFollowsNumbers ? withNumbers : mark;
  form.append(
    row(
      puzzle.choices.map(({ key, label, picture }) => {
        const choice = button(label, () => choose(key), picture ? "pictured" : "");
        choice.dataset.key = key;
        if (picture) choice.insertAdjacentHTML("afterbegin", picture);
        return choice;
      }),
    ),
  );
}

function mark(answer) {
  const puzzle = queue[at];
  const right = puzzle.right.includes(answer);
  results.push({ puzzle, right, time: performance.now() - startedAt });
  clearInterval(ticker);
  part("answer").replaceChildren();
  part("picture").innerHTML = puzzle.solution;

  const verdict = right ? "right" : answer === null ? "skipped" : "wrong";
  const remark = data.remarks[puzzle.wrong[answer] ?? 0];
  part("feedback").className = verdict;
  part("feedback").replaceChildren(
    element("h2", words[verdict]),
    ...paragraphs(remark ? [remark] : []),
    element("h2", puzzle.answer),
    ...paragraphs(puzzle.explanation),
  );
  const next = button(words.next, () => (++at < queue.length ? ask() : finish()), "main");
  part("buttons").replaceChildren(next);
  next.focus({ preventScroll: true });
  part("feedback").scrollIntoView({ block: "nearest" });
}

function finish() {
  clear();
  part("progress").textContent = part("timer").textContent = "";
  const missed = results.filter((result) => !result.right).map((result) => result.puzzle);
  const time = clock(results.reduce((sum, result) => sum + result.time, 0));
  const table = element("table");
  for (const theme of new Set(queue.flatMap((puzzle) => puzzle.themes))) {
    const alike = results.filter((result) => result.puzzle.themes.includes(theme));
    const right = alike.filter((result) => result.right).length;
    table.insertRow().append(element("td", theme), element("td", local(`${right}/${alike.length}`)));
  }
  const score = filled(words.score, { right: results.length - missed.length, total: results.length, time });
  part("question").append(element("h2", score), table);
  if (missed.length) part("buttons").append(button(words.again, () => start(missed), "main"));
  part("buttons").append(button(words.restart, () => start(data.puzzles)));
  part("question").focus();
}

start(data.puzzles);
