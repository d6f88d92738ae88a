// Where the online panels and requests go. Each is rebuilt only when what it shows has changed.
import { find, html, set } from "../ui/dom.js";

/** @param {Table} table */
export function createOverlay({ root, focus }) {
  const cover = find(".felt").appendChild(html("div", { class: "cover online", hidden: true }));
  const requests = find("#notices").appendChild(html("div", { class: "requests" }));
  let covering = "";
  let requested = "";

  function uncover() {
    const hadFocus = cover.contains(document.activeElement);
    covering = "";
    cover.hidden = true;
    cover.replaceChildren();
    set(root, { "data-covered": false });
    if (hadFocus) focus();
  }

  return {
    uncover,

    /**
     * @param {string} key
     * @param {(typedName?: string) => HTMLElement} build
     * @param {boolean} seated Otherwise the table beneath is not this room's, and is hidden.
     */
    cover(key, build, seated = false) {
      if (key === covering) return;
      const hadFocus = cover.contains(document.activeElement);
      /** @type {HTMLInputElement | null} */
      const typing = cover.querySelector("input[dir]");
      covering = key;
      cover.replaceChildren(build(typing?.value));
      cover.hidden = false;
      set(root, { "data-covered": seated ? "seated" : "outside" });
      if (hadFocus) find("h2", cover).focus();
    },

    /** @type {(key: string, build: () => HTMLElement[]) => void} */
    requests(key, build) {
      if (key !== requested) requests.replaceChildren(...build());
      requested = key;
    },

    close() {
      uncover();
      cover.remove();
      requests.remove();
    },
  };
}
