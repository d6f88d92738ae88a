// The buttons round the table, and the menu.
import site from "#site";
import { linkTo, updateInAddress } from "../host/address.js";
import { snippet } from "../host/embed.js";
import { randomHex } from "../host/storage.js";
import { isLive } from "../link/progress.js";
import { ask, closeDialogs, offerText } from "../ui/dialogs.js";
import { action, find, findAll, html, set, write } from "../ui/dom.js";
import { createSheet } from "../ui/sheet.js";
import { variantName } from "../ui/story.js";
import { controlWords, rulesInForce } from "../ui/words.js";

/** @typedef {import("../types/link").Update} Update */

/**
 * @param {object} parts
 * @param {import("./session.js").Session} parts.session
 * @param {import("../host/settings.js").Settings} parts.settings
 * @param {import("../link/engine.js").Engine} parts.engine
 * @param {import("./autoplay.js").Autoplay} parts.autoplay
 * @param {() => void} parts.focusTable
 * @param {() => void} parts.onNewRound
 */
export function createControls({ session, settings, engine, autoplay, focusTable, onNewRound }) {
  const { values } = settings;
  /** @type {Update | undefined} */
  let latest;
  /** @type {ReturnType<typeof createSheet> | undefined} */
  let openSheet;
  let describedGame = "";
  let focusWhenDealt = false;

  /** @type {(name: string, handler: () => unknown) => void} */
  const on = (name, handler) => action(name).addEventListener("click", handler);

  /** @param {() => Promise<unknown>} start */
  async function andPlay(start) {
    focusWhenDealt = true;
    if ((await start()) === false) focusWhenDealt = false;
  }

  function chooseGame() {
    closeDialogs();
    engine.start();
    openSheet ??= createSheet({
      estimate: ({ rules, learn }) => engine.call({ op: "estimate", rules, learn }),
      onDeal: (setup) =>
        andPlay(async () => (await session.startGame(setup)) && (closeDialogs() ?? true)),
    });
    openSheet(session.currentSetup());
  }

  const newRound = () =>
    andPlay(async () => (await session.newRound(true)) && (onNewRound() ?? true));
  const finish = () => session.link?.send({ type: "finish" }, performance.now());

  /** @param {Record<string, string | undefined>} more */
  const linkToThisGame = (more) =>
    linkTo(session.currentSetup().rules, { learn: values.learn ? "1" : "", ...more });

  on("new-round", newRound);
  on("again", newRound);
  on("new-game", () => (session.online ? session.online.showRoom() : chooseGame()));
  on("choose-game", chooseGame);
  on("replay", () => andPlay(() => session.replay(latest?.replays?.same ?? {})));
  on("swap", () => andPlay(() => session.replay(latest?.replays?.swapped ?? {})));
  on("share-deal", () =>
    offerText(controlWords.shareDeal, linkToThisGame({ ...latest?.replays?.same })),
  );
  on("skip", finish);
  on("finish", async () => {
    closeDialogs();
    if (await ask(controlWords.finish)) finish();
  });
  on("autoplay", () => autoplay.turn(!autoplay.on));
  on("pause", () => session.link?.pause(!latest?.paused));
  on("resume", () => {
    session.link?.pause(false);
    requestAnimationFrame(focusTable);
  });
  on("retry", () => engine.start());
  on("sound", () => settings.change({ [soundSetting()]: !values[soundSetting()] }));
  on("embed", () => {
    const mode = values.mode === "online" ? "computer" : values.mode;
    const level = mode === "computer" ? values.level : "";
    const link = linkToThisGame({ embed: "1", mode, level, slot: randomHex(4) });
    offerText(controlWords.embed, snippet(link));
  });

  const soundSetting = () => (values.learn ? "learnSound" : "sound");
  /** @param {HTMLElement} control */
  const settingOf = ({ dataset: { setting } }) =>
    /** @type {"keys"} */ (setting === "sound" ? soundSetting() : setting);

  /** @type {HTMLInputElement[]} */
  const settingControls = findAll("[data-setting]");
  for (const control of settingControls) {
    control.onchange = () => {
      const value = control.type === "checkbox" ? control.checked : Number(control.value);
      settings.change(Object.fromEntries([[settingOf(control), value]]));
      if (control.dataset.setting === "slapTime") session.retime();
    };
  }

  /** @type {HTMLInputElement[]} */
  const radios = findAll('.app [type="radio"]');
  for (const radio of radios) {
    radio.onchange = () => {
      if (radio.name === "mode") return session.switchTo(radio.value);
      settings.change({ level: radio.value });
      updateInAddress("level", radio.value);
      return session.retime();
    };
  }

  if (site.roomsUrl) {
    for (const part of findAll("[data-online]")) part.hidden = false;
  }

  function draw() {
    const view = latest?.view;
    const slapping = Boolean(view && view.rules.slap !== "none");
    const playing = Boolean(view && !view.result);
    for (const radio of radios) radio.checked = [values.mode, values.level].includes(radio.value);
    for (const control of settingControls) {
      if (control.type === "checkbox") control.checked = values[settingOf(control)];
      else control.value = String(values[settingOf(control)]);
    }
    const loud = values[soundSetting()];
    set(action("sound"), { "aria-pressed": String(loud) });
    set(find("use", action("sound")), { href: loud ? "#i-sound" : "#i-mute" });

    set(action("new-game"), { disabled: values.learn }); // That is for the grown-up's menu.
    find("#levels").hidden = values.mode !== "computer";
    const odds = slapping ? controlWords.changesOdds : controlWords.sameOdds;
    write(find("#level-note"), `${controlWords.levels[values.level]} ${odds}`);

    const skippable = Boolean(view?.only_computers && view.can_finish);
    action("skip").hidden = !skippable;
    action("new-round").hidden = !view || skippable;
    action("finish").hidden = !view?.can_finish || Boolean(latest?.room);
    action("pause").hidden = !slapping || !playing || skippable;
    set(action("pause"), { "aria-disabled": !(view && isLive(view)) && "true" });
    const auto = action("autoplay");
    auto.hidden = slapping || !playing || skippable || values.learn;
    set(auto, { "aria-pressed": String(autoplay.on) });
    set(find("use", auto), { href: autoplay.on ? "#i-pause" : "#i-play" });
    write(find(".label", auto), latest?.room ? controlWords.flipForMe : controlWords.autoplay);

    if (view && describedGame !== view.id + view.preset) {
      describedGame = view.id + view.preset;
      write(find("#rules-title"), controlWords.howToPlay(variantName(view)));
      const lines = rulesInForce(view.rules, view.learn);
      find("#rules-in-force").replaceChildren(...lines.map((line) => html("li", {}, line)));
    }
  }

  return {
    draw,
    newRound,
    chooseGame,

    /** @param {Update | undefined} update */
    follow(update) {
      latest = update;
      draw();
      if (!update?.dealt || !focusWhenDealt) return;
      focusWhenDealt = false;
      requestAnimationFrame(focusTable);
    },
  };
}
