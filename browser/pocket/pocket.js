// With no server: puts a page's questions to Python in a worker.

import { remember } from "../shared/memory.js";
import { byId, data, say } from "../shared/page.js";
import { ROOT, keepACopy, tell } from "./copy.js";

const [, page] = location.pathname.slice(ROOT.pathname.length).replace("index.html", "").split("/"); // none at home
// What each page is going to ask, so that Python can start at once.
const FIRST_ASKED = { ask: "/api/report", box: "/api/boxes", practise: "/api/puzzles", sprint: "/api/sprints" };

const kept = new Promise((goOn) => keepACopy(!page, () => goOn(null)));
/** @type {((reply: Reply<any>) => void)[]} the worker answers in turn */
const waiting = [];
/** @type {Promise<Worker | null>} */
let python = null;

/** @param {string} path the first that it will be asked */
async function start(path) {
  await kept;
  if (!byId("pocket").textContent) tell(say("starting"));
  const worker = new Worker(
    new URL(`python-worker.js?${new URLSearchParams({ path, touches: String(navigator.maxTouchPoints) })}`, ROOT),
    { type: "module" },
  );
  const isReady = await new Promise((settle) => {
    worker.onmessage = ({ data: isReady }) => settle(isReady);
    worker.onerror = () => settle(false);
  });
  if (!isReady || byId("pocket").textContent === say("starting")) tell(isReady ? "" : say("cannot_start"));
  worker.onmessage = ({ data: reply }) =>
    waiting.shift()(JSON.parse(reply) ?? { errors: [{ message: say("went_wrong") }] });
  return isReady ? worker : null;
}

/**
 * What needs no body was answered when the site was built.
 * @type {Ask}
 */
export const ask = async (path, { body } = {}) => {
  if (!body)
    return fetch(`${data.base}${path}.json`)
      .then((response) => response.json())
      .catch(() => ({ errors: [{ message: say("offline") }] }));
  const worker = await (python ??= start(path));
  if (!worker) return { errors: [{ message: say("cannot_start") }] };
  worker.postMessage([path, JSON.stringify(body), data.lang]);
  return new Promise((answered) => waiting.push(answered));
};

remember("lang", data.lang);
for (const [name, path] of Object.entries(FIRST_ASKED)) if (name === page) python = start(path);
