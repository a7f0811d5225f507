// The service worker that keeps the site. The build puts FILES above this.
// Each file is kept under its digest, so two builds lie side by side, and a download goes on where it was cut short.
/* global FILES, clients, registration, skipWaiting */

const cache = () => caches.open(`ruleskit ${registration.scope}`);
const keyOf = ({ integrity }) => `${registration.scope}kept?${new URLSearchParams({ integrity })}`;
const pages = async () =>
  (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(registration.scope));

/** It is kept if it is of this build, and given out in any case. */
async function fetched(path, file, onBytes = () => {}) {
  const response = await fetch(new URL(path, registration.scope), { cache: "no-cache" });
  const parts = [];
  for (let reader = response.body.getReader(), read; !(read = await reader.read()).done;) {
    parts.push(read.value);
    onBytes(read.value.length);
  }
  const body = await new Blob(parts).arrayBuffer();
  const digest = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", body))));
  const answer = new Response(body, { status: response.status, headers: { "Content-Type": file.type } });
  const keep = async () => (await cache()).put(keyOf(file), answer.clone()).then(() => true);
  return { answer, isKept: digest === file.integrity && (await keep().catch(() => false)) };
}

/**
 * Fetches whatever the copy lacks: another site of this origin may have cleared it.
 * @returns {Promise<"whole" | "cut" | "refused">} the last if the host has changed a file, or there is no room
 */
async function filled() {
  const kept = new Set((await (await cache()).keys()).map(({ url }) => url));
  const left = Object.entries(FILES).filter(([, file]) => !kept.has(keyOf(file)));
  const sizeOf = (files) => files.reduce((sum, [, { size }]) => sum + size, 0);
  const total = sizeOf(Object.entries(FILES));
  let [done, told, outcome] = [total - sizeOf(left), 0, "whole"];
  const onBytes = async (count) => {
    const percent = Math.min(Math.floor((100 * (done += count)) / total), 100);
    if (percent === told) return;
    told = percent;
    for (const page of await pages()) page.postMessage(percent);
  };
  const fetchInTurn = async () => {
    while (left.length && outcome === "whole") {
      const got = await fetched(...left.pop(), onBytes).catch(() => null);
      if (!got?.isKept && outcome !== "refused") outcome = got ? "refused" : "cut";
    }
  };
  await Promise.all(Array.from({ length: 4 }, fetchInTurn));
  return outcome;
}

// Half a build must not take the place of a whole one.
async function install() {
  const outcome = await filled().catch(() => "refused");
  if (outcome === "whole") return;
  for (const page of await pages()) page.postMessage(outcome);
  throw new Error(outcome);
}

async function forgetOtherBuilds() {
  const [kept, ours] = [await cache(), new Set(Object.values(FILES).map(keyOf))];
  await Promise.all((await kept.keys()).filter(({ url }) => !ours.has(url)).map((key) => kept.delete(key)));
}

async function served(path) {
  return (await (await cache()).match(keyOf(FILES[path]))) ?? (await fetched(path, FILES[path])).answer;
}

// A page that has just started asks for either. Another that is open would be left with half of each build.
async function heard({ data, ports: [reply] }) {
  if (data === "fill") reply.postMessage(await filled().catch(() => "refused"));
  else if ((await pages()).length < 2) await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(forgetOtherBuilds().then(() => clients.claim())));
addEventListener("message", (event) => event.waitUntil(heard(event)));
addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  const path = (origin + pathname).replace(registration.scope, "").replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(FILES, path)) event.respondWith(served(path));
  else if (`${path}/index.html` in FILES) event.respondWith(Response.redirect(`${origin}${pathname}/${search}`));
});
