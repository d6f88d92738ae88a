// The engine's refusals that a player can meet. Any other is a fault, and is named by its code.
import * as words from "#words/refusals";

/** @type {Record<string, (values: any) => string>} By code, and then by cause if it has several. */
const WORDINGS = {
  "bad-hand count": words.handCount,
  "bad-hand empty": words.emptyHand,
  "bad-hand twice": words.cardTwice,
  "bad-hand fifth": words.fifthOfRank,
  "bad-hand not-a-card": words.notACard,
  "too-large hand": words.handTooLong,
  "too-large deal": words.dealTooLong,
  "bad-deal mistyped": words.notADeal,
  "bad-deal other-deck": words.otherDeck,
  "slap-needs-rank": words.slapNeedsRank,
  "needs-people slaps": () => words.slapsNeedPeople,
  "bad-option learn-with-slaps": () => words.learnWithSlaps,
};

/** @param {Pick<Fault, "code" | "values">} refusal An older room server sends no values. */
export function worded({ code, values }) {
  if (code === "newer-deal") return words.newerDeal;
  const wording = values && WORDINGS[values.cause ? `${code} ${values.cause}` : code];
  return wording ? wording(values) : words.general({ code });
}
