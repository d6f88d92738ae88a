// A notice about one table goes when that table does.
import * as words from "#words/notices";

const OF_THE_SITE = [words.noStorage, words.update, words.othersOpen];
const UNSAVED = words.saves["newer-save"];

/** @type {(store: Store, ...kept: string[]) => string[]} */
const allBut = ({ state }, ...kept) =>
  state.notices.map(({ text }) => text).filter((text) => ![...OF_THE_SITE, ...kept].includes(text));

/** @type {(store: Store) => string[]} Those that a new deal puts out of date. */
export const noticesOfThisGame = (store) => allBut(store, UNSAVED, words.coming);

/** @type {(store: Store, askFirst: boolean) => Promise<boolean>} Whether one was dealt. */
export async function dealNewRound(store, askFirst) {
  const stale = noticesOfThisGame(store); // The deal may bring notices of its own.
  const dealt = await store.state.overrides.newRound?.(askFirst);
  if (dealt) store.dismiss(...stale);
  return Boolean(dealt);
}

/** @param {Store} store */
export function followNotices(store) {
  /** @type {Set<string>} The modes that are played in memory, and were left while saying so. */
  const unsaved = new Set();

  return {
    /** @type {(from: Mode, to: Mode) => void} */
    changeMode(from, to) {
      const stale = allBut(store);
      if (stale.includes(UNSAVED)) unsaved.add(from.name + from.learn);
      store.dismiss(...stale);
      if (unsaved.delete(to.name + to.learn)) store.notify(UNSAVED);
    },
  };
}
