// A real, invisible element over everything that the game draws, for screen readers and voice control.
// minesweeper/host/description.py has what arrives here, and pointers.js passes plain presses through.
window.minesweeperOverlay = (() => {
  "use strict";
  const canvas = document.getElementById("canvas");
  const root = document.body.appendChild(Object.assign(document.createElement("main"), { id: "overlay" }));
  const nodes = new Map();
  const wrappers = new Map();
  let grid = null;
  let followed = null; // the node that has the game's own focus

  function make(role, properties = {}) {
    const node = Object.assign(document.createElement("div"), properties);
    node.setAttribute("role", role);
    return node;
  }

  // Only a real change is written: a screen reader may read an element again whenever it is touched.
  function set(node, attributes) {
    for (const [name, value] of Object.entries(attributes)) {
      if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
    }
  }
  const write = (node, text) => node.textContent === text || (node.textContent = text);

  function place(node, rect, [x, y, width, height] = [0, 0, canvas.width, canvas.height]) {
    const shares = [(rect[0] - x) / width, (rect[1] - y) / height, rect[2] / width, rect[3] / height];
    ["left", "top", "width", "height"].forEach((side, index) => (node.style[side] = `${100 * shares[index]}%`));
  }

  // Nodes that stay are never moved, which would take the focus from them.
  function arrange(parent, wanted) {
    const kept = new Set(wanted);
    for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
    wanted.forEach((node, index) => parent.children[index] === node || parent.insertBefore(node, parent.children[index]));
  }

  function showElement(element) {
    const { id, role, name, value } = element;
    if (nodes.get(id)?.element.role !== role) nodes.set(id, make(role));
    const node = Object.assign(nodes.get(id), { element });
    node.dataset.id = id;
    place(node, element.rect);
    const words = [name, value].filter(Boolean).join(", ");
    if (role === "slider" || role === "progressbar") {
      set(node, { "aria-label": name, "aria-valuetext": value, "aria-valuenow": Math.round(100 * element.share) });
    } else if (role === "img") set(node, { "aria-label": words });
    else write(node, words);
    if (role === "switch" || role === "radio") set(node, { "aria-checked": element.on });
    if (role === "heading") set(node, { "aria-level": id === "title" ? 1 : 2, tabindex: -1 });
    if (isControl(node)) set(node, { tabindex: 0 });
    if (element.language) set(node, { lang: element.language });
  }

  // A wrapper covers the whole page and takes no pointer, so what is in it lies where it would without.
  function wrap(role, name, children) {
    const key = `${role} ${name}`;
    if (!wrappers.has(key)) wrappers.set(key, make(role, { className: "wrapper" }));
    set(wrappers.get(key), { "aria-label": name });
    arrange(wrappers.get(key), children);
    return wrappers.get(key);
  }

  // The options of one choice stand together, where the first of them is.
  function grouped(all) {
    const optionsOf = (name) => all.filter((node) => node.element.group === name);
    return all.flatMap((node) => {
      const name = node.element.group;
      if (!name) return [node];
      return optionsOf(name)[0] === node ? [wrap("radiogroup", name, optionsOf(name))] : [];
    });
  }
  const isControl = (node) => ["button", "switch", "radio", "slider"].includes(node.element?.role);

  function showGrid(told) {
    grid ??= make("grid", { id: "squares", tabIndex: 0 });
    grid.told = told;
    set(grid, { "aria-label": told.name, "aria-colcount": told.shape[0], "aria-rowcount": told.shape[1] });
    place(grid, told.window);
    const byPlace = (parent) => new Map([...parent.children].map((node) => [node.at, node]));
    const [lines, height] = [byPlace(grid), told.rect[3] / told.rows.length];
    grid.cursor = null;
    arrange(grid, told.rows.map((keys, down) => {
      const row = told.first[1] + down;
      const line = lines.get(row) ?? make("row", { at: row });
      const cells = byPlace(line);
      set(line, { "aria-rowindex": row + 1 });
      place(line, [told.rect[0], told.rect[1] + down * height, told.rect[2], height], told.window);
      arrange(line, keys.map((key, across) => {
        const column = told.first[0] + across;
        const cell = cells.get(column) ?? make("gridcell", { at: column, square: [column, row] });
        const facts = { square: told.names[key], row: row + 1, column: column + 1 };
        const isCursor = told.cursor?.[0] === column && told.cursor[1] === row;
        const name = told.pattern.replace(/\{(\w+)\}/g, (_, fact) => facts[fact]);
        set(cell, { "aria-label": name, "aria-colindex": column + 1, tabindex: isCursor ? 0 : -1 });
        if (isCursor) grid.cursor = cell;
        return cell;
      }));
      return line;
    }));
  }

  // The page's focus follows the game's. Where the game has none, it rests on the board or the title.
  function follow(isNewScreen) {
    const [before, lost] = [followed, !root.contains(document.activeElement)];
    followed = [...nodes.values()].find((node) => node.element.focused) ?? grid?.cursor ?? null;
    if (followed === before && !isNewScreen && !lost) return;
    if (document.hasFocus() && !document.getElementById("trouble")) {
      overlay.isFollowing = true;
      (followed ?? grid ?? nodes.get("title"))?.focus({ preventScroll: true });
      overlay.isFollowing = false;
    }
  }

  const targetOf = (node) => node.square ?? (isControl(node) ? node.element.id : null);
  root.addEventListener("focusin", ({ target }) => overlay.isFollowing || (targetOf(target) && overlay.onFocus(targetOf(target))));

  const overlay = {
    root,
    isFollowing: false,
    onActivate() {},
    onFocus() {},
    activate: (node) => targetOf(node) && overlay.onActivate(targetOf(node)),
    elements: () => [...nodes.values()].map((node) => node.element),
    // `order` lists every element's id. `squares` is null without a board, and true while it stays the same.
    show(changed, order, squares, isNewScreen, isDialog) {
      if (isNewScreen) for (const known of [nodes, wrappers]) known.clear();
      if (!squares) grid = null;
      changed.forEach(showElement);
      if (squares?.rows) showGrid(squares);
      for (const id of nodes.keys()) if (!order.includes(id)) nodes.delete(id);
      const shown = [...grouped(order.map((id) => nodes.get(id))), ...(grid ? [grid] : [])];
      arrange(root, isDialog ? [wrap("dialog", nodes.get("title").element.name, shown)] : shown);
      follow(isNewScreen);
    },
  };
  return overlay;
})();
