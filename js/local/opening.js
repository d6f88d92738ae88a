// The dealt table that shows until Python is ready. The engine made each piece at build time.
import catalog from "#catalog";
import { PLAYER_COUNTS, presetOf, rulesOf } from "../engine/options.js";

/** @type {(id: string, setup: Setup) => View} With the game's future id, so that a tap counts. */
export function openingView(id, { rules: asked, seats, learn, deal, hands }) {
  const sizes = handSizes(hands);
  const rules = rulesOf(asked, sizes ? { players: sizes.length } : {});
  const fresh = (deal ?? hands) === undefined;
  const view = { ...catalog.opening, id, rules, learn, fresh, preset: presetOf(rules) };
  const seat = { ...view.seats[0] };
  for (const change of catalog.opening_changes) {
    const when = /** @type {[OptionName, unknown][]} */ (Object.entries(change.when));
    if (when.some(([name, value]) => rules[name] !== value)) continue;
    Object.assign(view, change.view);
    Object.assign(seat, change.seat);
  }
  view.seats = seats.slice(0, rules.players).map((sitter, index) => ({
    ...seat,
    ...sitter,
    seat: index + 1,
    count: sizes?.[index] ?? seat.count,
  }));
  return sizes ? { ...view, pot: 0, spare: 0 } : view;
}

/** @param {string} [hands] As typed. Only Python can tell whether the words are cards. */
function handSizes(hands) {
  const sizes = hands?.split("|").map((hand) => hand.match(/[^\s,;]+/g)?.length ?? 0);
  return sizes?.every(Boolean) && PLAYER_COUNTS.includes(sizes.length) ? sizes : undefined;
}
