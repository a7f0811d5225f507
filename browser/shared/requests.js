// Asking the referee, by HTTP or in this browser. Nothing here throws: an answer has `errors` instead, and a `status`
// if the referee was reached.

import { html } from "../board/dom.js";
import { data, say } from "./page.js";

const CLIENT = String(Math.random()); // so that those who share an address take turns
const EVENTS = "text/event-stream";

/** @type {(response: Response, onProgress: Call["onProgress"]) => Promise<Reply>} */
async function lastEvent(response, onProgress) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ;) {
    const { done, value } = await reader.read();
    if (done) throw new Error("cut short");
    const events = (unread + value).split("\n\n");
    unread = events.pop();
    for (const event of events.map((text) => JSON.parse(text.slice("data:".length)))) {
      if (event.status) return { ...event.answer, status: event.status };
      onProgress(event);
    }
  }
}

/** @type {Ask} */
const ofTheServer = async (path, { body, key, method = body ? "POST" : "GET", onProgress, signal } = {}) => {
  try {
    const response = await fetch(`${data.base}${path}${path.includes("?") ? "&" : "?"}lang=${data.lang}`, {
      method,
      signal,
      headers: {
        "Content-Type": "application/json",
        "Ruleskit-Client": CLIENT,
        ...(key && { Authorization: `Bearer ${key}` }),
        ...(onProgress && { Accept: EVENTS }),
      },
      body: body && JSON.stringify(body),
    });
    if (response.headers.get("Content-Type").startsWith(EVENTS)) return await lastEvent(response, onProgress);
    return { ...(await response.json()), status: response.status };
  } catch {
    return { errors: [{ message: say("offline") }] };
  }
};

/** @type {Ask} */
export const request = data.pocket
  ? async (path, call) => (await import("../pocket/pocket.js")).ask(path, call)
  : ofTheServer;

/**
 * The button is out of use meanwhile, and says how far the work has got.
 * @type {<T>(tapped: HTMLButtonElement, saying: string, work: (onProgress: Call["onProgress"]) => Promise<T>) => Promise<T>}
 */
export const busyWith = async (tapped, saying, work) => {
  const label = tapped.textContent;
  Object.assign(tapped, { disabled: true, textContent: saying });
  const answer = await work(({ done, total }) => {
    if (total) tapped.textContent = `${saying} ${say("out_of", { n: done, total })}`;
  });
  Object.assign(tapped, { disabled: false, textContent: label });
  return answer;
};

/** @type {(blob: Blob, name: string) => void} */
export const saveAs = (blob, name) => html("a", { href: URL.createObjectURL(blob), download: name }).click();
