// What the player has chosen, remembered between visits.
import catalog from "#catalog";
import { rulesOf } from "../engine/options.js";
import { parseObject, settingsKey } from "./storage.js";

const VERSION = 1;

export const MODES = ["computer", "same-device", "online"];
export const SEATINGS = ["side", "facing"];

export const CARD_FACES = ["both", "dots", "numerals"];

export const DEFAULT_SETTINGS = {
  mode: "computer",
  learn: false,
  // The tables that Leave Learn and Kids go back to.
  modeBeforeLearn: "computer",
  learnMode: "computer",
  level: "medium",
  sound: false,
  learnSound: true,
  keys: true,
  stopAtWars: false,
  askMore: false,
  countCards: true,
  cardFaces: "both",
  askedToKeep: false,
  reactions: true,
  speed: 1,
  slapTime: 1,
  seating: "side",
  // Empty, or one that this release does not have, follows the browser.
  language: "",
  /** @type {string[]} The languages in which a grown-up has been told that there is no voice. */
  toldOfNoVoice: [],
  // A look that is empty, or that this release does not have, is drawn as the default.
  felt: "",
  back: "",
  /** @type {string[]} */
  faces: [],
  rules: catalog.defaults,
  /** @type {string[]} */
  names: [],
};

/** @param {unknown} name */
const isName = (name) => typeof name === "string" && name.length <= catalog.max_name_length;
/** @param {unknown} names */
const areNames = (names) => Array.isArray(names) && names.every(isName);

/** @type {Record<string, (value: any) => boolean>} Any other setting is true or false. */
const CHECKS = {
  mode: (mode) => MODES.includes(mode),
  modeBeforeLearn: (mode) => MODES.includes(mode),
  learnMode: (mode) => MODES.includes(mode),
  cardFaces: (faces) => CARD_FACES.includes(faces),
  level: (level) => catalog.levels.includes(level),
  speed: (speed) => [0, 0.6, 1, 2].includes(speed),
  slapTime: (times) => catalog.slap_times.includes(times),
  seating: (seating) => SEATINGS.includes(seating),
  rules: () => true, // `rulesOf` checks each option alone.
  language: isName,
  toldOfNoVoice: areNames,
  felt: isName,
  back: isName,
  faces: areNames,
  names: areNames,
};

/** @param {Parts} parts */
export function keepSettings({ store, storage, query: { slot } }) {
  const key = settingsKey(slot);
  const stored = () => parseObject(storage.get(key)) ?? {};
  const valid = Object.entries(stored()).filter(
    ([name, value]) =>
      name in DEFAULT_SETTINGS && (CHECKS[name]?.(value) ?? typeof value === "boolean"),
  );
  store.choose({ ...Object.fromEntries(valid), rules: rulesOf(stored().rules) });

  store.watch(["settings"], ({ settings }, before) => {
    const changes = Object.entries(settings).filter(
      ([name, value]) => value !== before.settings[/** @type {keyof Settings} */ (name)],
    );
    // Merged into what is stored now, which another tab or a newer version may have added to.
    const merged = { version: VERSION, ...stored(), ...Object.fromEntries(changes) };
    if (changes.length) storage.set(key, JSON.stringify(merged));
  });
}
