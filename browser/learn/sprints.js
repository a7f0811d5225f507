// The sprints that this browser remembers, and the file that carries them to another.

import { Stored } from "../shared/memory.js";
import { byId, say } from "../shared/page.js";
import { saveAs } from "../shared/requests.js";

const [REMEMBERED, FORMAT] = [1000, 1];
export const PATHS = ["walk", "vent", "room", "both"];

/** @type {Stored<{ runs: Run[], misses: Miss[] }>} the misses are those of the last run */
export const sprints = new Stored("sprints", { runs: [], misses: [] });

/** @param {Run} run */
export const scoreOf = ({ answers }) => answers.filter(({ right }) => right).length;

/** @type {(cards: number, runs?: Run[]) => number} */
export const bestOf = (cards, runs = sprints.value.runs) =>
  Math.max(0, ...runs.filter((run) => run.cards === cards).map(scoreOf));

/**
 * Each once, the oldest first. A personal best is never too old.
 * @param {Run[]} runs
 */
function tidied(runs) {
  const all = [...new Map(runs.map((run) => [run.at, run])).values()].sort((one, other) => one.at - other.at);
  return all.filter((run, at) => at >= all.length - REMEMBERED || scoreOf(run) === bestOf(run.cards, all));
}

/** @type {(run: Run, misses: Miss[]) => void} */
export const keepRun = (run, misses) => void sprints.update(({ runs }) => ({ runs: tidied([...runs, run]), misses }));

/** @param {Run} run */
const isSound = ({ at, cards, answers }) =>
  Number.isInteger(at) &&
  !isNaN(new Date(at).getTime()) &&
  [19, 22, 25].includes(cards) &&
  answers.every(
    ({ path, met = [0, 0, 0], ms, right }) =>
      PATHS.includes(path) &&
      met.length === 3 &&
      met.every(Number.isInteger) &&
      Number.isInteger(ms) &&
      ms > 0 &&
      Boolean(right) === right,
  );

/** @type {(text: string) => Run[] | string} the runs, or the word for what is wrong */
function runsIn(text) {
  try {
    const { format, sprints: runs } = JSON.parse(text);
    if (runs && format > FORMAT) return "later_file";
    return runs.every(isSound) ? runs : "not_sprints";
  } catch {
    return "not_sprints";
  }
}

/** @param {() => void} onOpened */
export function offerTheFile(onOpened) {
  byId("save").onclick = () => {
    const text = JSON.stringify({ format: FORMAT, sprints: sprints.value.runs });
    saveAs(new Blob([text], { type: "application/json" }), "sprints.json");
  };
  byId("open").onchange = async () => {
    const opened = runsIn(await byId("open").files[0].text());
    byId("open").value = "";
    byId("file-problem").textContent = typeof opened === "string" ? say(opened) : "";
    if (typeof opened === "string") return void (byId("news").textContent = "");
    sprints.update((kept) => ({ ...kept, runs: tidied([...opened, ...kept.runs]) }));
    onOpened();
  };
}
