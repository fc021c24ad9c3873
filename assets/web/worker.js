// The service worker. tools/build_web.py fills in the three constants.
const RELEASE = "{{release}}";
const RUNTIME = "{{runtime}}";
const FILES = "{{files}}".split(" ");

// Other games can share this origin, so the cache names carry the scope.
const prefix = `minesweeper ${registration.scope} `;
const [siteCache, runtimeCache] = [prefix + RELEASE, prefix + RUNTIME];
const PAGE_WAIT_MS = 2500;
const HTTP_CACHE_WAIT_MS = 500;
const FIRST_COPY_GONE = "first-copy-gone"; // a note in the runtime's cache

addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(siteCache).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== siteCache && name !== runtimeCache) await caches.delete(name);
  }
  await clients.claim();
})()));

// The page lists what its start-up fetched, since that depends on the runtime's version.
addEventListener("message", (event) => event.waitUntil((async () => {
  const cache = await caches.open(runtimeCache);
  const own = FILES.map((file) => new URL(file, location).href);
  const urls = new Set(event.data.map((url) => url.split("#")[0]));
  await Promise.all([...urls].filter((url) => url.startsWith("http") && !own.includes(url)).map(async (url) => {
    if (await cache.match(url)) return;
    // A plain script tag needs no CORS, so its host may offer only an opaque response.
    const response = await fetch(url).catch(() => fetch(url, { mode: "no-cors" }));
    if (response.ok || response.type === "opaque") await cache.put(url, response);
  }));
  event.source.postMessage("cached");
})()));

async function cached(request) {
  const options = { ignoreVary: true };
  return (await caches.match(request, { ...options, cacheName: siteCache }))
    ?? caches.match(request, { ...options, cacheName: runtimeCache });
}

// The page comes from the network when it can, so a new release starts at once: it names its own archive.
async function page(request) {
  const fresh = fetch(request);
  const patience = new Promise((resolve) => setTimeout(resolve, PAGE_WAIT_MS));
  const response = await Promise.race([fresh, patience]).catch(() => undefined);
  return response && response.status < 500 ? response : ((await cached("./")) ?? fresh);
}

// Tells one download of a file from another. Of another origin's headers, Date cannot be read.
const stamp = (response) => response?.headers.get("Date") ?? response?.headers.get("Expires");

// A browser keeps compiled WebAssembly beside the copy that it ran, and a first visit runs the one in the HTTP cache.
// Ours would be compiled anew, so it waits until that very download has gone. It is never downloaded again.
async function interpreter(request, ours) {
  const cache = await caches.open(runtimeCache);
  if (!stamp(ours) || (await cache.match(FIRST_COPY_GONE))) return ours;
  const download = new AbortController();
  const patience = setTimeout(() => download.abort(), HTTP_CACHE_WAIT_MS);
  const first = await fetch(request, { cache: "force-cache", signal: download.signal }).catch(() => undefined);
  clearTimeout(patience);
  if (stamp(first) === stamp(ours)) return first;
  download.abort();
  cache.put(FIRST_COPY_GONE, new Response()).catch(() => {});
  return ours;
}

async function resource(request) {
  const ours = await cached(request);
  if (!ours) return fetch(request);
  return request.url.endsWith(".wasm") ? interpreter(request, ours) : ours;
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  event.respondWith(request.mode === "navigate" ? page(request) : resource(request));
});
