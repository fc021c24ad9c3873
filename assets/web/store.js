// The browser's side of minesweeper/host/browser/page_store.py. All is read from memory. IndexedDB keeps it, and a
// channel carries each change to the other tabs.
// It knows no merge rule, so it writes over nothing: each copy of a fact is a record of its own, under the fact's key
// and its checksum. Python merges the copies of a fact, and names those that the result replaces.
window.minesweeperStore = (() => {
  "use strict";
  const NAME = "minesweeper-3";
  const TABLE = "facts";
  const REVISION = "revision"; // the one record that is no fact. Each write changes it
  const ROWS = "rows";
  const OPEN_PATIENCE_MS = 2500;
  const RETRY_MS = [0, 500, 2000, 5000];
  const { answer, open, within } = minesweeperDatabase;
  const channel = window.BroadcastChannel && new BroadcastChannel(NAME);

  const unsaved = new Map(); // by record: [text, list, position], or null to delete it
  let facts, split, sortedKeys, sortedLists, digest;
  let emptied = new Set(); // the keys whose old copies go first, and by themselves
  let database = null;
  let revision;
  let mustRead = true;
  let isSyncing = false;
  let failures = 0;
  let retry = null;
  let trouble = "";
  let unread = true;
  let holdsPlay = false; // among what is unsaved
  let hasTried = false;
  let waitedFor = null;
  let askedToPersist = false;

  function forgetAll() {
    facts = new Map(); // by key: its copies, by checksum
    split = new Set(); // the keys that have more than one
    sortedKeys = null;
    sortedLists = new Map();
    digest = 0;
  }

  const before = (a, b) => a[0] < b[0] || (a[0] === b[0] && a[1] < b[1]);

  function firstIndex(sorted, isEarlier) {
    let low = 0;
    let high = sorted.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isEarlier(sorted[middle])) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  // Counts one copy in (1) or out (-1).
  function count(key, checksum, [, list, position], way) {
    if (list === ROWS) digest += way * checksum;
    const sorted = sortedLists.get(list);
    if (!sorted) return;
    const entry = [position, key, checksum];
    let at = firstIndex(sorted, (other) => before(other, entry));
    if (way > 0) return void sorted.splice(at, 0, entry);
    while (sorted[at][2] !== checksum) at++;
    sorted.splice(at, 1);
  }

  function apply(record, value) {
    if (record === REVISION) return void (revision = value);
    const [key, digits] = String(record).split("\t");
    const checksum = Number(digits);
    const copies = facts.get(key) ?? new Map();
    const wasThere = copies.size > 0;
    if (copies.has(checksum)) count(key, checksum, copies.get(checksum), -1);
    copies.delete(checksum);
    if (value !== null) {
      const sound = typeof value?.[0] === "string" ? value : ["", "", 0]; // which its checksum then gives away
      copies.set(checksum, sound);
      count(key, checksum, sound, 1);
    }
    if (copies.size) facts.set(key, copies);
    else facts.delete(key);
    if (copies.size > 1) split.add(key);
    else split.delete(key);
    if (sortedKeys && wasThere !== copies.size > 0) {
      const at = firstIndex(sortedKeys, (other) => other < key);
      if (wasThere) sortedKeys.splice(at, 1);
      else sortedKeys.splice(at, 0, key);
    }
  }

  function change(record, value) {
    apply(record, value);
    unsaved.set(record, value);
  }

  function keysFrom(prefix) {
    sortedKeys ??= [...facts.keys()].sort();
    const first = firstIndex(sortedKeys, (key) => key < prefix);
    return sortedKeys.slice(first, firstIndex(sortedKeys, (key) => key < `${prefix}\x7f`));
  }

  function sortedList(name) {
    if (!sortedLists.has(name)) {
      const entries = [];
      for (const [key, copies] of facts) {
        for (const [checksum, [, list, position]] of copies) if (list === name) entries.push([position, key, checksum]);
      }
      sortedLists.set(name, entries.sort((a, b) => (before(a, b) ? -1 : 1)));
    }
    return sortedLists.get(name);
  }

  const copiesOf = (key) => [...(facts.get(key) ?? [])].map(([checksum, [text]]) => [key, checksum, text]);

  async function connect() {
    const opened = await open(NAME, OPEN_PATIENCE_MS, (request) => request.result.createObjectStore(TABLE));
    const lose = () => database === opened && (database = null);
    opened.onclose = lose; // Safari drops the connection of a page that has been in the background
    opened.onversionchange = () => (opened.close(), lose());
    return opened;
  }

  async function readAll() {
    mustRead = false;
    const table = database.transaction(TABLE).objectStore(TABLE);
    if (!unread && (await answer(table.get(REVISION))) === revision) return;
    const [records, values] = await Promise.all([answer(table.getAllKeys()), answer(table.getAll())]);
    if (!records.some((record) => String(record).startsWith("migrated\t"))) await minesweeperEarlier.load();
    forgetAll();
    records.forEach((record, index) => apply(record, values[index]));
    for (const entry of unsaved) apply(...entry);
    unread = false;
    store.onChange();
  }

  // A full database refuses any transaction that adds to it, however much that also deletes.
  async function writeUnsaved() {
    const deletions = [...unsaved].filter(([record, value]) => !value && emptied.has(record.split("\t")[0]));
    const changes = deletions.length ? deletions : [...unsaved, [REVISION, Math.random()]];
    emptied = new Set();
    const transaction = database.transaction(TABLE, "readwrite");
    const table = transaction.objectStore(TABLE);
    const last = table.get(REVISION);
    try {
      for (const [record, value] of changes) value === null ? table.delete(record) : table.put(value, record);
    } catch (error) {
      transaction.abort(); // or the deletions so far would go through
      throw error;
    }
    await within(new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit?.();
    }));
    for (const [record, value] of changes) if (unsaved.get(record) === value) unsaved.delete(record);
    if (deletions.length) return;
    if (last.result === revision) revision = changes.at(-1)[1];
    else mustRead = true; // another tab wrote something that this one has not heard of
    channel?.postMessage(changes);
  }

  async function sync() {
    if (isSyncing) return;
    isSyncing = true;
    clearTimeout(retry);
    await null; // until after the frame, so that all its facts go together
    const troubleBefore = trouble;
    try {
      while (mustRead || unsaved.size) {
        database ??= await connect();
        await (mustRead ? readAll() : writeUnsaved());
      }
      trouble = "";
      holdsPlay = false;
      failures = 0;
    } catch (error) {
      database?.close();
      database = null;
      mustRead = true;
      const causes = { QuotaExceededError: "full", SecurityError: "blocked" };
      if (failures) trouble = causes[error?.name] ?? String(error?.message || error?.name || "aborted");
      retry = setTimeout(sync, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
    }
    isSyncing = false;
    hasTried ||= failures !== 1;
    if (trouble !== troubleBefore) store.onChange();
  }

  if (channel) channel.onmessage = ({ data }) => {
    for (const [record, value] of data) if (!unsaved.has(record)) apply(record, value);
    if (isSyncing) mustRead = true; // a read under way may be older than this
    store.onChange();
  };
  // A tab that was frozen may have missed what the channel said.
  document.addEventListener("visibilitychange", () => {
    mustRead ||= !document.hidden;
    sync();
  });

  const store = {
    onChange() {},
    // The game starts without a database that keeps it waiting, and takes it up when it comes.
    isReady() {
      waitedFor ??= performance.now();
      return hasTried || (!database && performance.now() - waitedFor > OPEN_PATIENCE_MS);
    },
    status: () => ({
      unread,
      trouble: trouble || (unread ? "no answer" : ""),
      saving: unsaved.size > 0 && (isSyncing || failures < 2),
    }),
    wouldLosePlay: () => holdsPlay && Boolean(trouble || unread),
    unsavedKeys: () => [...unsaved].filter(([, value]) => value).map(([record]) => record.split("\t")[0]),
    read: (keys) => keys.flatMap(copiesOf),
    scan: (prefix) => keysFrom(prefix).flatMap(copiesOf),
    split: () => [...split],
    digest: () => digest,
    listed(name, most, after, backward) {
      const sorted = sortedList(name);
      let page;
      if (backward) {
        const end = after ? firstIndex(sorted, (entry) => before(entry, after)) : sorted.length;
        page = sorted.slice(Math.max(end - most, 0), end).reverse();
      } else {
        const start = after ? firstIndex(sorted, (entry) => !before(after, entry)) : 0;
        page = sorted.slice(start, start + most);
      }
      return page.map(([position, key, checksum]) => [position, key, checksum, facts.get(key).get(checksum)[0]]);
    },
    // Each fact is [key, checksum, text, list, position, the prefix of the keys that it makes needless]. It has been
    // merged with every copy that this tab knows.
    keep(merged, isPrecious, isPlay) {
      holdsPlay ||= isPlay;
      for (const [key, checksum, text, list, position] of merged) {
        for (const [, old] of copiesOf(key)) if (old !== checksum) change(`${key}\t${old}`, null);
        change(`${key}\t${checksum}`, [text, list, position]);
      }
      for (const spends of merged.map((fact) => fact[5]).filter(Boolean)) {
        for (const [key, checksum] of store.scan(spends)) change(`${key}\t${checksum}`, null);
      }
      if (failures < 2) sync();
      // Firefox puts the question to the player, so there it waits until they have played a while.
      const isTooSoon = () => /Firefox/.test(navigator.userAgent) && store.scan("row/").length < 10;
      if (isPrecious && !askedToPersist && !isTooSoon()) {
        askedToPersist = true;
        navigator.storage?.persist?.().catch(() => {});
      }
    },
    makeRoom(keys) {
      emptied = new Set(keys);
      sync();
    },
    forget(key, checksum) {
      change(`${key}\t${checksum}`, null);
      sync();
    },
  };

  forgetAll();
  sync();
  return store;
})();
