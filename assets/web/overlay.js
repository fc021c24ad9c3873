// A real, invisible element over everything that the game draws. Screen readers and voice control use them.
// They take no pointer events, so a finger or a mouse reaches the canvas as if they were not there.
window.minesweeperOverlay = (() => {
  "use strict";
  const canvas = document.getElementById("canvas");
  const root = document.body.appendChild(Object.assign(document.createElement("main"), { id: "overlay" }));
  const nodes = new Map();

  function make(id) {
    const node = document.createElement("div");
    node.dataset.id = id;
    node.addEventListener("click", () => overlay.onActivate(id));
    nodes.set(id, node);
    return node;
  }

  function update(element) {
    const node = nodes.get(element.id) ?? make(element.id);
    const [left, top, width, height] = element.rect.map((side, index) => `${100 * side / (index % 2 ? canvas.height : canvas.width)}%`);
    Object.assign(node.style, { left, top, width, height });
    node.setAttribute("role", element.role);
    node.textContent = [element.name, element.value].filter(Boolean).join(", ");
    node.element = element;
  }

  const overlay = {
    onActivate() {},
    elements: () => [...nodes.values()].map((node) => node.element),
    // `order` lists every id, and is null while that list stays the same.
    show(changed, order) {
      changed.forEach(update);
      if (!order) return;
      for (const id of nodes.keys()) if (!order.includes(id)) nodes.get(id).remove(), nodes.delete(id);
      order.forEach((id, index) => root.children[index] === nodes.get(id) || root.insertBefore(nodes.get(id), root.children[index]));
    },
  };
  return overlay;
})();
