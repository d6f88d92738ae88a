// The buttons round the table.

import * as ask from "#words/ask";
import * as words from "#words/controls";
import { soundSetting } from "../browser/sound.js";
import { closeDialogs, confirm, dialog } from "../ui/dialogs.js";
import { action, find, onClick, set, write } from "../ui/dom.js";
import { focusTable } from "../ui/focus.js";

/** @param {Parts} parts */
export function runControls({ store }) {
  const finish = () => store.state.link?.send({ type: "finish" });
  onClick("skip", finish);
  onClick("finish", async () => {
    closeDialogs();
    if (await confirm(ask.finish)) finish();
  });
  onClick("autoplay", () => store.set({ autoplay: !store.state.autoplay }));
  onClick("facing-menu", () => dialog("menu").showModal());
  onClick("side-by-side", () => store.choose({ seating: "side" }));
  onClick("sound", () => {
    const setting = soundSetting(store.state);
    store.choose({ [setting]: !store.state.settings[setting] });
  });

  store.watch(["settings", "overrides"], (state) => {
    drawToggle("sound", state.settings[soundSetting(state)], "sound", "mute");
  });
  store.watch(["update", "shown", "autoplay", "overrides"], drawButtons);
  store.watch(["update"], ({ update }) => {
    // Not when a host page has dealt while its reader is elsewhere.
    if (update?.dealt && document.hasFocus()) requestAnimationFrame(focusTable);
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
  set(action("new-game"), { disabled: overrides.noNewGame });
  set(action("choose-game"), { hidden: overrides.noNewGame });
  drawToggle("autoplay", autoplay, "pause", "play");
  write(find(".label", action("autoplay")), overrides.autoplayLabel ?? words.autoplay);
}
