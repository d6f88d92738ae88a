// localStorage, falling back to memory when it is blocked or full.

/** @param {() => void} onTrouble Called once, the first time that something cannot be stored. */
export function createStorage(onTrouble) {
  /** @type {Map<string, string>} What localStorage would not take. */
  const unstored = new Map();
  let told = false;

  return {
    /** @param {string} key */
    get(key) {
      try {
        return unstored.get(key) ?? localStorage.getItem(key);
      } catch {
        return null;
      }
    },

    keys() {
      try {
        return [...new Set([...unstored.keys(), ...Object.keys(localStorage)])];
      } catch {
        return [...unstored.keys()];
      }
    },

    /** @param {string} key */
    remove(key) {
      unstored.delete(key);
      try {
        localStorage.removeItem(key);
      } catch {
        // It was never there.
      }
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

/** @typedef {ReturnType<typeof createStorage>} DeviceStorage */

/** @type {(text: string | null) => any} Null for anything but a JSON object. */
export function parseObject(text) {
  try {
    const value = JSON.parse(text ?? "");
    return typeof value === "object" && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

/** @param {number} bytes */
export const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
