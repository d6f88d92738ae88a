// What a room's server refuses, in this player's language.
import * as connectionWords from "#words/connection";
import * as words from "#words/roomRefusals";
import { worded } from "../ui/refusal-words.js";

// The page mends these by reconnecting or resending, or it shows the cause in another way.
const PASSING = ["silent", "too-slow", "too-fast", "no-hello", "wrong-token"];
const SHOWN_ON_THE_TABLE = ["waiting-for-players", "paused"];

/** @param {string} code */
export const needsNoNotice = (code) => PASSING.includes(code) || SHOWN_ON_THE_TABLE.includes(code);

/** @param {Pick<RefusedMessage, "code" | "values">} refusal */
export function roomRefusal({ code, values }) {
  // The page offers only the options that it has, so the server must lack one.
  if (code === "bad-option") return connectionWords.oldServer;
  if (code === "bad-seat" && values?.cause === "empty")
    return words.emptySeat({ seat: values.seat });
  return /** @type {Record<string, string>} */ (words.byCode)[code] ?? worded({ code, values });
}
