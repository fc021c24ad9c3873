// WebKit writes the clipboard, and opens the share sheet, only inside the gesture's own event, a frame before the game hears of it.
// So the page copies as a Copy button is pressed, knowing from the overlay where those are.
window.minesweeperCopying = (() => {
  "use strict";
  const SLOP = 10;
  const canvas = document.getElementById("canvas");
  let landing = null;
  let attempt = null;

  async function write(text, shares) {
    try {
      if (shares) return await navigator.share({ text }), null;
    } catch ({ name }) {
      if (name === "AbortError" || name === "InvalidStateError") return null; // The sheet was closed, or is still open.
    }
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  }

  const zones = () => minesweeperOverlay.elements().filter((element) => element.copies);

  function zoneAt({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    const [x, y] = [(clientX - box.left) * canvas.width / box.width, (clientY - box.top) * canvas.height / box.height];
    return zones().find(({ rect: [left, top, width, height] }) => x >= left && x < left + width && y >= top && y < top + height);
  }

  const begin = (zone) => zone && (attempt = { text: zone.copies, done: write(zone.copies, zone.shares) });
  const pointOf = (event) => event.changedTouches?.[0] ?? event;
  for (const type of ["touchstart", "mousedown"]) addEventListener(type, (event) => (landing = pointOf(event)), true);
  for (const type of ["touchend", "mouseup"]) {
    addEventListener(type, (event) => {
      const [from, to] = [landing, pointOf(event)];
      const still = from && Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) < SLOP;
      if (still && !event.button) begin(zoneAt(from));
    }, true);
  }
  addEventListener("click", ({ target }) => attempt || begin(target.element?.copies && target.element), true); // a screen reader's
  addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && begin(zones().find((zone) => zone.focused)), true);

  return {
    // Resolves to whether the text is on the clipboard, or to null if the share sheet took it.
    async copy(text, shares) {
      const early = attempt?.text === text && attempt.done;
      attempt = null;
      const done = await early;
      return done === false ? write(text, shares && !early) : done;
    },
  };
})();
