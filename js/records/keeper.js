// Follows a table's games: stores their bests as they end, and tells when one has been beaten.

import * as words from "#words/records";
import { eventOf, momentOf } from "../engine/updates.js";
import { listed } from "../ui/intl.js";
import { beats, categoryOf, featsOf, KINDS } from "./feats.js";

/** @import {Feats} from "./feats.js" */

/** @type {("war" | "pot")[]} The rarer first, since a battle gets one call-out. */
const CALLED_OUT = ["war", "pot"];

/**
 * @param {DeviceStorage} storage
 * @param {ReturnType<typeof import("./bests.js").openBests>} bests
 * @param {string} saveName
 */
export function createKeeper(storage, bests, saveName) {
  // A finished game stays on the table, and must not bring back records that have been cleared.
  const countedKey = `war:counted:${saveName}`;
  /** @type {Map<string, Feats>} For each moment that bettered a feat, the feats before it. */
  const earlier = new Map();
  /** @type {Update | undefined} */
  let latest;

  /** @param {Update} update The table may ask about it before or after `follow` has had it. */
  const featsBefore = (update) =>
    earlier.get(momentOf(update.view)) ??
    featsOf(latest?.view.id === update.view.id ? latest : update);

  /** @param {Update} update */
  function toBeat(update) {
    const category = categoryOf(update);
    return category ? bests.toBeat(category, update.view.id) : {};
  }

  return {
    /** @param {Update} update */
    follow(update) {
      const { view, replays } = update;
      if (latest?.view.id !== view.id) earlier.clear();
      const [before, now] = [featsBefore(update), featsOf(update)];
      if (CALLED_OUT.some((kind) => now[kind] !== before[kind]))
        earlier.set(momentOf(view), before);
      latest = update;
      const [category, deal] = [categoryOf(update), replays?.same.deal];
      if (!view.result || !category || !deal || storage.get(countedKey) === view.id) return;
      bests.add(category, view.id, deal, featsOf(update));
      storage.set(countedKey, view.id);
    },

    /** @type {(update: Update) => string | undefined} */
    record(update) {
      if (!eventOf(update, "take")) return undefined;
      const [before, now, best] = [featsBefore(update), featsOf(update), toBeat(update)];
      const kind = CALLED_OUT.find(
        (each) => beats(each, now[each], best[each]) && !beats(each, before[each], best[each]),
      );
      return kind && words.callOuts[kind];
    },

    /** @type {(update: Update) => string} */
    recordNote(update) {
      if (!update.view.result) return "";
      const [feats, best] = [featsOf(update), toBeat(update)];
      const kinds = KINDS.filter((kind) => beats(kind, feats[kind], best[kind]));
      const told = kinds.map((kind) => words.feats[kind]({ value: feats[kind] ?? 0 }));
      return told.length ? words.note({ count: told.length, feats: listed(told) }) : "";
    },
  };
}
