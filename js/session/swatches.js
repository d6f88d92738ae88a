// The felt and the card back: their swatches in the menu, and the page in the chosen ones.
import * as words from "#words/menu";
import { find, html, set } from "../ui/dom.js";
import { BACKS, FELTS } from "../ui/looks.js";

/** @param {Store} store */
export function runSwatches(store) {
  offer(store, "felt", FELTS);
  offer(store, "back", BACKS);
}

/** @type {(store: Store, look: "felt" | "back", names: string[]) => void} */
function offer(store, look, names) {
  const inputs = names.map((name) => {
    const colour = words.colours[/** @type {"red"} */ (name)];
    const attributes = { type: "radio", name: look, value: name, "aria-label": colour };
    const input = html("input", attributes);
    input.onchange = () => store.choose({ [look]: name });
    find(`#${look}s`).append(html("label", {}, input, html("span", { [`data-${look}`]: name })));
    return input;
  });
  store.watch(["settings"], ({ settings }) => {
    const chosen = names.includes(settings[look]) ? settings[look] : names[0];
    set(document.documentElement, { [`data-${look}`]: chosen });
    for (const input of inputs) input.checked = input.value === chosen;
  });
}
