// The browser's Back goes up one screen. Each screen above the board has an entry in the tab's history.
window.minesweeperBack = (() => {
  "use strict";
  let wanted = 0;
  let travelling = false;
  let leaving = false;
  const depth = () => history.state?.depth ?? 0;

  let lastDepth = depth();

  function catchUp() {
    if (travelling || leaving) return;
    try {
      while (depth() < wanted) history.pushState({ depth: depth() + 1 }, "");
    } catch {
      return; // a frame that may have no history, or Safari's limit on pushes
    }
    lastDepth = depth();
    travelling = depth() > wanted;
    if (travelling) history.go(wanted - depth());
  }

  // An entry that is added while a reload is on its way replaces the board's own, and undoing it leaves the site.
  addEventListener("beforeunload", () => (leaving = true));
  for (const type of ["pointerdown", "keydown", "pageshow"]) {
    addEventListener(type, () => {
      if (!leaving) return;
      leaving = false;
      catchUp();
    }, true);
  }

  const back = {
    onBack() {},
    onLink() {},
    setDepth(screens) {
      wanted = screens;
      catchUp();
    },
  };

  // A link that is opened in this tab adds an entry of its own, with no state. It counts as one more screen, so it is
  // left again at once. No entry may keep its address, or going back to that would open the link again.
  function followAddress() {
    if (!location.hash) return false;
    back.onLink();
    history.replaceState({ depth: lastDepth + 1 }, "");
    travelling = false;
    catchUp();
    return true;
  }
  addEventListener("hashchange", followAddress);
  addEventListener("popstate", () => {
    if (followAddress()) return;
    if (!travelling) for (; wanted > depth(); wanted--) back.onBack();
    travelling = false;
    catchUp();
  });
  return back;
})();
