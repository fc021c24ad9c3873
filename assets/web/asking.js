// Real fields to paste and type into. A canvas brings up no keyboard, and a prompt would lose line breaks.
window.minesweeperAsking = (() => {
  "use strict";
  const make = (tag, properties, parent) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  make("style", {
    textContent: `
      #asking { box-sizing: border-box; width: min(100% - 24px, 440px); max-width: none; margin: 24px auto auto; padding: 18px;
        border: 2px solid #ff66b0; border-radius: 14px; background: #1d1540; color: #f6f2ff; font: 600 17px system-ui, sans-serif; }
      #asking::backdrop { background: #0009; }
      #asking textarea, #asking input { box-sizing: border-box; width: 100%; margin: 12px 0; padding: 8px; border-radius: 8px; resize: none;
        font: 16px monospace; white-space: pre; user-select: text; -webkit-user-select: text; -webkit-touch-callout: default; }
      #asking div { display: flex; gap: 8px; }
      #asking button { flex: 1; min-height: 48px; border: 0; border-radius: 10px; font: inherit; background: #43378a; color: inherit; }
      #asking .paste { width: 100%; }
      #asking p { margin: 10px 0; font-size: 14px; }
      #asking button[value=accept], #asking .paste { background: #ff66b0; color: #1c0312; }`,
  }, document.head);

  const find = () => document.getElementById("asking");

  function ask(question, tag, properties, accept, onText) {
    if (find()) return;
    const dialog = make("dialog", { id: "asking" }, document.body);
    const form = make("form", { method: "dialog" }, dialog);
    const label = make("label", { textContent: question }, form);
    const field = make(tag, { autofocus: true, spellcheck: false, ...properties }, label);
    const buttons = make("div", {}, form);
    make("button", { type: "button", textContent: minesweeperLanguage.text("cancel"), onclick: () => dialog.close() }, buttons);
    make("button", { value: "accept", textContent: minesweeperLanguage.text(accept) }, buttons);
    dialog.addEventListener("close", () => {
      dialog.remove();
      if (dialog.returnValue === "accept") onText(field.value);
    });
    dialog.showModal();
    return dialog;
  }

  // An iPhone pastes no picture into a text area, and lets the clipboard be read only within the press itself.
  function addPasteButton(dialog, onText, onPicture) {
    const button = make("button", { type: "button", className: "paste", textContent: minesweeperLanguage.text("paste") }, dialog);
    dialog.prepend(button);
    button.onclick = async () => {
      try {
        const [item] = await navigator.clipboard.read();
        const text = item.types.includes("text/plain") ? await (await item.getType("text/plain")).text() : "";
        const type = item.types.find((each) => each.startsWith("image/"));
        if (type && !text.includes("\n")) onPicture(new File([await item.getType(type)], ""));
        else if (text) onText(text);
        else throw new Error("nothing to paste");
        dialog.close();
      } catch {
        dialog.querySelector("[role=alert]").textContent = minesweeperLanguage.text("unpasted");
      }
    };
    button.after(make("p", { role: "alert" }, dialog));
  }

  function forText(question, onText, onPicture) {
    const dialog = ask(question, "textarea", { rows: 6, autocapitalize: "off" }, "open", onText);
    if (!dialog || !navigator.clipboard?.read) return;
    addPasteButton(dialog, onText, onPicture);
    if (matchMedia("(pointer: coarse)").matches) dialog.querySelector(".paste").focus(); // so that no keyboard comes up
  }

  return {
    isOpen: () => Boolean(find()),
    close: () => find()?.close(),
    forText,
    forLine: (question, value, maxLength, onText) => ask(question, "input", { value, maxLength }, "ok", onText),
  };
})();
