// Our page's start-up: early downloads, the progress bar, what to say when loading fails, and going offline-ready.
(() => {
  "use strict";
  const SLOW_MS = 45000;
  const host = window.minesweeperHost;
  const bar = document.getElementById("bar");
  const download = document.getElementById("progress"); // pygbag's loader writes a percentage here
  const ESSENTIAL = /\.(apk|whl|wasm|data|zip)$|\/index-[^/]*\.json$/;
  let files = 0;
  let shown = 0;
  let lastSign = [0, performance.now()];

  function fail(details) {
    if (host.ready || document.getElementById("trouble")) return;
    host.showTrouble(minesweeperLanguage.text("failed"), String(details ?? ""));
  }
  window.loadingFailed = fail;

  // The loader asks for the game, the package index and pygame one after another, once Python is up.
  // They are fetched while Python starts instead, and handed over when it asks.
  const realFetch = window.fetch.bind(window);
  const early = new Map();
  const plain = (url) => new URL(url, location.href).href.replace(/([^:])\/\/+/g, "$1/").replace(/[?#].*/, "");

  function fetchEarly(url) {
    const whole = async (response) => new Response(await response.arrayBuffer(), response);
    const response = realFetch(url).then(whole).then((answer) => answer.ok && answer, () => false);
    early.set(plain(url), response);
    return response;
  }

  // The public index lies above the runtime's folder. A runtime of another make keeps its own beside the loader.
  const isPublic = config.cdn.startsWith("https://pygame-web.github.io/");
  const [abi, place] = isPublic ? [`cp${config.PYBUILD.replace(".", "")}`, "../"] : ["cp313", "./"];
  const index = new URL(`${place}index-${config.pygbag}-${abi}.json`, config.cdn).href;
  const wheel = fetchEarly(index)
    .then((response) => response.clone().json())
    .then(({ pygame }) => new URL(pygame.replaceAll("<abi>", abi).replaceAll("<api>", "wasm32_bi_emscripten"), index).href)
    .catch(() => null); // the loader then finds it in its own time

  let fetchedEarly = false;
  async function fetchAllEarly() {
    if (fetchedEarly) return;
    fetchedEarly = true;
    fetchEarly(`${config.archive}.apk`);
    if (await wheel) fetchEarly(await wheel);
  }

  window.fetch = async (request, options) => {
    const url = plain(request.url ?? request);
    const response = (await early.get(url))?.clone?.() ?? realFetch(request, options);
    if (!ESSENTIAL.test(url)) return response;
    const trouble = await Promise.resolve(response).then((answer) => !answer.ok && answer.status, String);
    if (!trouble) return response;
    fail(`${url}: ${trouble}`);
    return new Promise(() => {}); // told of the failure, the loader would go on without the file, and hang
  };

  // start.py keeps what it compiles for the next visit. Without this cache, it only compiles again.
  const bytecodeCache = async () => caches.open(`minesweeper-bytecode ${new URL(".", location.href)}`);
  let bytecode = null;
  bytecodeCache().then((cache) => cache.match("bytecode")).then(async (hit) => (bytecode = await hit?.arrayBuffer())).catch(() => {});
  window.restoreBytecode = (file) => Boolean(bytecode && (FS.writeFile(file, new Uint8Array(bytecode)), true));
  window.keepBytecode = (file) => void bytecodeCache().then((cache) => cache.put("bytecode", new Response(FS.readFile(file)))).catch(() => {});

  // The loader reports any error, even a blocked sound, with alert(). Most are harmless.
  window.alert = (message) => console.warn(message);
  const failIfFatal = (details) => /fetch|network|load failed|import|WebAssembly|Aborted\(/i.test(details) && fail(details);
  addEventListener("error", (event) => (event.target.src ? event.target.tagName === "SCRIPT" && fail(event.target.src) : failIfFatal(event.message)), true);
  addEventListener("unhandledrejection", (event) => failIfFatal(String(event.reason)));

  // The interpreter is the largest file, so anything else would only slow it down until it is here. From then on
  // its start blocks the page for seconds, and no event would come in time.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...all) => instantiate(...all).finally(fetchAllEarly);

  new PerformanceObserver((list) => (files += list.getEntries().length)).observe({ type: "resource", buffered: true });

  const ticker = setInterval(() => {
    // Which files the runtime needs depends on its version, so each one closes part of the remaining gap.
    const part = download.value / 100;
    shown = Math.max(shown, 1 - 0.87 ** (files + 6 * part));
    bar.style.width = `${Math.round(shown * 100)}%`;
    if (files + part !== lastSign[0]) lastSign = [files + part, performance.now()];
    document.getElementById("loading").setAttribute("aria-label", minesweeperLanguage.text("loading"));
    // A large file gives no sign until it ends, so silence is no failure.
    document.getElementById("slow").textContent = performance.now() - lastSign[1] > SLOW_MS ? minesweeperLanguage.text("slow") : "";
  }, 150);

  // Only now: its downloads would compete with the runtime's, and only now is the list of files complete.
  addEventListener("minesweeper-ready", async () => {
    clearInterval(ticker);
    early.clear();
    window.fetch = realFetch;
    document.getElementById("loading").remove();
    try {
      const registration = await navigator.serviceWorker.register("worker.js");
      await navigator.serviceWorker.ready;
      const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
      navigator.serviceWorker.onmessage = () => (host.offlineReady = true);
      (registration.installing ?? registration.waiting ?? registration.active).postMessage(fetched);
    } catch (error) {
      console.warn("The game will not start offline here:", error); // plain http, or a private window
    }
  });
})();
