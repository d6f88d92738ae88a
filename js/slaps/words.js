// Which of the slap games' messages fits.
import * as words from "#words/slaps";
import { cardName, rankName } from "../ui/card-words.js";
import { listed, named, sentences } from "../ui/intl.js";

/** @param {Options} rules What to slap: before the cards open, and then. */
export function promptsFor(rules) {
  if (rules.slap !== "speed")
    return { opening: words.patternsOpening, now: words.patternsNow, shared: words.patternsNow };
  const now = words.speedNow(rules);
  return { opening: words.speedOpening(rules), now, shared: sentences(now, words.ownPads) };
}

/** @type {(seat: number, play?: PlayView) => string} */
export function padLabel(seat, play) {
  if (!play) return words.slapSeat({ seat });
  const { card, working } = play;
  return working ? words.slapWorking({ working }) : words.slapCard({ card: cardName(card) });
}

/** @param {string[][]} flips */
export function trailLine(flips) {
  const [last, now] = flips
    .filter(({ length }) => length)
    .map((cards) => listed(cards.map(rankName), "unit"));
  if (!last) return words.emptyTrail;
  return now ? words.trail({ last, now }) : words.shortTrail({ cards: last });
}

/** @type {(name: Name, slap: SlapEvent, rules: Options, working?: string) => string} */
export function slapLine(name, { why, near, cards: [card = ""], paid }, { best }, working) {
  const [rank, who] = [rankName(card), named(name)];
  if (near) return (paid ? words.oneFlipPaid : words.oneFlip)({ ...who, rank });
  const play = working ?? rank;
  return words.slapped[why]({ ...who, play, best, pair: Boolean(working), paid: Boolean(paid) });
}
