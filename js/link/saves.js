// One game's place in storage. The engine's save is opaque here, and the engine checks it.
import { parseObject } from "../host/storage.js";

const VERSION = 1;
const MAX_LENGTH = 200_000;
// Raise this when the view changes shape: an older one is then ignored, and Python makes a new one.
const VIEW_FORMAT = 1;

/**
 * @typedef {object} Saved
 * @property {number} revision
 * @property {string} save
 * @property {import("../types/engine").View} [view] Lets the table show before Python wakes.
 * @property {import("../types/engine").Reply["replays"]} [replays]
 * @property {string} [link] The query that has been applied to this game already.
 */

/** @param {unknown} shown */
function checksum(shown) {
  let sum = VIEW_FORMAT;
  for (const letter of JSON.stringify(shown)) sum = (sum * 31 + letter.charCodeAt(0)) | 0;
  return sum;
}

/** @type {(storage: import("../host/storage.js").Store, name: string) => SaveSlot} */
export function saveSlot(storage, name) {
  const key = `war:game:${name}`;
  let untouchable = false;

  return {
    key,

    read() {
      const text = storage.get(key);
      if (text === null || untouchable) return undefined;
      const record = text.length <= MAX_LENGTH ? parseObject(text) : null;
      if (Number.isInteger(record?.version) && record.version > VERSION) return "newer-save";
      const { version, revision, save, view, replays, link, check } = record ?? {};
      if (version !== VERSION || !Number.isSafeInteger(revision) || typeof save !== "string") {
        return "damaged-save";
      }
      const shown = check === checksum([view, replays]) ? { view, replays } : {};
      return { revision, save, link, ...shown };
    },

    write(saved) {
      if (untouchable) return;
      const check = checksum([saved.view, saved.replays]);
      storage.set(key, JSON.stringify({ version: VERSION, ...saved, check }));
    },

    giveUp(fault) {
      const text = storage.get(key);
      // What cannot be set aside must not be written over either.
      untouchable =
        fault === "newer-save" ||
        (text !== null && !storage.set(`war:damaged:${name}:${Date.now()}`, text));
    },
  };
}

/**
 * @typedef {"newer-save" | "damaged-save"} SaveFault
 * @typedef {object} SaveSlot
 * @property {string} key
 * @property {() => Saved | SaveFault | undefined} read
 * @property {(saved: Saved) => void} write
 * @property {(fault: SaveFault) => void} giveUp Sets a damaged save aside, and leaves a newer one.
 */
