// Where the online panels and requests go. Each is rebuilt only when what it shows has changed.
import { find, html, set } from "../ui/dom.js";

/** @param {Table} table */
export function createOverlay({ root }) {
  const cover = root.appendChild(html("div", { class: "cover online", hidden: true }));
  const requests = find("#notices").appendChild(html("div", { class: "requests" }));
  let covering = "";
  let requested = "";

  /** @type {(key: string, covered?: string, ...panel: Node[]) => void} */
  function show(key, covered, ...panel) {
    covering = key;
    cover.replaceChildren(...panel);
    cover.hidden = !covered;
    set(root, { "data-covered": covered });
  }

  return {
    uncover: () => show(""),

    /**
     * @param {string} key
     * @param {(typedName?: string) => HTMLElement} build
     * @param {boolean} seated Otherwise the table beneath is not this room's, and is hidden.
     */
    cover(key, build, seated = false) {
      if (key === covering) return;
      /** @type {HTMLInputElement | null} */
      const typing = cover.querySelector("input[dir]");
      show(key, seated ? "seated" : "outside", build(typing?.value));
    },

    /** @type {(key: string, build: () => HTMLElement[]) => void} */
    requests(key, build) {
      if (key !== requested) requests.replaceChildren(...build());
      requested = key;
    },

    close() {
      show("");
      cover.remove();
      requests.remove();
    },
  };
}
