// What has changed on the gamepads since the last look, as [place, value]. The places are those of PadControl.
window.minesweeperGamepads = (() => {
  "use strict";
  const BUTTONS = 16;
  const values = new Array(BUTTONS + 2).fill(0);
  let isAnyKnown = false; // a browser shows a page no gamepad until a button has been pressed
  addEventListener("gamepadconnected", () => (isAnyKnown = true));

  // The standard mapping goes by position, and Nintendo prints A, B, X and Y the other way round. 057e is its vendor.
  const isNintendo = (pad) => /\b057e\b|nintendo|joy-con|^pro controller/i.test(pad.id);
  const buttonOn = (pad, place) => pad.buttons[place < 4 && isNintendo(pad) ? place ^ 1 : place];
  const valueOn = (pad, place) => (place < BUTTONS ? buttonOn(pad, place)?.value : pad.axes[place - BUTTONS]) ?? 0;

  // One that is unplugged lets go of all that it held.
  return function take() {
    if (!isAnyKnown) return [];
    const pads = [...navigator.getGamepads()].filter((pad) => pad?.mapping === "standard");
    return values.flatMap((before, place) => {
      const strongest = pads.map((pad) => valueOn(pad, place)).sort((a, b) => Math.abs(b) - Math.abs(a))[0] ?? 0;
      values[place] = Math.round(strongest * 20) / 20;
      return values[place] === before ? [] : [[place, values[place]]];
    });
  };
})();
