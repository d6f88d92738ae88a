// Who sits where, and under which rules, when a game is dealt on this device.
import catalog from "#catalog";
import { PLAYER_COUNTS, rulesOf } from "../engine/options.js";

/**
 * Like the game in `view`, or with none, the mode's usual one. It fills every seat there could be.
 * @type {(mode: Mode, settings: Settings, view?: View) => Setup}
 */
export function setupOf({ name: mode, learn }, { names, rules }, view) {
  const seats = Array.from({ length: Math.max(...PLAYER_COUNTS) }, (_, index) => {
    const sitter = view?.seats[index];
    const computer = sitter?.computer ?? (mode === "computer" && index > 0);
    return { name: sitter?.name ?? (computer ? "" : (names[index] ?? "")), computer };
  });
  return { rules: rulesOf(view?.rules ?? (learn ? catalog.learn_start : rules)), seats, learn };
}

/** @type {(mode: Mode, slot: string) => string} */
export const saveName = ({ name, learn }, slot) =>
  `${learn ? "learn-" : ""}${name}${slot && `@${slot}`}`;
