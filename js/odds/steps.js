// The page's place in the browser's history.
import catalog from "#catalog";
import { addressOf } from "../browser/address.js";
import { storedLanguage } from "../browser/storage.js";
import { wayBack } from "../browser/way-back.js";
import { isolated } from "../ui/intl.js";
import { addressOfInquiry } from "./inquiry.js";

const ISOLATES = /[\u2066-\u2069]/g; // A name that is cut short must not lose its closing one.

/**
 * The fragment that the table wrote may name a private room and its players. It moves into the
 * history's own state, so that an address that is passed on holds neither.
 * @type {(inquiry: Inquiry) => OddsArrival}
 */
export function arrivalAt({ rules, game, lang }) {
  if (history.state?.table && !location.hash) return history.state;
  const fragment = new URLSearchParams(location.hash.slice(1));
  const names = fragment.getAll("name").map((name, place) => ({
    text: isolated([...name.replace(ISOLATES, "")].slice(0, catalog.max_name_length).join("")),
    you: fragment.get("you") === String(place + 1),
  }));
  const table = wayBack();
  // The table remembers `lang`, so someone else's link must not replace the reader's own choice.
  if (lang && !fragment.has("table") && !storedLanguage("")) table.searchParams.set("lang", lang);
  return { table: table.href, own: game && { rules, game, names } };
}

/** @type {(inquiry: Inquiry, arrival: OddsArrival, isStep?: boolean) => void} Back undoes a step. */
export function writeAddress(inquiry, arrival, isStep) {
  const address = addressOfInquiry(inquiry);
  // In a frame, a step would take over the host page's Back.
  const adds = isStep && parent === window && address !== location.href;
  try {
    history[adds ? "pushState" : "replaceState"](arrival, "", address);
  } catch {
    // A sandboxed page cannot change its address.
  }
}

/** @type {(arrival: OddsArrival, rules: Options, game: DealName) => string} An embed's reader stays in it. */
export function addressAtTable(arrival, rules, game) {
  const table = new URL(arrival.table);
  const { embed, slot, lang } = Object.fromEntries(table.searchParams);
  return addressOf({ rules }, { ...game, embed, slot, lang }, table);
}
