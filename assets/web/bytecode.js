// Carries what Python compiled from one visit to the next. Without its cache, Python only compiles again.
window.minesweeperBytecode = (() => {
  "use strict";
  const FILE = "/tmp/minesweeper-bytecode"; // which kept_bytecode.py reads and writes
  const cache = async () => caches.open(`minesweeper-bytecode ${new URL(".", location.href)}`);
  let earlier = null;
  cache().then((cache) => cache.match("bytecode")).then(async (hit) => (earlier = await hit?.arrayBuffer())).catch(() => {});

  return {
    // Takes the response with the loader's start-up script, and returns one that imports kept_bytecode.py and runs the preamble first.
    async serve(response, preamble) {
      const script = await response.text();
      FS.writeFile("/tmp/kept_bytecode.py", minesweeperBytecodeSource);
      if (earlier) FS.writeFile(FILE, new Uint8Array(earlier));
      earlier = null;
      return new Response(`import sys; sys.path.append("/tmp"); import kept_bytecode\n${preamble}\n${script}`);
    },
    keep: () => void cache().then((cache) => cache.put("bytecode", new Response(FS.readFile(FILE)))).catch(() => {}),
  };
})();
