// With no server: keeps the site in this browser, and puts a page's questions to Python in a worker.

import { remember } from "../../pictures/page/memory.js";
import { byId, data, say } from "../../pictures/page/page.js";

const [BETWEEN_TRIES, TO_READ, LULL] = [10_000, 4_000, 1_000];
const ROOT = new URL(`${data.root}/`, location.href);
const [, page] = location.pathname.slice(ROOT.pathname.length).replace("index.html", "").split("/"); // none at home
// What each page is going to ask, so that Python can start at once.
const FIRST_ASKED = { ask: "/api/report", box: "/api/boxes", practise: "/api/puzzles", sprint: "/api/sprints" };

/** @param {string} text */
const tell = (text) => (byId("pocket").textContent = text);
/** @param {number} ms */
const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));

/**
 * Chromium puts a handover off, for up to minutes, if the old keeper is asked for a file meanwhile. So it is done in a
 * lull: after the page's own files have come, and before Python's.
 * @param {ServiceWorker} keeper of a new build
 */
async function handOverTo(keeper) {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  await new Promise((isQuiet) => {
    const end = () => isQuiet(fetches.disconnect());
    let timer = setTimeout(end, LULL);
    const fetches = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(end, LULL);
    });
    fetches.observe({ type: "resource" });
  });
  keeper.postMessage("take over");
  await pause(LULL);
}

/** @returns {Promise<void>} once the files come from the copy, or are sure not to */
async function keepACopy() {
  const copies = navigator.serviceWorker;
  const register = () => copies.register(new URL("keeper.js", ROOT), { updateViaCache: "none" });
  const before = await copies?.getRegistration(ROOT).catch(() => {});
  if (before && before.active?.state === "activated" && before.scope === ROOT.href) {
    if (before.waiting) await handOverTo(before.waiting);
    if (!page) tell(say("downloaded"));
    const update = () => before.update().catch(() => {}); // with no network there is none
    addEventListener("online", update);
    return void update();
  }
  if (!copies) return void tell(say("not_kept"));
  tell(say("downloading", { n: 0 }));
  for (;;) {
    copies.onmessage = ({ data: percent }) => tell(say("downloading", { n: percent }));
    /** @type {ServiceWorkerRegistration | Error} */
    const made = await register().catch((error) => error);
    if (made instanceof Error && made.name !== "TypeError") return void tell(say("not_kept"));
    const isWhole = !(made instanceof Error) && (await isKept(made));
    copies.onmessage = null;
    if (isWhole) break;
    tell(say("download_cut"));
    await pause(BETWEEN_TRIES);
  }
  navigator.storage?.persist?.();
  tell(say("downloaded"));
  if (page) setTimeout(() => byId("pocket").textContent === say("downloaded") && tell(""), TO_READ);
}

/**
 * The listener holds on to the registration: once WebKit has collected that, it reports no change of state.
 * @type {(registration: ServiceWorkerRegistration) => Promise<boolean>}
 */
const isKept = (registration) =>
  new Promise((settle) => {
    const keeper = registration.installing ?? registration.waiting ?? registration.active;
    if (!keeper) return settle(false);
    keeper.onstatechange = () =>
      ["activated", "redundant"].includes(keeper.state) && settle(registration.active?.state === "activated");
    keeper.onstatechange(null);
  });

const kept = keepACopy();
/** @type {((reply: Reply<any>) => void)[]} the worker answers in turn */
const waiting = [];
/** @type {Promise<Worker | null>} */
let python = null;

/** @param {string} path the first that it will be asked */
async function start(path) {
  await kept;
  if (!byId("pocket").textContent) tell(say("starting"));
  const worker = new Worker(new URL(`python.js?${new URLSearchParams({ path })}`, ROOT), { type: "module" });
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
