// A sprinter's pace as bars, by day and by kind of path, and what slows them down.

import { html, line } from "../board/dom.js";
import { data, say } from "../shared/page.js";
import { costs, median, paces } from "./costs.js";
import { PATHS } from "./sprints.js";

const [DAYS, LATEST_RUNS, ENOUGH] = [14, 30, 5];

/** @param {number} ms */
const inSeconds = (ms) => (ms / 1000).toLocaleString(data.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @type {(heading: string, rows: { name: string, ms: number | null }[]) => HTMLElement[]} */
function chart(heading, rows) {
  const bars = rows.filter(({ ms }) => ms);
  const items = bars.map(({ name, ms }) => {
    const bar = html("i");
    bar.style.width = `${(100 * ms) / Math.max(...bars.map((each) => each.ms))}%`;
    return html("li", {}, html("span", {}, name), bar, html("b", {}, say("seconds", { n: inSeconds(ms) })));
  });
  return items.length ? [html("h2", {}, heading), html("ol", { class: "bars" }, ...items)] : [];
}

/** @param {Run[]} runs */
export function paceCharts(runs) {
  const [latest, dayOf] = [runs.slice(-LATEST_RUNS), (/** @type {Run} */ { at }) => new Date(at).toDateString()];
  const dates = [...new Set(runs.map(dayOf))].slice(-DAYS);
  const days = paces(dates.map((day) => runs.filter((run) => dayOf(run) === day))).map((ms, at) => ({
    name: new Date(dates[at]).toLocaleDateString(data.lang, { month: "short", day: "numeric" }),
    ms,
  }));
  const paths = PATHS.map((path) => {
    const answers = latest.flatMap((run) => run.answers).filter((each) => each.right && each.path === path);
    return { name: say(`path_${path}`), ms: answers.length < ENOUGH ? null : median(answers.map(({ ms }) => ms)) };
  });
  const told = Object.entries(costs(latest))
    .filter(([, ms]) => ms !== null)
    .map(([what, ms]) => line(ms ? say(`${what}_costs`, { n: inSeconds(ms) }) : say(`${what}_is_free`), "strong"));
  const charts = [...chart(say("by_day"), days), ...chart(say("by_path"), paths), ...told];
  const note = charts.length ? say("pace_note", { n: LATEST_RUNS }) : say("pace_later");
  return runs.length ? [...charts, line(note, "note")] : [];
}
