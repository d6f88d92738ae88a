// The dealt table that shows until Python is ready, put together from the engine's catalog.
import catalog from "#catalog";
import { presetOf } from "../host/options.js";

/**
 * It has the id that the game will be given, so that a tap made on it counts.
 * @type {(id: string, setup: import("../types/engine").Setup) => import("../types/engine").View}
 */
export function openingView(id, { rules, seats, learn }) {
  const { each, spare } = catalog.dealt[rules.deck][rules.players];
  return {
    ...catalog.opening,
    id,
    rules,
    preset: presetOf(rules),
    learn,
    spare,
    pot: spare,
    trail: rules.slap === "patterns" ? [[], []] : null,
    can_finish: false,
    seats: seats.slice(0, rules.players).map((sitter, index) => ({
      ...catalog.opening.seats[0],
      ...sitter,
      seat: index + 1,
      count: each,
    })),
  };
}
