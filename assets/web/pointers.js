// The overlay must take pointer events, or a screen reader could not explore it by touch. So fingers and the
// mouse are taken from it here, and act by position as if it were not there.
window.minesweeperTouches = (() => {
  "use strict";
  const PHASES = { touchstart: "down", touchmove: "move", touchend: "up", touchcancel: "cancel" };
  const OPTIONS = { capture: true, passive: false };
  const canvas = document.getElementById("canvas");
  const { root, activate } = minesweeperOverlay;
  let waiting = [];
  let byMouse = false;

  // Not through SDL: its fingers carry no time, and show a cancelled touch as an ordinary lift.
  function takeTouch(event) {
    if (event.cancelable) event.preventDefault(); // or the browser would repeat it as a mouse
    event.stopImmediatePropagation();
    if (!window.minesweeperHost.ready) return;
    // The rest of a touch goes to the element where it began, even once that has left the page.
    for (const type in PHASES) event.target.addEventListener(type, takeTouch, OPTIONS);
    const { left, top, width, height } = canvas.getBoundingClientRect();
    for (const { identifier, clientX, clientY, target } of event.changedTouches) {
      if (target !== event.target) continue; // it has an event of its own
      waiting.push([PHASES[event.type], (clientX - left) / width, (clientY - top) / height, identifier >>> 0, event.timeStamp]);
    }
  }
  for (const type in PHASES) for (const node of [canvas, root]) node.addEventListener(type, takeTouch, OPTIONS);

  // SDL listens on the canvas. It hears a button's release wherever that happens.
  const passOn = (event) => canvas.dispatchEvent(new event.constructor(event.type, event));
  for (const type of ["mousemove", "mouseenter", "mouseleave"]) root.addEventListener(type, passOn);
  root.addEventListener("wheel", (event) => (event.preventDefault(), passOn(event)), { passive: false });
  root.addEventListener("mousedown", (event) => {
    byMouse = event.detail > 0 && event.mozInputSource !== 0; // a screen reader's made-up press is neither
    if (!byMouse) return;
    event.preventDefault(); // which keeps the focus where it is
    window.focus(); // as in an embedding frame
    passOn(event);
  });
  root.addEventListener("click", (event) => {
    if (!(byMouse && event.detail)) activate(event.target);
    byMouse = false;
  });

  // Each is [phase, x, y, finger, seconds ago], with x and y as shares of the canvas.
  return function take() {
    const [touches, now] = [waiting, performance.now()];
    waiting = [];
    return touches.map((touch) => [...touch.slice(0, 4), Math.max(now - touch[4], 0) / 1000]);
  };
})();
