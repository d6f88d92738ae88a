// The page and the room server may be of different releases, each with rules that the other lacks.
import catalog from "#catalog";
import { OPTION_NAMES } from "../engine/options.js";

/** For the greeting, which must fit one frame. The server takes the defaults as known. */
export const KNOWN_VALUES = Object.fromEntries(
  OPTION_NAMES.flatMap((name) => {
    const values = catalog.options[name];
    if (!Array.isArray(values)) return [];
    return [[name, values.filter((value) => value !== catalog.defaults[name])]];
  }),
);

/** @param {StateMessage | VisitorMessage} message */
export function isFromOlderServer(message) {
  const { rules } = message.type === "state" ? message.view : message;
  return OPTION_NAMES.some((name) => !(name in rules));
}
