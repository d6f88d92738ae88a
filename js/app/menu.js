// The settings in the menus, those that a mode brings later included.
import { soundSetting } from "../browser/sound.js";
import { findAll } from "../ui/dom.js";

/** @param {Parts} parts */
export function runMenu({ store }) {
  /** @param {HTMLElement} input */
  const settingOf = ({ dataset: { setting } }) =>
    /** @type {keyof Settings} */ (setting === "sound" ? soundSetting(store.state) : setting);

  // A dialog that opens makes the table away.
  store.watch(["settings", "overrides", "away"], (state) => {
    for (const input of /** @type {HTMLInputElement[]} */ (findAll("[data-setting]"))) {
      const setting = settingOf(input);
      const [now, isSwitch] = [state.settings[setting], input.type === "checkbox"];
      if (isSwitch) input.checked = now === true;
      else input.value = String(now);
      input.onchange = () => {
        const value = typeof now === "number" ? Number(input.value) : input.value;
        store.choose({ [setting]: isSwitch ? input.checked : value });
      };
    }
  });
}
