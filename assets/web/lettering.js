// Measures and draws with the device's fonts, for minesweeper/host/browser/page_fonts.py.
window.minesweeperLettering = (() => {
  "use strict";
  const EM = 100;
  const IN_NO_FONT = "\u0378";
  let canvas = null;

  // A canvas in the page takes its language, which chooses between Chinese and Japanese shapes.
  function pen(size, bold, width = 1, height = 1) {
    canvas ??= document.body.appendChild(Object.assign(document.createElement("canvas"), { hidden: true }));
    Object.assign(canvas, { width, height, lang: document.documentElement.lang });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    return Object.assign(context, { lang: canvas.lang, font: `${bold ? 700 : 400} ${size}px sans-serif` });
  }

  return {
    // In ems. Null where a letter measures just like the box that stands for a missing one.
    measure(letters) {
      const context = pen(EM, false);
      const shape = (letter) => {
        const box = context.measureText(letter);
        return [box.width, box.actualBoundingBoxLeft, box.actualBoundingBoxRight, box.actualBoundingBoxAscent];
      };
      const missing = String(shape(IN_NO_FONT));
      return letters.map(shape).map((each) => (String(each) === missing ? null : each[0] / EM));
    },
    // Each pixel's opacity, as base64.
    draw(letters, size, bold, width, height, baseline) {
      const context = pen(size, bold, width, height);
      context.fillText(letters, 0, baseline, width);
      const { data } = context.getImageData(0, 0, width, height);
      let opacities = "";
      for (let at = 3; at < data.length; at += 4) opacities += String.fromCharCode(data[at]);
      return btoa(opacities);
    },
  };
})();
