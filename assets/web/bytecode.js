// Carries what Python compiled from one visit to the next. Without its cache, Python only compiles again.
window.minesweeperBytecode = (() => {
  "use strict";
  const FILE = "/tmp/minesweeper-bytecode"; // which kept_bytecode.py reads and writes
  const cache = async () => caches.open(`minesweeper-bytecode ${new URL(".", location.href)}`);
  let earlier = null;
  cache().then((cache) => cache.match("bytecode")).then(async (hit) => (earlier = await hit?.arrayBuffer())).catch(() => {});

  return {
    // Takes the response with the loader's start-up script, and returns one that has quick_loader.py run that.
    async serve(response, packages) {
      FS.writeFile("/tmp/loader-script.py", await response.text());
      for (const [name, source] of Object.entries(minesweeperModules)) FS.writeFile(`/tmp/${name}`, source);
      if (earlier) FS.writeFile(FILE, new Uint8Array(earlier));
      earlier = null;
      const imports = 'import sys; sys.path.append("/tmp"); import kept_bytecode, quick_loader';
      return new Response(`${imports}\nquick_loader.run(globals(), ${JSON.stringify(packages)})\n`);
    },
    keep: () => void cache().then((cache) => cache.put("bytecode", new Response(FS.readFile(FILE)))).catch(() => {}),
  };
})();
