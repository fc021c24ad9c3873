// Files that a player drops or picks. Of many, each is read only when the game asks for it.
window.minesweeperFiles = (() => {
  "use strict";
  const REPLAY = /\.(avf|rmv|evfs?|mvf|rawvf)$/i;
  let held = [];
  let answers = new Map();

  const read = (file, mostBytes) => new Promise((resolve) => {
    const offer = (content) => resolve({ name: file.name, changed: file.lastModified, ...content });
    if (file.size > mostBytes) return offer({ tooLarge: true });
    const reader = new FileReader();
    reader.onload = () => offer({ data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => offer({ error: reader.error.name });
    reader.readAsDataURL(file);
  });

  async function replaysIn(folder) {
    const reader = folder.createReader();
    const found = [];
    for (let entries; (entries = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])))).length; ) {
      for (const entry of entries) {
        if (entry.isDirectory) found.push(...(await replaysIn(entry)));
        else if (REPLAY.test(entry.name)) found.push(await new Promise((resolve) => entry.file(resolve, () => resolve(null))));
      }
    }
    return found.filter(Boolean);
  }

  return {
    read,
    async dropped(transfer) {
      const items = [...transfer.items].filter((item) => item.kind === "file");
      const taken = items.map((item) => [item.webkitGetAsEntry?.(), item.getAsFile()]); // they last only for the event
      const found = await Promise.all(taken.map(([entry, file]) => (entry?.isDirectory ? replaysIn(entry) : file)));
      return Object.assign(found.flat(), { hasFolder: taken.some(([entry]) => entry?.isDirectory) });
    },
    hold(files) {
      held = files;
      answers = new Map();
      return held.length;
    },
    // Null until it has been read.
    take(index, mostBytes) {
      const mine = answers;
      if (index >= held.length) return { name: "", error: "replaced" };
      if (!mine.has(index)) {
        mine.set(index, null);
        read(held[index], mostBytes).then((offer) => mine.set(index, offer));
      }
      const offer = mine.get(index);
      if (offer) mine.delete(index);
      return offer;
    },
  };
})();
