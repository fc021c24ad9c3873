// No frame runs once the page is hidden, and it may never come back. So the page itself notes at that moment where
// each running stopwatch stands, in localStorage, which alone is written at once.
window.minesweeperStopwatches = (() => {
  "use strict";
  const PREFIX = "minesweeper-stopwatch/";
  const LATE_MS = 5; // by which the page may hear of a start
  const zeros = new Map(); // by name: what the page's clock showed at 0 ms

  // Where storage is blocked there is no note, and the game counts as after a kill.
  function inStorage(act) {
    try {
      return act(localStorage);
    } catch {
      return null;
    }
  }

  function noteAll() {
    for (const [name, zero] of zeros) {
      inStorage((storage) => storage.setItem(PREFIX + name, Math.ceil(performance.now() - zero) + LATE_MS));
    }
    zeros.clear();
  }
  document.addEventListener("visibilitychange", () => document.hidden && noteAll());
  addEventListener("pagehide", noteAll);

  return {
    follow(name, ms) {
      inStorage((storage) => storage.removeItem(PREFIX + name));
      if (ms === null) zeros.delete(name);
      else zeros.set(name, performance.now() - ms);
    },
    msWhenLeft: (name) => inStorage((storage) => parseInt(storage.getItem(PREFIX + name))) || null,
  };
})();
