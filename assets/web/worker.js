// The service worker. tools/build_web.py fills in the three constants.
const RELEASE = "{{release}}";
const RUNTIME = "{{runtime}}";
const FILES = "{{files}}".split(" ");

// Other games can share this origin, so the cache names carry the scope.
const prefix = `minesweeper ${registration.scope} `;
const [siteCache, runtimeCache] = [prefix + RELEASE, prefix + RUNTIME];
const PAGE_WAIT_MS = 2500;

// The page may belong to a later release than this worker, which then gives way to that release's own.
addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(siteCache);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  if (!(await (await cache.match("./")).text()).includes(RELEASE)) throw new Error("Another release is out.");
  await skipWaiting();
})()));

addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== siteCache && name !== runtimeCache) await caches.delete(name);
  }
  await clients.claim();
})()));

// A browser keeps compiled WebAssembly only beside a file that it can run as it is.
function unpack({ body }) {
  return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
}

// The page lists what its start-up fetched, since that depends on the runtime's version.
addEventListener("message", (event) => event.waitUntil((async () => {
  const cache = await caches.open(runtimeCache);
  const own = FILES.map((file) => new URL(file, location).href);
  const urls = new Set(event.data.map((url) => url.split("#")[0]));
  await Promise.all([...urls].filter((url) => url.startsWith("http") && !own.includes(url)).map(async (url) => {
    const unpacked = url.replace(/\.wasm\.gz$/, ".wasm");
    if (await cache.match(unpacked)) return;
    // A plain script tag needs no CORS, so its host may offer only an opaque response.
    const response = await fetch(url).catch(() => fetch(url, { mode: "no-cors" }));
    if (response.ok || response.type === "opaque") await cache.put(unpacked, url === unpacked ? response : unpack(response));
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

const resource = async (request) => (await cached(request)) ?? fetch(request);

addEventListener("fetch", (event) => {
  const { request } = event;
  const isAfresh = request.cache === "reload" && request.mode !== "navigate";
  if (request.method !== "GET" || isAfresh) return;
  event.respondWith(request.mode === "navigate" ? page(request) : resource(request));
});
