// The settings in the menus, and the rules in force.
import { soundSetting } from "../browser/sound.js";
import { controlWords as words } from "../ui/control-words.js";
import { find, findAll, html, write } from "../ui/dom.js";
import { gameTitle, rulesInForce } from "../ui/game-words.js";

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
  store.watch(["away", "update", "overrides"], drawRules);
}

/** @param {State} state Only a dialog shows them, so they cost nothing during play. */
function drawRules({ away, update, overrides }) {
  if (!away || !update) return;
  const { rules } = update.view;
  write(find("#rules-title"), words.howToPlay(overrides.title ?? gameTitle(rules)));
  const lines = rulesInForce(rules, overrides.rule);
  find("#rules-in-force").replaceChildren(...lines.map((line) => html("li", {}, line)));
}
