// A real text area to paste into: a prompt has one line, and would lose a position's line breaks.
window.minesweeperPasting = (() => {
  "use strict";
  const make = (tag, properties, parent) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  make("style", {
    textContent: `
      #pasting { box-sizing: border-box; width: min(100% - 24px, 440px); max-width: none; margin: 24px auto auto; padding: 18px;
        border: 2px solid #ff66b0; border-radius: 14px; background: #1d1540; color: #f6f2ff; font: 600 17px system-ui, sans-serif; }
      #pasting::backdrop { background: #0009; }
      #pasting textarea { box-sizing: border-box; width: 100%; margin: 12px 0; padding: 8px; border-radius: 8px; resize: none;
        font: 16px monospace; white-space: pre; user-select: text; -webkit-user-select: text; -webkit-touch-callout: default; }
      #pasting div { display: flex; gap: 8px; }
      #pasting button { flex: 1; min-height: 48px; border: 0; border-radius: 10px; font: inherit; background: #43378a; color: inherit; }
      #pasting button[value=open] { background: #ff66b0; color: #1c0312; }`,
  }, document.head);

  const find = () => document.getElementById("pasting");

  return {
    isOpen: () => Boolean(find()),
    close: () => find()?.close(),
    ask(question, onText) {
      if (find()) return;
      const dialog = make("dialog", { id: "pasting" }, document.body);
      const form = make("form", { method: "dialog" }, dialog);
      const label = make("label", { textContent: question }, form);
      const area = make("textarea", { rows: 6, autofocus: true, spellcheck: false, autocapitalize: "off" }, label);
      const buttons = make("div", {}, form);
      for (const value of ["cancel", "open"]) make("button", { value, textContent: minesweeperLanguage.text(value) }, buttons);
      dialog.addEventListener("close", () => {
        dialog.remove();
        if (dialog.returnValue === "open" && area.value.trim()) onText(area.value);
      });
      dialog.showModal();
    },
  };
})();
