// The choice of who plays, and of the computer's level.
import { updateInAddress } from "../browser/address.js";
import { find, findAll, write } from "../ui/dom.js";
import { controlWords as words } from "../ui/words.js";

/** @type {(store: Store, switchTo: (name: string) => unknown) => void} */
export function runRadios(store, switchTo) {
  /** @type {HTMLInputElement[]} */
  const radios = findAll('.app [type="radio"]');
  for (const radio of radios) {
    radio.onchange = () => {
      if (radio.name === "mode") return switchTo(radio.value);
      store.choose({ level: radio.value });
      return updateInAddress("level", radio.value);
    };
  }
  store.watch(["mode", "settings", "overrides"], ({ mode, settings, overrides }) => {
    const [name, { level }] = [mode?.name ?? settings.mode, settings];
    for (const radio of radios) radio.checked = [name, level].includes(radio.value);
    find("#levels").hidden = name !== "computer";
    write(find("#level-note"), `${words.levels[level]} ${overrides.levelNote ?? words.sameOdds}`);
  });
}
