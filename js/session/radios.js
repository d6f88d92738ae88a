// The choice of who plays, and of the computer's level.

import * as words from "#words/controls";
import { updateInAddress } from "../browser/address.js";
import { dialog } from "../ui/dialogs.js";
import { find, findAll, write } from "../ui/dom.js";
import { sentences } from "../ui/intl.js";

/** @type {(store: Store, switchTo: (name: string) => unknown) => void} */
export function runRadios(store, switchTo) {
  /** @type {HTMLInputElement[]} */
  const radios = findAll(':is(#modes, #levels) [type="radio"]');
  for (const radio of radios) {
    radio.onchange = () => {
      if (radio.name === "mode") return switchTo(radio.value);
      store.choose({ level: radio.value });
      return updateInAddress("level", radio.value);
    };
  }
  // Name plates come and go with the seats.
  find("#table").addEventListener("click", ({ target }) => {
    if (!(/** @type {Element} */ (target).closest('[data-action="levels"]'))) return;
    dialog("levels").showModal();
    find("#levels :checked").focus();
  });
  store.watch(["mode", "settings", "overrides"], ({ mode, settings, overrides }) => {
    const [name, { level }] = [mode?.name ?? settings.mode, settings];
    for (const radio of radios) radio.checked = [name, level].includes(radio.value);
    const note = words.levelNotes[/** @type {"easy"} */ (level)];
    write(find("#level-note"), sentences(note, overrides.levelNote ?? words.sameOdds));
  });
}
