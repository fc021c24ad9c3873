// Files that a player drops, picks or downloads. Of many, each is read only when the game asks for it.
window.minesweeperFiles = (() => {
  "use strict";
  const REPLAY = /\.(avf|rmv|evfs?|mvf|rawvf)$/i;
  const OTHER_PICTURE = /^(RIFF[^]{4}WEBP|[^]{4}ftyp(hei|mif|avif)|GIF8)/;
  const LARGEST_CANVAS = 16e6; // pixels, on an iPhone
  let held = [];
  let answers = new Map();

  let written = 0;
  const downloads = [];

  // Returns its name among Python's files. It keeps the very bytes, with no copy.
  function write(bytes) {
    const name = `/tmp/bridge-${++written}`;
    FS.writeFile(name, bytes, { canOwn: true });
    return name;
  }

  function takeBack(name) {
    const bytes = FS.readFile(name);
    FS.unlink(name);
    return bytes;
  }

  // The game decodes PNG and JPEG itself. The browser turns any other picture that it can show into a PNG.
  async function decodable(file) {
    const start = new TextDecoder("latin1").decode(await file.slice(0, 12).arrayBuffer());
    if (!OTHER_PICTURE.test(start)) return file;
    try {
      const bitmap = await createImageBitmap(file);
      const scale = Math.min(Math.sqrt(LARGEST_CANVAS / bitmap.width / bitmap.height), 1);
      const canvas = Object.assign(document.createElement("canvas"), { width: bitmap.width * scale, height: bitmap.height * scale });
      canvas.getContext("2d").drawImage(bitmap, 0, 0, canvas.width, canvas.height);
      bitmap.close();
      return (await new Promise((resolve) => canvas.toBlob(resolve))) ?? file;
    } catch {
      return file; // which the game then refuses, with the cause
    }
  }

  // An export may have any size, and begins with a brace in UTF-8 or UTF-16.
  async function read(file, mostBytes) {
    const offer = { name: file.name, changed: file.lastModified };
    try {
      const isExport = async () => /^[\s\0\ufffd]*\{/.test(await file.slice(0, 100).text());
      if (file.size > mostBytes && !(await isExport())) return { ...offer, tooLarge: true };
      return { ...offer, file: write(new Uint8Array(await (await decodable(file)).arrayBuffer())) };
    } catch (error) {
      return { ...offer, error: error.name };
    }
  }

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
    write,
    takeBack,
    beginDownload: () => downloads.push([]) - 1,
    addToDownload: (file, download) => void downloads[download].push(new Blob([takeBack(file)])),
    endDownload(download, name) {
      const href = URL.createObjectURL(new Blob(downloads[download].splice(0)));
      const link = document.body.appendChild(Object.assign(document.createElement("a"), { href, download: name }));
      link.click();
      link.remove();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    },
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
