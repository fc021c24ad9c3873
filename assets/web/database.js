// IndexedDB as promises that always settle. In WebKit an `open` or a request sometimes never answers.
window.minesweeperDatabase = (() => {
  "use strict";
  const PATIENCE_MS = 20000;
  const TICK_MS = 250;

  // It counts ticks, so that the seconds in which Python blocks the page use up none of the patience.
  function within(promise, ms = PATIENCE_MS) {
    let timer;
    const late = new Promise((_, reject) => {
      timer = setInterval(() => (ms -= TICK_MS) <= 0 && reject(new Error("no answer")), TICK_MS);
    });
    return Promise.race([promise, late]).finally(() => clearInterval(timer));
  }

  const answer = (request, ms) => within(new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  }), ms);

  // `create` is called if there is no such database yet.
  async function open(name, ms, create) {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => create(request);
    return answer(request, ms);
  }

  return { within, answer, open };
})();
