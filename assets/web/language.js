// The page's language: its own messages, and the game's catalogues, which are fetched only when wanted.
window.minesweeperLanguage = (() => {
  "use strict";
  const PATIENCE_MS = 15000;
  const built = window.minesweeperPageTexts ?? { en: {} }; // by language; tools/build_web.py puts them in the page
  const downloads = new Map();
  const spoilt = new Set();
  let told = null;

  // Until the game says, by the same rule as its own: the setting, and failing that the browser's languages.
  function guess() {
    let setting = "";
    try {
      setting = JSON.parse(minesweeperStore.read(["setting/language"])[0][2])[1];
    } catch {} // there are no settings yet
    const firstPart = (tag) => String(tag).toLowerCase().split("-")[0];
    const spoken = (wanted) => Object.keys(built).find((tag) => firstPart(tag) === firstPart(wanted));
    return (document.documentElement.lang = [setting, ...navigator.languages].map(spoken).find(Boolean) ?? "en");
  }

  const addressOf = (tag) => `${config.archive}-${tag}.zz`;

  async function download(tag) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    const response = await fetch(addressOf(tag), { signal: patience.signal, cache: spoilt.has(tag) ? "reload" : "default" });
    if (!response.ok) throw new Error(response.status);
    return btoa(Array.from(new Uint8Array(await response.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
  }

  return {
    text: (name) => (told ?? built[guess()])[name],
    use(tag, texts) {
      [document.documentElement.lang, told] = [tag, texts];
    },
    // What came was something else, such as a login page. No cache may answer with it again.
    async reject(tag) {
      downloads.delete(tag);
      spoilt.add(tag);
      for (const name of (await window.caches?.keys().catch(() => [])) ?? []) (await caches.open(name)).delete(addressOf(tag));
      fetch(addressOf(tag), { cache: "reload" }).catch(() => {});
    },
    // As base64, and null while it is on its way. One that fails is tried afresh when it is next wanted.
    catalogue(tag) {
      if (!downloads.has(tag)) {
        downloads.set(tag, null);
        download(tag).catch((error) => new Error(error)).then((outcome) => downloads.set(tag, outcome));
      }
      const outcome = downloads.get(tag);
      if (!(outcome instanceof Error)) return outcome;
      downloads.delete(tag);
      throw outcome;
    },
  };
})();
