// What the player has chosen, remembered between visits.
import catalog from "#catalog";
import { areRules } from "./options.js";
import { parseObject } from "./storage.js";

const VERSION = 1;

export const MODES = ["computer", "same-device", "online"];

const DEFAULTS = {
  mode: "computer",
  learn: false,
  level: "medium",
  sound: false,
  learnSound: true,
  keys: true,
  stopAtWars: false,
  askMore: false,
  countCards: true,
  speed: 1,
  slapTime: 1,
  rules: catalog.defaults,
  /** @type {string[]} */
  names: [],
};

/** @typedef {typeof DEFAULTS} Values */

/** @type {Record<string, (value: any) => boolean>} Any other setting is true or false. */
const CHECKS = {
  mode: (mode) => MODES.includes(mode),
  level: (level) => catalog.levels.includes(level),
  speed: (speed) => [0, 0.6, 1, 2].includes(speed),
  slapTime: (times) => catalog.slap_times.includes(times),
  rules: areRules,
  names: (names) =>
    Array.isArray(names) &&
    names.every((name) => typeof name === "string" && name.length <= catalog.max_name_length),
};

/** @type {(storage: import("./storage.js").Store, slot: string) => Settings} */
export function createSettings(storage, slot) {
  const key = slot ? `war:settings@${slot}` : "war:settings";
  /** @type {(() => void)[]} */
  const listeners = [];
  const stored = () => parseObject(storage.get(key)) ?? {};
  const valid = Object.entries(stored()).filter(
    ([name, value]) => name in DEFAULTS && (CHECKS[name]?.(value) ?? typeof value === "boolean"),
  );
  /** @type {Values} */
  const values = { ...DEFAULTS, ...Object.fromEntries(valid) };

  return {
    values,
    change(changes) {
      Object.assign(values, changes);
      // Merged into what is stored now, which another tab or a newer version may have added to.
      storage.set(key, JSON.stringify({ version: VERSION, ...stored(), ...changes }));
      for (const listener of listeners) listener();
    },
    watch(listener) {
      listeners.push(listener);
      listener();
    },
  };
}

/**
 * @typedef {object} Settings
 * @property {Values} values
 * @property {(changes: Partial<Values>) => void} change
 * @property {(listener: () => void) => void} watch
 */
