// The settings in the menus.
import { soundSetting } from "../browser/sound.js";
import { findAll } from "../ui/dom.js";

/** @param {Parts} parts */
export function runMenu({ store }) {
  /** @type {HTMLInputElement[]} */
  const inputs = findAll("[data-setting]");
  /** @param {HTMLElement} input */
  const settingOf = ({ dataset: { setting } }) =>
    /** @type {keyof Settings} */ (setting === "sound" ? soundSetting(store.state) : setting);
  for (const input of inputs) {
    input.onchange = () => {
      const setting = settingOf(input);
      const isNumber = typeof store.state.settings[setting] === "number";
      const value = isNumber ? Number(input.value) : input.value;
      store.choose({ [setting]: input.type === "checkbox" ? input.checked : value });
    };
  }

  store.watch(["settings", "overrides"], (state) => {
    for (const input of inputs) {
      const value = state.settings[settingOf(input)];
      if (input.type === "checkbox") input.checked = value === true;
      else input.value = String(value);
    }
  });
}
