// What a card is called. Its code, such as QH, is the same in every language.
import * as words from "#words/cards";

/** @type {(names: Record<string, string>, card: string) => string} */
const byRank = (names, card) => names[card.slice(0, -1)] ?? card.slice(0, -1);

/** @param {string} card What its corner shows. */
export const cardLetter = (card) => byRank(words.letters, card);

/** @param {string} card */
export const rankName = (card) => byRank(words.ranks, card);

/** @param {string} card */
export const cardName = (card) =>
  words.ofSuit[/** @type {"S"} */ (card.slice(-1))]({ rank: rankName(card) });
