// The seats that this browser holds. A token is stored before it is used, so a retry is safe.
import { parseObject, randomHex } from "../browser/storage.js";

const VERSION = 1;
const PREFIX = "war:seat:";
const SEEN_EVERY_MS = 60_000;

/** @typedef {import("./room-title.js").RoomSummary & {title: string}} Summary Of that title. */
/** @typedef {{token: string, seat?: number, title?: string, summary?: Summary, seen?: number, heard?: number, creation?: Creation}} Held */

/** @type {(store: Store, name: string) => void} */
export const rememberName = (store, name) =>
  store.choose({ names: [name, ...store.state.settings.names.slice(1)] });

/** @type {(store: Store, face: string) => void} */
export const rememberFace = (store, face) =>
  store.choose({ faces: [face, ...store.state.settings.faces.slice(1)] });

/** @param {DeviceStorage} storage */
export function heldSeats(storage) {
  /** @type {(room: string) => Held | undefined} */
  function read(room) {
    const held = parseObject(storage.get(PREFIX + room));
    return /^[0-9a-f]{64}$/.test(held?.token) ? held : undefined;
  }

  /** @type {(room: string, facts: Partial<Held>) => Held} */
  function note(room, facts) {
    const held = { version: VERSION, token: randomHex(32), ...read(room), ...facts };
    storage.set(PREFIX + room, JSON.stringify(held));
    return held;
  }

  return {
    note,

    /** @type {(room: string, facts: Partial<Held>) => void} Most moves need no write. */
    sitIn(room, facts) {
      const before = read(room);
      const same = JSON.stringify(before) === JSON.stringify({ ...before, ...facts });
      if (same && Date.now() - (before?.seen ?? 0) < SEEN_EVERY_MS) return;
      note(room, { ...facts, seen: Date.now(), creation: undefined });
    },

    /** @param {string} room */
    in: (room) => read(room) ?? note(room, {}),
    /** @param {string} room */
    forget: (room) => storage.remove(PREFIX + room),

    /** The latest first. */
    all: () =>
      storage
        .keys()
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length))
        .map((room) => ({ room, ...read(room) }))
        .filter(({ seat }) => seat)
        .sort((one, other) => (other.seen ?? 0) - (one.seen ?? 0)),
  };
}
