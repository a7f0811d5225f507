// The service worker that keeps the site. The build puts FILES above this.
// Each file is kept under its digest, so two builds lie side by side, and a download goes on where it was cut short.
/* global FILES, clients, registration, skipWaiting */

const cache = () => caches.open(`ruleskit ${registration.scope}`);
const keyOf = ({ integrity }) => `${registration.scope}kept?${new URLSearchParams({ integrity })}`;
const pages = async () =>
  (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(registration.scope));

async function fetched(path, file, onBytes = () => {}) {
  const response = await fetch(new URL(path, registration.scope), { cache: "no-cache" });
  const parts = [];
  for (let reader = response.body.getReader(), read; !(read = await reader.read()).done;) {
    parts.push(read.value);
    onBytes(read.value.length);
  }
  const body = await new Blob(parts).arrayBuffer();
  const digest = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", body))));
  if (digest !== file.integrity) throw new Error(`${path} is not of this build`);
  await (await cache()).put(keyOf(file), new Response(body, { headers: { "Content-Type": file.type } }));
}

async function download() {
  const total = Object.values(FILES).reduce((sum, { size }) => sum + size, 0);
  let [done, told] = [0, 0];
  const onBytes = async (count) => {
    const percent = Math.min(Math.floor((100 * (done += count)) / total), 100);
    if (percent === told) return;
    told = percent;
    for (const page of await pages()) page.postMessage(percent);
  };
  const left = Object.entries(FILES);
  const line = async () => {
    while (left.length) {
      const [path, file] = left.pop();
      if (await (await cache()).match(keyOf(file))) onBytes(file.size);
      else await fetched(path, file, onBytes);
    }
  };
  await Promise.all(Array.from({ length: 4 }, line));
}

async function forgetOtherBuilds() {
  const [kept, ours] = [await cache(), new Set(Object.values(FILES).map(keyOf))];
  await Promise.all((await kept.keys()).filter(({ url }) => !ours.has(url)).map((key) => kept.delete(key)));
}

async function served(path) {
  const kept = async () => (await cache()).match(keyOf(FILES[path]));
  return (await kept()) ?? fetched(path, FILES[path]).then(kept); // a browser that is short of room may have dropped it
}

addEventListener("install", (event) => event.waitUntil(download()));
addEventListener("activate", (event) => event.waitUntil(forgetOtherBuilds().then(() => clients.claim())));
// A page that has just started asks. Another that is open would be left with half of each build.
addEventListener("message", (event) => event.waitUntil(pages().then(({ length }) => length < 2 && skipWaiting())));
addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  const path = (origin + pathname).replace(registration.scope, "").replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(FILES, path)) event.respondWith(served(path));
  else if (`${path}/index.html` in FILES) event.respondWith(Response.redirect(`${origin}${pathname}/${search}`));
});
