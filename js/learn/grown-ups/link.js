// The link that sets up another tablet like this one, and what that tablet does with it.

import language from "#language";
import * as notices from "#words/notices";
import { addressOf, editAddress, readQuery } from "../../browser/address.js";
import { CARD_FACES } from "../../browser/settings.js";
import { badValue } from "../../ui/bad-value.js";

const SWITCH = { 1: true, 0: false };
const FACES = Object.fromEntries(CARD_FACES.map((faces) => [faces, faces]));

/** @type {{name: string, setting: keyof Settings, values: Record<string, unknown>}[]} */
const PARAMETERS = [
  { name: "card_faces", setting: "cardFaces", values: FACES },
  { name: "ask_more", setting: "askMore", values: SWITCH },
  { name: "count_cards", setting: "countCards", values: SWITCH },
  { name: "learn_sound", setting: "learnSound", values: SWITCH },
];

/**
 * An address can seat one person against computers, or people alone. Of any other mix it keeps the
 * people, so that each child has a seat and no seat waits for a child who is not there.
 * @param {View} view
 */
export function whoPlays({ seats }) {
  const people = seats.filter(({ computer }) => !computer).length;
  return people > 1
    ? { mode: "same-device", players: people }
    : { mode: "computer", players: seats.length };
}

/**
 * Each setting is spelled out, so that what a tablet remembers cannot win.
 * @type {(view: View, settings: Settings, slot: string) => string}
 */
export function linkTo(view, settings, slot) {
  const { mode, players } = whoPlays(view);
  const { level, seating } = settings;
  const game = { rules: /** @type {Options} */ ({ ...view.rules, players }), learn: true };
  const own = PARAMETERS.map(({ name, setting, values }) => [
    name,
    Object.keys(values).find((text) => values[text] === settings[setting]),
  ]);
  return addressOf(game, {
    mode,
    level,
    seating,
    ...Object.fromEntries(own),
    lang: language.tag,
    slot,
  });
}

/** @type {(search: string) => {settings: Partial<Settings>, faults: BadValue[]}} */
export function settingsIn(search) {
  const { chosen, faults } = readQuery(
    search,
    PARAMETERS.map(({ name, values }) => [name, Object.keys(values)]),
  );
  const settings = PARAMETERS.flatMap(({ setting, values }, place) =>
    chosen[place] ? [[setting, values[chosen[place]]]] : [],
  );
  return {
    settings: Object.fromEntries(settings),
    faults: faults.filter((fault) => PARAMETERS.some(({ name }) => name === fault.name)),
  };
}

/** @param {Store} store The settings leave the address, so that a reload undoes no later choice. */
export function applyLink(store) {
  const { settings, faults } = settingsIn(location.search);
  store.choose(settings);
  for (const fault of faults) store.notify(notices.badAddress({ why: badValue(fault) }));
  editAddress(({ searchParams }) => {
    for (const { name } of PARAMETERS) searchParams.delete(name);
  });
}
