// The bests in the device's storage. Each game that set one has a key of its own and is never
// rewritten, so two tabs cannot write over each other.
import { slotKeys } from "../browser/slot-keys.js";
import { parseObject } from "../browser/storage.js";
import { beats, KINDS } from "./feats.js";

/** @import {Category, Feats, Kind} from "./feats.js" */
/** @typedef {Category & {deal: string, set: Feats, before: Feats}} Entry A game that set a best. */
/** @typedef {{kind: Kind, value: number, deal: string, key: string}} Best */

const VERSION = 1;
const PREFIX = "war:best:";
const MAX_LENGTH = 2000;

/** @param {any} feats */
const areFeats = (feats) =>
  feats instanceof Object &&
  Object.values(feats).every((value) => Number.isSafeInteger(value) && value >= 0);

/** @type {(bests: Best[]) => Feats} */
const valuesOf = (bests) => Object.fromEntries(bests.map(({ kind, value }) => [kind, value]));

/** @type {(category: Category) => string} */
const prefixOf = ({ preset, players }) => `${PREFIX}${preset}:${players}:`;

/**
 * @param {DeviceStorage} storage
 * @param {string} slot
 */
export function openBests(storage, slot) {
  const suffix = slot && `@${slot}`;
  /** @type {(category: Category, game: string) => string} */
  const keyOf = (category, game) => prefixOf(category) + game + suffix;

  const keys = (prefix = PREFIX) => slotKeys(storage, prefix, slot);

  /** @type {(key: string) => Entry | undefined} A damaged or newer one is passed over. */
  function read(key) {
    const text = storage.get(key) ?? "";
    const entry = text.length <= MAX_LENGTH && parseObject(text);
    const whole =
      entry?.version === VERSION &&
      key.startsWith(prefixOf(entry)) &&
      typeof entry.deal === "string" &&
      [entry.set, entry.before].every(areFeats);
    return whole ? entry : undefined;
  }

  /** @type {(category: Category) => Best[]} */
  function bestsOf(category) {
    const entries = keys(prefixOf(category)).map((key) => ({ key, ...read(key) }));
    return KINDS.flatMap((kind) => {
      /** @type {Best | undefined} */
      let best;
      for (const { key, deal = "", set } of entries) {
        const value = set?.[kind];
        if (value !== undefined && (!best || beats(kind, value, best.value)))
          best = { kind, value, deal, key };
      }
      return best ?? [];
    });
  }

  /** @param {Category} category */
  function dropBeaten(category) {
    const entries = keys(prefixOf(category)).filter(read);
    const holders = bestsOf(category).map(({ key }) => key);
    for (const key of entries) if (!holders.includes(key)) storage.remove(key);
  }

  return {
    of: bestsOf,

    /** @returns {Category[]} */
    categories() {
      const entries = keys().flatMap((key) => read(key) ?? []);
      const named = new Map(entries.map((entry) => [prefixOf(entry), entry]));
      return [...named.values()].map(({ preset, players }) => ({ preset, players }));
    },

    someUnread: () => !keys().every(read),

    /** @type {(category: Category, game: string) => Feats} The same once that game is added. */
    toBeat: (category, game) => read(keyOf(category, game))?.before ?? valuesOf(bestsOf(category)),

    /** @type {(category: Category, game: string, deal: string, feats: Feats) => void} */
    add(category, game, deal, feats) {
      const [key, before] = [keyOf(category, game), valuesOf(bestsOf(category))];
      const kinds = KINDS.filter((kind) =>
        kind in before ? beats(kind, feats[kind], before[kind]) : feats[kind] !== undefined,
      );
      if (!kinds.length || storage.get(key) !== null) return;
      const set = Object.fromEntries(kinds.map((kind) => [kind, feats[kind]]));
      const entry = { version: VERSION, ...category, deal, set, before };
      // If the storage is full, the old bests are all that will outlast the page.
      if (storage.set(key, JSON.stringify(entry))) dropBeaten(category);
    },

    clear() {
      for (const key of keys()) storage.remove(key);
    },
  };
}
