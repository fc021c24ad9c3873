// The browser's side of minesweeper/host/browser/page_store.py. It knows texts and rows, and no rule of the game.
// All is read from memory. IndexedDB keeps it, and a channel carries each change to the other tabs.
window.minesweeperStore = (() => {
  "use strict";
  const [NAME, VERSION, TABLE, REVISION] = ["minesweeper", 2, "entries", "revision"];
  const VERSION_1_PREFIX = "minesweeper/";
  const ROW = "#"; // begins a row's key, whose value is [serial, order, text]. Any other value is a text

  let documents = new Map();
  let rows = new Map();
  let [sortedRows, sortedKeys, used, lastSerial, revision] = [null, null, 0, 0, undefined];
  let database = null;
  let unsaved = new Map();
  let [saving, writeCount, trouble] = [false, 0, ""];
  const channel = window.BroadcastChannel && new BroadcastChannel(NAME);

  const byOrder = ([idA, a], [idB, b]) => a[1] - b[1] || (idA < idB ? -1 : 1);

  function apply(key, value) {
    if (key === REVISION + ROW) return void (revision = value);
    if (key.startsWith(ROW)) {
      const entry = [key.slice(1), value];
      const goesLast = sortedRows?.length && !rows.has(entry[0]) && byOrder(sortedRows.at(-1), entry) < 0;
      goesLast ? sortedRows.push(entry) : (sortedRows = null);
      rows.set(...entry);
      lastSerial = Math.max(lastSerial, value[0]);
      return;
    }
    used += (value?.length ?? 0) - (documents.get(key)?.length ?? 0);
    if (sortedKeys && documents.has(key) === (value === null)) {
      const at = firstKeyFrom(key);
      value === null ? sortedKeys.splice(at, 1) : sortedKeys.splice(at, 0, key);
    }
    value === null ? documents.delete(key) : documents.set(key, value);
  }

  function firstKeyFrom(key) {
    sortedKeys ??= [...documents.keys()].sort();
    let [low, high] = [0, sortedKeys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      sortedKeys[middle] < key ? (low = middle + 1) : (high = middle);
    }
    return low;
  }

  function change(key, value) {
    apply(key, value);
    unsaved.set(key, value);
    writeCount++;
    if (!saving) queueMicrotask(flush); // after the frame, so that all its writes go together
    saving = true;
  }

  function fail(error) {
    const causes = { QuotaExceededError: "full", SecurityError: "blocked", VersionError: "newer" };
    trouble = causes[error?.name] ?? String(error?.message ?? "blocked");
    store.onTrouble();
  }

  async function flush() {
    const changes = [...unsaved, [REVISION + ROW, (revision = Math.random())]];
    const written = writeCount;
    try {
      database ??= await open(); // Safari drops the connection of a page that has been in the background
      const transaction = database.transaction(TABLE, "readwrite");
      const table = transaction.objectStore(TABLE);
      for (const [key, value] of changes) value === null ? table.delete(key) : table.put(value, key);
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        transaction.commit?.();
      });
      for (const [key, value] of changes) if (unsaved.get(key) === value) unsaved.delete(key);
      trouble = "";
      channel?.postMessage(changes);
    } catch (error) {
      if (error?.name === "InvalidStateError") database = null;
      fail(error);
    }
    if (writeCount !== written) return flush();
    saving = false;
  }

  const answer = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  async function open() {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    const opened = await answer(request);
    opened.onversionchange = () => (opened.close(), (database = null)); // a later release, in another tab
    opened.onclose = () => (database = null);
    return opened;
  }

  async function readAll() {
    database ??= await open();
    const [before, table] = [writeCount, database.transaction(TABLE).objectStore(TABLE)];
    if (store.ready && (await answer(table.get(REVISION + ROW))) === revision) return;
    const [keys, values] = await Promise.all([answer(table.getAllKeys()), answer(table.getAll())]);
    if (writeCount !== before) return readAll();
    [documents, rows, sortedRows, sortedKeys, used] = [new Map(), new Map(), null, null, 0];
    keys.forEach((key, index) => apply(key, values[index]));
    for (const entry of unsaved) apply(...entry);
    store.onChange();
  }

  if (channel) channel.onmessage = ({ data }) => {
    for (const [key, value] of data) if (!unsaved.has(key)) apply(key, value);
    store.onChange();
  };
  // A tab that was frozen may have missed what the channel said.
  document.addEventListener("visibilitychange", () => document.hidden || readAll().catch(() => {}));

  const store = {
    ready: false,
    onChange() {},
    onTrouble() {},
    status: () => ({ used, trouble, saving }),
    read: (key) => documents.get(key),
    scan(prefix) {
      const found = [];
      for (let at = firstKeyFrom(prefix); sortedKeys[at]?.startsWith(prefix); at++) {
        found.push([sortedKeys[at], documents.get(sortedKeys[at])]);
      }
      return found;
    },
    write(entries, newRows) {
      for (const entry of entries) change(...entry);
      for (const [id, order, text] of newRows) change(ROW + id, [lastSerial + 1, order, text]);
    },
    rowsById: (ids) => ids.filter((id) => rows.has(id)).map((id) => [id, rows.get(id)[0], rows.get(id)[2]]),
    rows(skip, count, newestFirst) {
      const all = (sortedRows ??= [...rows].sort(byOrder));
      const end = Math.max(all.length - skip, 0);
      const page = newestFirst ? all.slice(Math.max(end - count, 0), end).reverse() : all.slice(skip, skip + count);
      return page.map(([, [serial, , text]]) => [serial, text]);
    },
    lastSerial: () => lastSerial,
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
  readAll().catch(fail).finally(() => (store.ready = true));
  return store;
})();
