// The pocket site's copy in this browser: making it, checking it, and saying how it stands.

import { byId, data, say } from "../shared/page.js";

const [BETWEEN_TRIES, TO_READ, LULL] = [10_000, 4_000, 1_000];
const TRIES = 3; // before the page makes do with the network
const SERVICE_WORKER = "keeper.js"; // browsers that have a copy look for the next build at this address
export const ROOT = new URL(`${data.root}/`, location.href);

/** @typedef {"whole" | "cut" | "refused"} Outcome */

const copies = navigator.serviceWorker;
/** @param {string} text */
export const tell = (text) => (byId("pocket").textContent = text);
/** @param {number} ms */
const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));

/**
 * Chromium puts a handover off, for up to minutes, if the old service worker is asked for a file meanwhile. So it is done in a
 * lull: after the page's own files have come, and before Python's.
 * @param {ServiceWorker} worker of a new build
 */
async function handOverTo(worker) {
  copies.addEventListener("controllerchange", () => location.reload());
  await new Promise((isQuiet) => {
    const end = () => isQuiet(fetches.disconnect());
    let timer = setTimeout(end, LULL);
    const fetches = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(end, LULL);
    });
    fetches.observe({ type: "resource" });
  });
  worker.postMessage("take over");
  await pause(LULL);
}

/**
 * The listener holds on to the registration: once WebKit has collected that, it reports no change of state.
 * @type {(registration: ServiceWorkerRegistration) => Promise<boolean>}
 */
const isKept = (registration) =>
  new Promise((settle) => {
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    if (!worker) return settle(false);
    worker.onstatechange = () =>
      ["activated", "redundant"].includes(worker.state) && settle(registration.active?.state === "activated");
    worker.onstatechange(null);
  });

/** @returns {Promise<Outcome>} */
async function firstCopy() {
  /** @type {Outcome} */
  let outcome = "cut";
  copies.addEventListener("message", ({ data: news }) => news === "refused" && (outcome = news));
  try {
    if (await isKept(await copies.register(new URL(SERVICE_WORKER, ROOT), { updateViaCache: "none" }))) return "whole";
  } catch (error) {
    if (!(error instanceof TypeError)) return "refused";
  }
  await pause(LULL); // the service worker's word may come after its end
  return outcome;
}

/** @returns {Promise<Outcome>} */
const refilled = () =>
  new Promise((settle) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: outcome }) => settle(outcome);
    copies.controller.postMessage("fill", [port2]);
  });

/** @returns {Promise<(() => Promise<Outcome>) | null>} how to make the copy whole; null if this page cannot use one */
async function wayToFill() {
  const before = await copies?.getRegistration(ROOT).catch(() => {});
  if (!(before && before.active?.state === "activated" && before.scope === ROOT.href)) return copies ? firstCopy : null;
  if (before.waiting) await handOverTo(before.waiting);
  const update = () => before.update().catch(() => {}); // with no network there is none
  addEventListener("online", update);
  update();
  return copies.controller ? refilled : null; // a forced reload passes the service worker by
}

/**
 * @param {boolean} isAtHome where it is always said that the copy is ready
 * @param {() => void} goOn is called once the files come from the copy, or are to come from the network
 */
export async function keepACopy(isAtHome, goOn) {
  const fill = await wayToFill();
  let [hasDownloaded, outcome] = [false, "refused"];
  for (let tries = 1; fill; tries += 1) {
    copies.onmessage = ({ data: percent }) => {
      if (typeof percent === "number") hasDownloaded = Boolean(tell(say("downloading", { n: percent })));
    };
    if (fill === firstCopy) tell(say("downloading", { n: 0 }));
    outcome = await fill();
    copies.onmessage = null;
    if (outcome !== "cut") break;
    tell(say("download_cut"));
    if (tries === TRIES || fill === refilled) goOn(); // what is left of a copy may be enough
    await pause(BETWEEN_TRIES);
  }
  if (outcome !== "whole") tell(say("not_kept"));
  else if (isAtHome || hasDownloaded || fill === firstCopy) {
    navigator.storage?.persist?.();
    tell(say("downloaded"));
    if (!isAtHome) setTimeout(() => byId("pocket").textContent === say("downloaded") && tell(""), TO_READ);
  }
  goOn();
}
