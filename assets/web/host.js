// The browser's side of minesweeper/host/browser/host.py. Python polls it, and only ASCII JSON crosses over.
// Our page loads it before pygbag's loader; on pygbag's stock page Python evaluates it. Keep it ASCII.
(() => {
  "use strict";
  const store = window.minesweeperStore;
  const MOST_PIXEL_RATIO = 2; // each frame of a pan copies the whole canvas
  const LONGEST_STRING = 4000;
  const NEWS_MS = 10000; // or someone reading through a later screen would come upon it
  const canvas = document.getElementById("canvas");
  const media = {
    dark: matchMedia("(prefers-color-scheme: dark)"),
    still: matchMedia("(prefers-reduced-motion: reduce)"),
    touch: matchMedia("(pointer: coarse)"),
  };
  let report = {};
  let viewSent = "";
  let viewStale = true;
  let hiddenSince = null;
  let mostBytes = 0;

  const note = (list, item) => (report[list] ??= []).push(item);
  const sendText = (text) => note("incoming", { text: text.slice(0, 100000) });
  const ascii = (value) =>
    JSON.stringify(value).replace(/[^ -~]/g, (c) => "\\u" + c.charCodeAt(0).toString(16).padStart(4, "0"));

  minesweeperBack.onBack = () => {
    minesweeperAsking.close();
    note("back", true);
  };
  minesweeperOverlay.onFocus = (target) => note("focused", target);
  minesweeperOverlay.onActivate = (target) => note("activated", target);
  store.onChange = () => (report.stored = true);
  function add(tag, properties, parent = document.body) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  // The loader would hand the query and the hash to Python, which runs what looks like a script's address.
  function takeAddress() {
    const address = location.search + location.hash;
    if (/[#?&](board|position)=/.test(address)) sendText(address);
    try {
      history.replaceState(history.state, "", location.pathname);
    } catch {
      if (address) location.replace(location.pathname);
    }
  }
  takeAddress();
  minesweeperBack.onLink = takeAddress;

  const inset = (side) => `env(safe-area-inset-${side}, 0px)`;
  add("style", {
    textContent: `
      html, body { margin: 0; height: 100%; overflow: hidden; overscroll-behavior: none; touch-action: none;
        user-select: none; -webkit-user-select: none; -webkit-touch-callout: none;
        -webkit-tap-highlight-color: transparent; }
      #canvas, #overlay { position: fixed !important; margin: 0 !important; padding: 0 !important; border: 0 !important;
        inset: ${inset("top")} auto auto ${inset("left")} !important; z-index: 10; outline: 0; touch-action: none;
        width: calc(100% - ${inset("left")} - ${inset("right")}) !important;
        height: calc(100% - ${inset("top")} - ${inset("bottom")}) !important; }
      #overlay { z-index: 11; overflow: clip; opacity: 0; contain: strict; cursor: default; }
      #overlay > *, .wrapper > *, #squares > * { position: absolute; overflow: clip; pointer-events: auto; }
      #overlay .wrapper { inset: 0; pointer-events: none; }
      #squares > * { display: flex; }
      #squares > * > * { flex: 1; }
      #announcer { position: fixed; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
      #trouble { position: fixed; inset: 0; z-index: 30; display: grid; place-content: center; gap: 16px;
        padding: 24px; text-align: center; font: 600 17px system-ui, sans-serif; background: #120c2b; color: #f6f2ff; }
      #trouble pre { margin: 0; font-size: 12px; white-space: pre-wrap; overflow-wrap: anywhere; opacity: .8;
        user-select: text; -webkit-user-select: text; }
      #trouble button { justify-self: center; font: inherit; padding: 14px 32px; border: 0; border-radius: 10px;
        background: #ff66b0; color: #1c0312; }`,
  }, document.head);
  const announcer = add("div", { id: "announcer" });
  announcer.setAttribute("aria-live", "polite");
  announcer.setAttribute("role", "status");
  announcer.setAttribute("aria-atomic", "false");
  canvas.setAttribute("aria-hidden", "true");
  canvas.focus = () => {}; // the loader calls it whenever the window or the mouse comes back
  if (window.config) window.config.user_canvas_managed = 1;
  // Every move is saved, so leaving needs a question only while that fails.
  window.onbeforeunload = (event) => {
    if (!store.wouldLosePlay()) return;
    event.preventDefault();
    report.stayed = true; // which is heard only if the page is still there
  };

  function view() {
    const { width, height } = canvas.getBoundingClientRect();
    const density = Math.min(devicePixelRatio || 1, MOST_PIXEL_RATIO);
    return {
      size: [width, height].map((side) => Math.max(Math.round(side * density), 100)),
      density,
      dark: media.dark.matches,
      still: media.still.matches,
      touch: media.touch.matches,
      shareSheet: media.touch.matches && Boolean(navigator.share),
      mac: /Mac/.test(navigator.platform),
    };
  }
  const staleView = () => (viewStale = true);
  new ResizeObserver(staleView).observe(canvas);
  addEventListener("resize", staleView);
  for (const query of Object.values(media)) query.addEventListener("change", staleView);
  // A phone short of memory may wipe the canvas, and patches alone would not fill it again.
  canvas.addEventListener("contextrestored", () => ([viewSent, viewStale] = ["", true]));

  function hide() {
    hiddenSince ??= performance.now();
    // No frame runs to stop the music. The next press brings the sound back.
    window.Module?.SDL2?.audioContext?.suspend().catch(() => {});
  }
  document.addEventListener("visibilitychange", () => document.hidden && hide());
  addEventListener("pagehide", hide);

  for (const type of ["contextmenu", "gesturestart", "dragover"]) {
    addEventListener(type, (event) => event.preventDefault());
  }
  for (const type of ["touchend", "click", "keydown"]) {
    addEventListener(type, () => {
      const audio = window.Module?.SDL2?.audioContext;
      if (audio && audio.state !== "running") audio.resume().catch(() => {});
    }, true);
  }

  // SDL would swallow the browser's own keys: reload, full screen, paste, and Enter on the retry button.
  for (const type of ["keydown", "keypress"]) {
    addEventListener(type, (event) => {
      const shortcut = (event.ctrlKey || event.metaKey) && !["Control", "Meta"].includes(event.key);
      if (shortcut || /^F(5|6|11|12)$/.test(event.key) || document.getElementById("trouble") || minesweeperAsking.isOpen()) {
        event.stopImmediatePropagation();
      }
    }, true);
  }
  addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData.getData("text");
    if (clipboardData.files.length && !text.includes("\n")) { // a spreadsheet copies a picture of its cells too
      minesweeperAsking.close();
      sendFiles([...clipboardData.files]);
    } else if (!minesweeperAsking.isOpen()) sendText(text);
  });

  const files = window.minesweeperFiles;

  async function sendFiles(chosen) {
    const found = await chosen;
    if (found.length === 1 && !found.hasFolder) note("incoming", await files.read(found[0], mostBytes));
    else if (found.length || found.hasFolder) report.files = files.hold(found);
  }
  addEventListener("drop", (event) => {
    event.preventDefault();
    sendFiles(files.dropped(event.dataTransfer));
  });
  const picker = add("input", { type: "file", hidden: true, multiple: true });
  picker.addEventListener("change", () => {
    sendFiles([...picker.files]);
    picker.value = "";
  });

  function showTrouble(message, details = "", retry = () => location.reload()) {
    document.getElementById("trouble")?.remove();
    const screen = add("div", { id: "trouble" });
    screen.setAttribute("role", "alert");
    add("div", { textContent: message }, screen);
    add("pre", { textContent: details }, screen);
    add("button", { textContent: minesweeperLanguage.text("retry"), onclick: retry }, screen).focus();
  }

  // The bridge copies a string a letter at a time, so a long one goes through a file, and only its name crosses.
  const forPython = (text) => (text.length > LONGEST_STRING ? files.write(new TextEncoder().encode(text)) : text);
  const fromPython = (text) => (text.startsWith("/") ? new TextDecoder().decode(files.takeBack(text)) : text);

  // pygame has no use for a pixel's fourth byte, which a canvas takes for its opacity.
  function makeOpaque(pixels, start, count) {
    const OPAQUE = 0xff << 24;
    const end = start + count;
    let at = start;
    for (; at + 3 < end; at += 4) {
      pixels[at] |= OPAQUE;
      pixels[at + 1] |= OPAQUE;
      pixels[at + 2] |= OPAQUE;
      pixels[at + 3] |= OPAQUE;
    }
    for (; at < end; at++) pixels[at] |= OPAQUE;
  }

  const calls = {
    view,
    store: (name, ...values) => store[name](...values),
    earlier: (name, ...values) => minesweeperEarlier[name](...values),
    entropy() {
      const [high, low] = crypto.getRandomValues(new Uint32Array(2));
      return (high & 0xffff) * 2 ** 32 + low;
    },
    now() {
      const now = new Date();
      return [now.getFullYear(), now.getMonth() + 1, now.getDate(), now.getHours(), now.getMinutes(), now.getSeconds()];
    },
    followStopwatch: minesweeperStopwatches.follow,
    msWhenLeft: minesweeperStopwatches.msWhenLeft,
    address: () => location.origin + location.pathname,
    vibrate: () => navigator.vibrate?.(25),
    announce(text) {
      announcer.replaceChildren();
      const line = add("p", { textContent: text }, announcer); // a new element is read even if its words are the same again
      setTimeout(() => line.remove(), NEWS_MS);
    },
    backdrop(colour) {
      document.documentElement.style.background = document.body.style.background = colour;
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
    },
    copy: (text, shares) => void minesweeperCopying.copy(text, shares).then((done) => done === null || note("copied", done)),
    describe: minesweeperOverlay.show,
    languages: () => navigator.languages,
    language: minesweeperLanguage.use,
    catalogue: minesweeperLanguage.catalogue,
    rejectCatalogue: (tag) => void minesweeperLanguage.reject(tag),
    measureLetters: minesweeperLettering.measure,
    drawLetters: minesweeperLettering.draw,
    depth: minesweeperBack.setDepth,
    askForText: (question) => minesweeperAsking.forText(question, sendText, (picture) => sendFiles([picture])),
    askForLine: (...asked) => minesweeperAsking.forLine(...asked, (text) => note("typed", text)),
    askForFile() {
      try {
        picker.showPicker(); // WebKit ignores click() outside the gesture's own event
      } catch {
        picker.click();
      }
    },
    file: (index) => files.take(index, mostBytes),
    beginDownload: files.beginDownload,
    addToDownload: files.addToDownload,
    endDownload: files.endDownload,
    // The canvas takes the pixels straight from pygame's memory.
    patch(address, pitch, rects) {
      const { buffer } = window.HEAPU8 ?? Module.HEAPU8;
      for (const [x, y, width, height] of rects) {
        const rows = new Int32Array(buffer, address + y * pitch, height * pitch >> 2);
        for (let row = 0; row < height; row++) makeOpaque(rows, row * (pitch >> 2) + x, width);
        const image = new ImageData(new Uint8ClampedArray(buffer, rows.byteOffset, rows.byteLength), pitch >> 2);
        canvas.getContext("2d").putImageData(image, 0, y, x, 0, width, height);
      }
    },
    ready(limit) {
      mostBytes = limit;
      host.ready = true;
      document.getElementById("trouble")?.remove();
      dispatchEvent(new Event("minesweeper-ready"));
    },
    crash(details) {
      console.error(details);
      showTrouble(minesweeperLanguage.text("crashed"), details.trim().split("\n").pop());
    },
  };

  const host = (window.minesweeperHost = {
    ready: false,
    showTrouble,
    poll() {
      if (viewStale) {
        viewStale = false;
        const now = view();
        if (ascii(now) !== viewSent) [report.view, viewSent] = [now, ascii(now)];
      }
      if (hiddenSince !== null) [report.hiddenFor, hiddenSince] = [(performance.now() - hiddenSince) / 1000, null];
      for (const touch of minesweeperTouches()) note("touches", touch);
      for (const change of minesweeperGamepads()) note("gamepad", change);
      const text = ascii(report);
      report = {};
      return text === "{}" ? "" : forPython(text);
    },
    call(name, json) {
      try {
        return forPython(ascii({ value: calls[name](...JSON.parse(fromPython(json))) }));
      } catch (error) {
        return ascii({ error: String(error.message) });
      }
    },
  });
})();
