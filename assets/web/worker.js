// The service worker. tools/build_web.py fills in the three constants.
const RELEASE = "{{release}}";
const RUNTIME = "{{runtime}}";
const FILES = "{{files}}".split(" ");

// Other games can share this origin, so the cache names carry the scope.
const prefix = `minesweeper ${registration.scope} `;
const [siteCache, runtimeCache] = [prefix + RELEASE, prefix + RUNTIME];
const PAGE_WAIT_MS = 2500;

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

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  event.respondWith(request.mode === "navigate" ? page(request) : cached(request).then((hit) => hit ?? fetch(request)));
});
