// The browser's Back goes up one screen. Each screen above the board has an entry in the tab's history.
window.minesweeperBack = (() => {
  "use strict";
  let wanted = 0;
  let travelling = false;
  const depth = () => history.state?.depth ?? 0;

  function catchUp() {
    if (travelling) return;
    try {
      while (depth() < wanted) history.pushState({ depth: depth() + 1 }, "");
    } catch {
      return; // a frame that may have no history, or Safari's limit on pushes
    }
    travelling = depth() > wanted;
    if (travelling) history.go(wanted - depth());
  }

  const back = {
    onBack() {},
    setDepth(screens) {
      wanted = screens;
      catchUp();
    },
  };
  addEventListener("popstate", () => {
    // An entry with no state and an address is a link that was pasted, not a step back.
    if (!travelling && (history.state || !location.hash)) for (; wanted > depth(); wanted--) back.onBack();
    travelling = false;
    catchUp();
  });
  return back;
})();
