// Fingers, straight from the page: SDL's own carry no time, and show a cancelled touch as an ordinary lift.
window.minesweeperTouches = (() => {
  "use strict";
  const PHASES = { touchstart: "down", touchmove: "move", touchend: "up", touchcancel: "cancel" };
  const canvas = document.getElementById("canvas");
  let waiting = [];

  for (const [type, phase] of Object.entries(PHASES)) {
    canvas.addEventListener(type, (event) => {
      if (event.cancelable) event.preventDefault(); // or the browser would repeat it as a mouse
      event.stopImmediatePropagation();
      if (!window.minesweeperHost.ready) return;
      const { left, top, width, height } = canvas.getBoundingClientRect();
      for (const { identifier, clientX, clientY } of event.changedTouches) {
        waiting.push([phase, (clientX - left) / width, (clientY - top) / height, identifier >>> 0, event.timeStamp]);
      }
    }, { capture: true, passive: false });
  }

  // Each is [phase, x, y, finger, seconds ago], with x and y as shares of the canvas.
  return function take() {
    const [touches, now] = [waiting, performance.now()];
    waiting = [];
    return touches.map((touch) => [...touch.slice(0, 4), Math.max(now - touch[4], 0) / 1000]);
  };
})();
