// The words of the controls, questions and notices round the table.
import { counted, listed } from "./words.js";

export const controlWords = {
  /** @param {string} variant */
  howToPlay: (variant) => `How to play: ${variant}`,
  /** @type {Record<string, string>} */
  levels: { easy: "Relaxed.", medium: "Steady.", hard: "Fast." },
  sameOdds: "The odds are the same.",
  autoplay: "Autoplay",
  close: "Close",
  newRound: { title: "Start a new round?", text: "This game will be lost.", yes: "New round" },
  replace: {
    title: "Replace your game?",
    text: "You have a game in progress, and it will be lost.",
    yes: "Start the new game",
  },
  replaceLearn: {
    title: "Replace the Learn game?",
    text: "Only the half-played Learn game will be lost.",
    yes: "Start the new game",
  },
  finish: {
    title: "Finish the game?",
    text: "The rest of this deal is played out at once, and you see who wins.",
    yes: "Finish the game",
  },
  shareDeal: {
    title: "Share this deal",
    label: "This link deals the same cards, with these rules.",
  },
  leave: {
    title: "Leave the table?",
    text: "This browser is not letting War save, so this game will be lost.",
    yes: "Leave",
  },
  /** @param {string} name */
  colour: (name) => name[0].toUpperCase() + name.slice(1),
  copied: "Copied.",
  copyYourself: "Selected. Copy it with your keyboard or menu.",
};

export const noticeWords = {
  /** @type {Record<Cause, string>} */
  failure: {
    download: "Part of the game did not download. Check your connection.",
    "wrong-file": "The server sent the wrong file for part of the game.",
    stalled: "The download has stopped. Check your connection.",
    "no-wasm": "War needs WebAssembly, and it is switched off in this browser.",
    "wasm-blocked": "War needs WebAssembly, and this site’s security policy blocks it.",
    "too-old":
      "This browser cannot run the game. It needs Safari 16.4, Chrome 112, Firefox 114 or newer.",
    crashed:
      "The game’s engine stopped, and the last thing asked of it was not done. Your saved game is safe.",
  },
  /** @type {Record<string, string>} */
  saves: {
    "damaged-save": "Your saved game was damaged. It has been set aside, and here is a new one.",
    "newer-save":
      "Your saved game is from a newer version of War, and is untouched. This game will not be saved.",
  },
  noStorage: "This browser is not letting War save. You can play, but a reload starts again.",
  noOnline: "This site has no online rooms. You can play on this device.",
  coming: "That part of the game is on its way…",
  notLoaded: "That part of the game did not download. Check your connection.",
  notStarted: "That part of the game could not start.",
  reload: "Reload",
  unreachable: "The site still does not answer.",
  offlineReady: "Ready to play offline.",
  update: "A new version of War is ready.",
  updateNow: "Update",
  othersOpen: "To update, first close War’s other tabs.",
  /** @param {string} why */
  badAddress: (why) => `This link has a problem. ${why}`,
  /** @param {BadValue} fault */
  badValue({ name, value, allowed, limit }) {
    if (limit) return `${name} is longer than the limit of ${counted(limit, "character")}.`;
    const { min, max } = /** @type {{min?: number, max?: number}} */ (allowed);
    const values = Array.isArray(allowed) ? listed(allowed, "or") : `from ${min} to ${max}`;
    const shown = value.length > 40 ? `${value.slice(0, 40)}…` : value;
    return `${name} must be ${values}, not “${shown}”.`;
  },
};
