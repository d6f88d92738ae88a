// Which of the engine's figures are the people's own, and which of two is the better.

/** @typedef {"pot" | "war" | "comeback" | "longest" | "shortest"} Kind */
/** @typedef {Partial<Record<Kind, number>>} Feats */
/** @typedef {{preset: string, players: number}} Category Games whose feats can be compared. */

/** @type {Kind[]} */
export const KINDS = ["pot", "war", "comeback", "longest", "shortest"];
const FEWER_IS_BETTER = ["comeback", "shortest"];

/** @type {(kind: Kind, value?: number, best?: number) => boolean} Never, if either is missing. */
export const beats = (kind, value, best) =>
  value !== undefined &&
  best !== undefined &&
  (FEWER_IS_BETTER.includes(kind) ? value < best : value > best);

/** @type {(update: Update) => Category | undefined} Nothing, if this game sets no records. */
export const categoryOf = ({ view: { fresh, learn, preset, seats }, mine }) =>
  fresh && !learn && preset && mine.length ? { preset, players: seats.length } : undefined;

/** @type {(update: Update) => Feats} */
export function featsOf({ view: { seats, result, battles }, mine }) {
  const people = seats.filter(({ seat }) => mine.includes(seat));
  const theyWon = people.some(({ seat }) => seat === result?.winner);
  // A game that stops at its limit is as long as the limit, whatever the cards.
  const length = result?.reason === "all-cards" ? battles : undefined;
  return {
    pot: Math.max(0, ...people.map((each) => each.biggest_pot)) || undefined,
    war: Math.max(0, ...people.map((each) => each.deepest_war)) || undefined,
    comeback: theyWon ? (result?.comeback_from ?? undefined) : undefined,
    longest: length,
    shortest: length,
  };
}
