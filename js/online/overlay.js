// The panel that covers the table. It is rebuilt only when what it shows has changed.
import { html, set } from "../ui/dom.js";

/** @param {Table} table */
export function createOverlay({ root }) {
  const cover = root.appendChild(html("div", { class: "cover online", hidden: true }));
  let covering = "";

  /** @type {(key: string, ...panel: Node[]) => void} */
  function show(key, ...panel) {
    covering = key;
    cover.replaceChildren(...panel);
    cover.hidden = !key;
    set(root, { "data-covered": Boolean(key) });
  }

  /** @returns {[HTMLInputElement | null, HTMLDetailsElement | null]} */
  const inUse = () => [cover.querySelector("input[dir=auto]"), cover.querySelector("details")];

  return {
    uncover: () => covering && show(""),

    /** @type {(key: string, build: () => HTMLElement) => void} */
    cover(key, build) {
      if (key === covering) return;
      const [typed, unfolded] = inUse();
      const typing = typed && typed === document.activeElement;
      show(key, build());
      // What another player does must not undo what this one is in the middle of.
      const [field, details] = inUse();
      if (field && typed) field.value = typed.value;
      if (details && unfolded) details.open = unfolded.open;
      if (typing) field?.focus();
    },

    close() {
      show("");
      cover.remove();
    },
  };
}
