// Our page's start-up: early downloads, the progress bar, what to say when loading fails, and going offline-ready.
(() => {
  "use strict";
  const TICK_MS = 150;
  const SLOW_MS = 45000;
  const STALL_MS = 30000; // without a byte, of a download whose bytes can be seen
  const UNSEEN_STALL_MS = 150000; // a script gives no sign until it ends
  const RETRY_PATIENCE_MS = 8000;
  const OPTIONAL = /\.(zz|ogg|png|ico|html)$/;
  const host = window.minesweeperHost;
  const bar = document.getElementById("bar");
  const download = document.getElementById("progress"); // pygbag's loader writes a percentage here
  const underWay = new Map(); // the address of each download that is being watched
  let files = 0;
  let percent = 0; // the most that the loader has written, since it clears the number when its download ends
  let waited = 0; // counted in ticks, so that the seconds in which Python blocks the page are left out
  let silence = 0;
  let isStalled = false;
  let hasInterpreter = false;

  function fail(details) {
    if (host.ready || (document.getElementById("trouble") && !isStalled)) return;
    isStalled = false;
    host.showTrouble(minesweeperLanguage.text("failed"), String(details ?? ""), tryAfresh);
  }
  window.loadingFailed = fail;

  // Any cache may hold a damaged file. They are emptied only if the site answers, or a start offline would be lost.
  async function tryAfresh() {
    document.querySelector("#trouble button").disabled = true;
    const afresh = (url) => realFetch(url, { cache: "reload" }).then((response) => (response.body?.cancel(), response.ok));
    const emptyCaches = async () => {
      if (!(await afresh("./"))) return;
      const scope = new URL(".", location.href).href;
      for (const name of (await window.caches?.keys()) ?? []) if (name.split(" ")[1] === scope) await caches.delete(name);
      const worker = await navigator.serviceWorker?.getRegistration();
      if (worker?.scope === scope) await worker.unregister();
      const used = performance.getEntriesByType("resource").map((entry) => entry.name).filter((url) => url.startsWith("http"));
      await Promise.allSettled([...new Set([...used, ...underWay.values()])].map(afresh));
    };
    await Promise.race([emptyCaches(), new Promise((resolve) => setTimeout(resolve, RETRY_PATIENCE_MS))]).catch(() => {});
    location.reload();
  }

  function signOfLife() {
    silence = 0;
    if (isStalled) document.getElementById("trouble")?.remove();
    isStalled = false;
  }

  // The loader would go on without a file that failed, and hang, or only log it.
  const realFetch = window.fetch.bind(window);
  const plain = (url) => new URL(url, location.href).href.replace(/([^:])\/\/+/g, "$1/").replace(/[?#].*/, "");

  function ended(download) {
    underWay.delete(download);
    if (hasInterpreter && !underWay.size) fetchAllEarly();
  }

  async function watchedFetch(request, options) {
    const url = plain(request.url ?? request);
    const token = {};
    underWay.set(token, url);
    try {
      const response = await realFetch(url, options);
      if (!response.ok) throw response.status;
      follow(response.clone()).catch((error) => fail(`${url}: ${error}`)).finally(() => ended(token));
      return response;
    } catch (error) {
      underWay.delete(token);
      throw `${url}: ${error}`;
    }
  }

  async function follow(response) {
    const reader = response.body?.getReader();
    while (reader && !(await reader.read()).done) signOfLife();
  }

  // The loader asks for the package index and pygame one after another, once Python is up.
  // They are fetched while Python starts instead, with the game's archive, and handed over when it asks.
  const early = new Map();

  function fetchEarly(url) {
    const whole = async (response) => new Response(await response.arrayBuffer(), response);
    early.set(plain(url), watchedFetch(url).then(whole).catch(() => null));
    return early.get(plain(url));
  }

  // The interpreter is most of a first visit, and not every host compresses it. The service worker keeps it unpacked.
  const packed = minesweeperRuntimeFiles.find((name) => name.endsWith(".wasm.gz"));
  if (packed && window.DecompressionStream && !navigator.serviceWorker?.controller) {
    const headers = { "Content-Type": "application/wasm" };
    const unpack = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers });
    early.set(plain(config.cdn + packed.slice(0, -3)), watchedFetch(config.cdn + packed).then(unpack).catch(fail));
  }

  // The public index lies above the runtime's folder. Any other lies beside the loader, and PYGPI says so.
  const abi = `cp${config.PYBUILD.replace(".", "")}`;
  const place = config.cdn.startsWith("https://pygame-web.github.io/") ? "../" : "./";
  const packages = place === "./" ? config.cdn : "";
  const index = new URL(`${place}index-${config.pygbag}-${abi}.json`, config.cdn).href;
  const wheel = fetchEarly(index)
    .then((response) => response.clone().json())
    .then(({ pygame }) => new URL(pygame.replaceAll("<abi>", abi).replaceAll("<api>", "wasm32_bi_emscripten"), index).href)
    .catch(() => null); // the loader then finds it in its own time
  let fetchedEarly = false;
  let archive = null;

  async function takeArchive() {
    const response = await fetch(`${config.archive}.apk`); // which tries once more, if the early one failed
    archive = await response.arrayBuffer();
  }

  async function fetchAllEarly() {
    if (fetchedEarly) return;
    fetchedEarly = true;
    fetchEarly(`${config.archive}.apk`).then(takeArchive);
    if (await wheel) fetchEarly(await wheel);
  }

  window.fetch = async (request, options) => {
    const url = plain(request.url ?? request);
    if (OPTIONAL.test(url) || !url.startsWith("http")) return realFetch(request, options);
    const hang = (details) => new Promise(() => fail(details));
    if (url.endsWith("pythonrc.py")) {
      fetchAllEarly(); // in case the runtime started its interpreter in another way
      return watchedFetch(request, options).then((script) => minesweeperBytecode.serve(script, packages)).catch(hang);
    }
    return (await early.get(url))?.clone() ?? watchedFetch(request, options).catch(hang);
  };

  // A script of another origin fails in silence, unless it is fetched like this.
  document.head.appendChild = (node) => {
    if (node.tagName === "SCRIPT") node.crossOrigin = "anonymous";
    return Node.prototype.appendChild.call(document.head, node);
  };

  // The data file comes this way.
  const realOpen = XMLHttpRequest.prototype.open;
  XMLHttpRequest.prototype.open = function (method, address, ...more) {
    const url = plain(address);
    if (!OPTIONAL.test(url)) {
      underWay.set(this, url);
      this.addEventListener("progress", signOfLife);
      this.addEventListener("loadend", () => {
        ended(this);
        if (this.status !== 200) fail(`${url}: ${this.status || "no connection"}`);
      });
    }
    return realOpen.call(this, method, address, ...more);
  };

  // Puts the game among Python's files. Returns whether it has arrived.
  window.placeArchive = (file) => {
    if (archive) FS.writeFile(file, new Uint8Array(archive));
    return Boolean(archive);
  };

  // The loader reports any error, even a blocked sound, with alert(). Most are harmless.
  window.alert = (message) => console.warn(message);
  const failIfFatal = (details) => /fetch|network|load failed|import|WebAssembly|Aborted\(/i.test(details) && fail(details);
  addEventListener("error", (event) => (event.target.src ? event.target.tagName === "SCRIPT" && fail(event.target.src) : failIfFatal(event.message)), true);
  addEventListener("unhandledrejection", (event) => failIfFatal(String(event.reason)));

  // Python needs its interpreter and its library first, so anything else would only slow those down. Once they are
  // here its start blocks the page for seconds, and no event would come in time.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...all) => instantiate(...all).finally(() => {
    hasInterpreter = true;
    ended();
  });

  new PerformanceObserver((list) => {
    files += list.getEntries().length;
    signOfLife();
  }).observe({ type: "resource", buffered: true });

  const ticker = setInterval(() => {
    percent = Math.max(percent, download.value);
    // Which files the runtime needs depends on its version, so each one closes part of the remaining gap.
    const shown = 1 - 0.87 ** (files + 6 * percent / 100);
    bar.style.width = `${Math.round(shown * 100)}%`;
    document.getElementById("loading").setAttribute("aria-label", minesweeperLanguage.text("loading"));
    if (document.hidden) return;
    waited += TICK_MS;
    silence += TICK_MS;
    document.getElementById("slow").textContent = waited > SLOW_MS ? minesweeperLanguage.text("slow") : "";
    if (silence > (underWay.size ? STALL_MS : UNSEEN_STALL_MS) && !document.getElementById("trouble")) {
      fail([...underWay.values()].join("\n"));
      isStalled = true; // so the message goes again if the download does go on
    }
  }, TICK_MS);

  // Only now: its downloads would compete with the runtime's, and only now is the list of files complete.
  addEventListener("minesweeper-ready", async () => {
    clearInterval(ticker);
    early.clear();
    archive = null;
    window.fetch = realFetch;
    XMLHttpRequest.prototype.open = realOpen;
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
