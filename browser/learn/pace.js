// A sprinter's pace, as bars: the median time of a right answer, by day and by kind of path.

import { html, line } from "../board/dom.js";
import { data, say } from "../shared/page.js";
import { PATHS } from "./sprints.js";

const [DAYS, LATEST_RUNS, ENOUGH] = [14, 10, 3];

/** @param {number} ms */
const inSeconds = (ms) => (ms / 1000).toLocaleString(data.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @type {(runs: Run[], paths?: string[]) => number[]} */
const timesOf = (runs, paths = PATHS) =>
  runs.flatMap(({ answers }) => answers.filter(({ right, path }) => right && paths.includes(path)).map(({ ms }) => ms));

/** @param {number[]} times */
function median(times) {
  const [sorted, middle] = [[...times].sort((one, other) => one - other), (times.length - 1) / 2];
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** @type {(heading: string, rows: { name: string, times: number[] }[]) => HTMLElement[]} */
function chart(heading, rows) {
  const bars = rows.filter(({ times }) => times.length).map(({ name, times }) => ({ name, ms: median(times) }));
  const items = bars.map(({ name, ms }) => {
    const bar = html("i");
    bar.style.width = `${(100 * ms) / Math.max(...bars.map((each) => each.ms))}%`;
    return html("li", {}, html("span", {}, name), bar, html("b", {}, say("seconds", { n: inSeconds(ms) })));
  });
  return items.length ? [html("h2", {}, heading), html("ol", { class: "bars" }, ...items)] : [];
}

/**
 * Paths with it against those without, once there are a few of each.
 * @type {(runs: Run[], what: string) => HTMLElement[]}
 */
function costOf(runs, what) {
  const having = [what, "both"];
  const [some, none] = [
    timesOf(runs, having),
    timesOf(
      runs,
      PATHS.filter((path) => !having.includes(path)),
    ),
  ];
  if (Math.min(some.length, none.length) < ENOUGH) return [];
  const ms = median(some) - median(none);
  return [line(ms >= 50 ? say(`${what}_costs`, { n: inSeconds(ms) }) : say(`${what}_is_free`), "strong")];
}

/** @param {Run[]} runs */
export function paceCharts(runs) {
  const [latest, dayOf] = [runs.slice(-LATEST_RUNS), (/** @type {Run} */ { at }) => new Date(at).toDateString()];
  const days = [...new Set(runs.map(dayOf))].slice(-DAYS).map((day) => ({
    name: new Date(day).toLocaleDateString(data.lang, { month: "short", day: "numeric" }),
    times: timesOf(runs.filter((run) => dayOf(run) === day)),
  }));
  const paths = PATHS.map((path) => ({ name: say(`path_${path}`), times: timesOf(latest, [path]) }));
  const charts = [
    ...chart(say("by_day"), days),
    ...chart(say("by_path"), paths),
    ...costOf(latest, "vent"),
    ...costOf(latest, "room"),
  ];
  return charts.length ? [...charts, line(say("pace_note", { n: LATEST_RUNS }), "note")] : [];
}
