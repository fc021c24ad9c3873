// Our page's start-up: the progress bar, what to say when loading fails, and going offline-ready.
(() => {
  "use strict";
  const STALL_MS = 30000;
  const host = window.minesweeperHost;
  const bar = document.getElementById("bar");
  const download = document.getElementById("progress"); // pygbag's loader writes its progress here
  let files = 0;
  let shown = 0;
  let lastSign = [0, performance.now()];

  function fail(details) {
    if (host.ready || document.getElementById("trouble")) return;
    host.showTrouble("The game could not be loaded. Check your connection.", String(details ?? ""));
  }
  window.loadingFailed = fail;

  // The loader reports any error, even a blocked sound, with alert().
  window.alert = (message) => console.warn(message);
  const failSoon = (details) => setTimeout(fail, 4000, details); // unless it was harmless, and the game starts
  addEventListener("error", (event) => (event.target.id === "site" ? fail(event.target.src) : failSoon(event.message)), true);
  addEventListener("unhandledrejection", (event) => event.reason?.name === "NotAllowedError" || failSoon(event.reason));

  new PerformanceObserver((entries) => (files += entries.getEntries().length)).observe({ type: "resource", buffered: true });
  const ticker = setInterval(() => {
    // Which files the runtime needs depends on its version, so each one closes part of the remaining gap.
    const part = download.max > 1 ? download.value / download.max : 0;
    shown = Math.max(shown, 1 - 0.85 ** (files + 3 * part));
    bar.style.width = `${Math.round(shown * 100)}%`;
    if (files + part !== lastSign[0]) lastSign = [files + part, performance.now()];
    else if (performance.now() - lastSign[1] > STALL_MS) fail("Nothing has arrived for a while.");
  }, 150);

  // Only now: its downloads would compete with the runtime's, and only now is the list of files complete.
  addEventListener("minesweeper-ready", async () => {
    clearInterval(ticker);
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
