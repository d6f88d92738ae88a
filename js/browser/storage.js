// localStorage, falling back to memory when it is blocked or full.
import { handedOver } from "./hand-over.js";

/** @type {<T>(use: () => T) => T | undefined} Nothing, if it throws. */
export function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} slot */
export const settingsKey = (slot) => (slot ? `war:settings@${slot}` : "war:settings");

export const isFirstVisit = () =>
  !attempt(() => Object.keys(localStorage))?.some((key) => key.startsWith("war:game:"));

/** @param {() => void} onTrouble Called once, the first time that something cannot be stored. */
export function createStorage(onTrouble) {
  /** @type {Map<string, string>} What localStorage would not take. A change of language hands it on. */
  const unstored = new Map(handedOver()?.unstored);
  let told = false;

  return {
    /** @param {string} key */
    get: (key) => unstored.get(key) ?? attempt(() => localStorage.getItem(key)) ?? null,

    hasAll: () => !unstored.size,
    unstored: () => [...unstored],

    keys: () => [
      ...new Set([...unstored.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])]),
    ],

    /** @param {string} key */
    remove(key) {
      unstored.delete(key);
      attempt(() => localStorage.removeItem(key));
    },

    /** @type {(key: string, value: string) => boolean} Whether it will outlast the page. */
    set(key, value) {
      try {
        localStorage.setItem(key, value);
        unstored.delete(key);
        return true;
      } catch {
        unstored.set(key, value);
        if (!told) onTrouble();
        told = true;
        return false;
      }
    },
  };
}

/** @type {(text: string | null) => any} Null for anything but a JSON object. */
export function parseObject(text) {
  const value = attempt(() => JSON.parse(text ?? ""));
  return typeof value === "object" && !Array.isArray(value) ? value : null;
}

/** @param {number} bytes */
export const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** Asks the browser not to clear the saves when space is short. */
export function askToKeepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/** @type {(slot: string) => unknown} The language that was chosen there, if any. */
export const storedLanguage = (slot) =>
  parseObject(attempt(() => localStorage.getItem(settingsKey(slot))) ?? null)?.language;
