// The page's address: what its query asks for, and addresses to give to others.
import catalog from "#catalog";
import language from "#language";
import {
  differences,
  learnOptions,
  OPTION_NAMES,
  optionValue,
  rulesOf,
  variantOf,
} from "../engine/options.js";
import { firstAmong } from "./language-tags.js";
import { parametersIn, withoutMarks } from "./pasted.js";
import { MODES, SEATINGS } from "./settings.js";

const MAX_VALUE_LENGTH = 2000;
const MAX_SLOT_LENGTH = 64;
const GAME_PARAMETERS = ["preset", ...OPTION_NAMES, "deal", "hands"];
// All but `slot`, which is any text that a site owner likes. Learn reads the last four itself.
const PARAMETERS = [
  ...GAME_PARAMETERS,
  ...["mode", "level", "seating", "learn", "embed", "room", "lang"],
  ...["card_faces", "ask_more", "count_cards", "learn_sound"],
];
const ROOM = /^room($|\W)/; // Its `=` may have been lost.

/** The page's own query and fragment. */
export const ownQuery = () => readQuery(location.search + location.hash);

/**
 * @param {string} search It may have a fragment.
 * @param {[name: string, allowed: string[]][]} [choices] A mode's own. `chosen` has their values.
 */
export function readQuery(search, choices = []) {
  const query = parametersIn(search, PARAMETERS);
  /** @type {BadValue[]} */
  const faults = [];

  /** @type {(name: string, limit?: number) => string | undefined} */
  function text(name, limit = MAX_VALUE_LENGTH) {
    const value = query.get(name) ?? undefined;
    if (value === undefined || value.length <= limit) return value;
    faults.push({ name, value, limit });
    return undefined;
  }

  /** @type {<T>(name: string, allowed: unknown, read: (text: string) => T) => T | undefined} */
  function checked(name, allowed, read) {
    const value = text(name);
    const found = value === undefined ? undefined : read(withoutMarks(value).trim().toLowerCase());
    if (value !== undefined && found === undefined) faults.push({ name, value, allowed });
    return found;
  }

  /** @type {(name: string, allowed: string[]) => string | undefined} */
  const choice = (name, allowed) =>
    checked(name, allowed, (value) => allowed.find((each) => each === value));

  const mode = choice("mode", MODES);
  const level = choice("level", catalog.levels);
  const seating = choice("seating", SEATINGS);
  const learn = choice("learn", ["1", "0"]);
  const embed = choice("embed", ["1", "0"]) === "1";
  const tags = Object.keys(language.names);
  const lang = checked("lang", tags, (value) => value && firstAmong(tags, [value]));
  const slot = text("slot", MAX_SLOT_LENGTH) ?? "";

  const earlierFaults = faults.length;
  const preset = choice("preset", Object.keys(catalog.presets));
  const options = Object.fromEntries(
    OPTION_NAMES.filter((name) => query.has(name)).map((name) => [
      name,
      checked(name, catalog.options[name], (value) => optionValue(name, value)),
    ]),
  );
  const [deal, hands] = [text("deal"), text("hands")].map((value) => value && withoutMarks(value));
  const given = GAME_PARAMETERS.filter((name) => query.has(name));
  const base = preset
    ? catalog.presets[preset]
    : learn === "1" && !deal
      ? learnOptions(options)
      : {};
  // One bad value voids the game that the query asks for: half of it would be a different game.
  const game =
    given.length && faults.length === earlierFaults
      ? {
          rules: rulesOf(base, options),
          deal,
          hands,
          signature: given
            .map((name) => `${name}=${withoutMarks(query.get(name) ?? "")}`)
            .join("&"),
        }
      : undefined;
  const learnAsked = learn ? learn === "1" : mode || game ? false : undefined;
  const room = roomIn(query);
  const chosen = choices.map((each) => choice(...each));
  return { mode, level, seating, lang, learn: learnAsked, embed, slot, game, room, faults, chosen };
}

/** @param {URLSearchParams} query Empty for an invitation that cannot be read. */
function roomIn(query) {
  const name = [...query.keys()].find((each) => ROOM.test(each));
  const invitation = name && `${name}=${query.get(name)}`.toLowerCase();
  return invitation && (invitation.match(/^room\W+([0-9a-f]{32})(?![0-9a-z])/)?.[1] ?? "");
}

/** The address with our parameters as we would have written them, so that they can be edited. */
export function tidiedAddress() {
  const url = new URL(location.href);
  /** @param {string} text */
  const oursIn = (text) =>
    [...parametersIn(text, PARAMETERS)].filter(
      ([name]) => PARAMETERS.includes(name) || name === "slot" || ROOM.test(name),
    );
  const ours = oursIn(url.search + url.hash);
  const others = [...url.searchParams].filter(
    (pair) => !oursIn(String(new URLSearchParams([pair]))).length,
  );
  const room = roomIn(new URLSearchParams(ours));
  url.search = String(
    new URLSearchParams([...ours.filter(([name]) => !ROOM.test(name)), ...others]),
  );
  url.hash = room === undefined ? "" : `room=${room}`;
  return url;
}

/** @param {string | URL} [page] Its own file name stays, for hosts that refuse a folder's address. */
export const pageAddress = (page = location.href) => String(page).replace(/[?#].*/s, "");

/** @type {(edit: (url: URL) => void, isStep?: boolean) => void} Back undoes a step. */
export function editAddress(edit, isStep) {
  const url = new URL(location.href);
  edit(url);
  try {
    // In a frame, a step would take over the host page's Back.
    const change = isStep && parent === window ? "pushState" : "replaceState";
    if (url.href !== location.href) history[change](null, "", url);
  } catch {
    // A sandboxed page cannot change its address.
  }
}

/** @param {string | undefined} room Going in and coming out are each a step. */
export function goToRoom(room) {
  editAddress((url) => {
    url.hash = room ? `room=${room}` : "";
  }, true);
}

/** A query's game applies once, so it leaves the address, and a reload resumes. */
export function dropGameFromAddress() {
  editAddress(({ searchParams }) => {
    for (const name of GAME_PARAMETERS) searchParams.delete(name);
  });
}

/** @type {(name: string, value: string) => void} So that a reload does not undo a choice. */
export function updateInAddress(name, value) {
  editAddress(({ searchParams }) => searchParams.has(name) && searchParams.set(name, value));
}

/**
 * The shortest address of a game like this one.
 * @param {{rules: Options, learn?: boolean}} game
 * @param {Record<string, string | undefined>} more
 * @param {URL} [table] The table's page, if this is another.
 */
export function addressOf({ rules, learn }, more, table) {
  const url = new URL(pageAddress(table));
  const preset = variantOf(rules);
  const changed = differences(rules, preset);
  const query = {
    preset: (preset !== "classic" || learn) && preset,
    ...Object.fromEntries(changed.map((name) => [name, String(rules[name])])),
    learn: learn && "1",
    ...more,
  };
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
  return url.href;
}
