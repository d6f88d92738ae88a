// The buttons round the table, and the settings.
import { soundSetting } from "../browser/sound.js";
import { closeDialogs, confirm } from "../ui/dialogs.js";
import { action, find, findAll, html, onClick, set, write } from "../ui/dom.js";
import { presetTitle, rulesInForce, controlWords as words } from "../ui/words.js";

/** @param {Parts} parts */
export function runControls({ store, table }) {
  const finish = () => store.state.link?.send({ type: "finish" });
  onClick("skip", finish);
  onClick("finish", async () => {
    closeDialogs();
    if (await confirm(words.finish)) finish();
  });
  onClick("autoplay", () => store.set({ autoplay: !store.state.autoplay }));
  onClick("sound", () => {
    const setting = soundSetting(store.state);
    store.choose({ [setting]: !store.state.settings[setting] });
  });

  /** @type {HTMLInputElement[]} */
  const inputs = findAll("[data-setting]");
  /** @param {HTMLElement} input */
  const settingOf = ({ dataset: { setting } }) =>
    /** @type {keyof Settings} */ (setting === "sound" ? soundSetting(store.state) : setting);
  for (const input of inputs) {
    input.onchange = () => {
      const value = input.type === "checkbox" ? input.checked : Number(input.value);
      store.choose({ [settingOf(input)]: value });
    };
  }

  store.watch(["settings", "overrides"], (state) => {
    for (const input of inputs) {
      const value = state.settings[settingOf(input)];
      if (input.type === "checkbox") input.checked = value === true;
      else input.value = String(value);
    }
    drawToggle("sound", state.settings[soundSetting(state)], "sound", "mute");
  });
  store.watch(["update", "autoplay", "overrides"], drawButtons);
  store.watch(["away", "update", "overrides"], drawRules);
  store.watch(["update"], ({ update }) => {
    // Not when a host page has dealt while its reader is elsewhere.
    if (update?.dealt && document.hasFocus()) requestAnimationFrame(table.focus);
  });
}

/** @type {(name: string, on: boolean, iconOn: string, iconOff: string) => void} */
function drawToggle(name, on, iconOn, iconOff) {
  set(action(name), { "aria-pressed": String(on) });
  set(find("use", action(name)), { href: `#i-${on ? iconOn : iconOff}` });
}

/** @param {State} state */
function drawButtons({ can, autoplay, overrides }) {
  action("skip").hidden = !can.skip;
  action("new-round").hidden = !can.newRound;
  action("finish").hidden = !can.finish;
  action("autoplay").hidden = !can.autoplay;
  set(action("new-game"), { disabled: overrides.openGame === null });
  drawToggle("autoplay", autoplay, "pause", "play");
  write(find(".label", action("autoplay")), overrides.autoplayLabel ?? words.autoplay);
}

/** @param {State} state Only a dialog shows them, so they cost nothing during play. */
function drawRules({ away, update, overrides }) {
  if (!away || !update) return;
  const { rules, preset } = update.view;
  write(find("#rules-title"), words.howToPlay(overrides.title ?? presetTitle(preset)));
  const lines = rulesInForce(rules, overrides.rule);
  find("#rules-in-force").replaceChildren(...lines.map((line) => html("li", {}, line)));
}
