// What earlier releases left in this browser. It is only ever read.
window.minesweeperEarlier = (() => {
  "use strict";
  const VERSION_1_PREFIX = "minesweeper/";
  const ROW = "#"; // began a row's key in version 2, whose value was [serial, order, text]. Any other was a text
  const { answer, open } = minesweeperDatabase;
  let documents = new Map();
  let rows = [];
  let games = new Map(); // the keys of each game's parts, by their prefix

  return {
    // Rejects if there is something that cannot be read just now.
    async load() {
      let isAbsent = false;
      const opening = open("minesweeper", 5000, (request) => {
        isAbsent = true;
        request.transaction.abort();
      });
      const database = await opening.catch((error) => (isAbsent ? null : Promise.reject(error)));
      if (!database?.objectStoreNames.contains("entries")) return database?.close();
      const table = database.transaction("entries").objectStore("entries");
      const reading = Promise.all([answer(table.getAllKeys()), answer(table.getAll())]);
      const [keys, values] = await reading.finally(() => database.close());
      const entries = keys.map((key, index) => [key, values[index]]);
      rows = entries.filter(([key]) => key.startsWith(ROW)).map(([, [serial, , text]]) => [serial, text]);
      documents = new Map(entries.filter(([, value]) => typeof value === "string"));
      games = new Map();
      for (const key of documents.keys()) {
        const prefix = key.match(/^parts\/[^/]*\//)?.[0];
        if (prefix) games.set(prefix, [...(games.get(prefix) ?? []), key]);
      }
    },
    size: () => [documents.size, rows.length],
    keys(prefix) {
      if (prefix.startsWith("parts/")) return games.get(prefix) ?? [];
      if (prefix.includes("/") && documents.has(prefix)) return [prefix];
      return [...documents.keys()].filter((key) => key.startsWith(prefix));
    },
    scan: (prefix) => minesweeperEarlier.keys(prefix).map((key) => [key, documents.get(key)]),
    rows: (start, count) => rows.slice(start, start + count),
    close() {
      documents = new Map();
      games = new Map();
      rows = [];
    },
    version1() {
      try {
        return Object.entries(localStorage)
          .filter(([key]) => key.startsWith(VERSION_1_PREFIX) && !key.includes("."))
          .map(([key, text]) => [key.slice(VERSION_1_PREFIX.length), text]);
      } catch {
        return [];
      }
    },
  };
})();
