import { cardWords, midSentence } from "../ui/words.js";

const { rank, full } = cardWords;

/** @type {Record<string, {opening: string, now: string, shared?: string, rule: string}>} */
export const variantWords = {
  speed: {
    opening: "Slap the highest card.",
    now: "Slap the highest card!",
    shared: "Slap the highest card! Use your own pads.",
    rule: "The cards flip by themselves, and the first to slap the highest takes the pot, whoever played it. Slap another card, and you pay one into the pot and miss that battle. The last player not to miss takes it. Slaps on a tie do nothing.",
  },
  patterns: {
    opening: "Slap doubles and sandwiches across the line.",
    now: "Slap a double or a sandwich across the line!",
    rule: "The trail shows the last flip and this one, with a line between. Slap when a card of each has the same rank, side by side (a double) or with one card between (a sandwich), and you take the pot. A false slap gives your top card to the next player.",
  },
};

export const slapWords = {
  slap: "Slap!",
  /** @type {(seat: number, card?: string) => string} */
  slapCard: (seat, card) => `Slap the ${card ? full(card) : `card of seat ${seat}`}`,
  flips: ["Last flip", "This flip"],
  /** @param {string[][]} flips */
  trail: (flips) =>
    flips.flat().length
      ? `Trail: ${flips
          .filter(({ length }) => length)
          .map((cards) => cards.map(rank).join(", "))
          .join(", then ")}`
      : "The trail is empty",
  /** @type {(name: Name, slap: SlapEvent) => string} */
  slapped(name, { why, near, cards: [card = ""], paid }) {
    if (near) {
      const fine = paid ? `${name.text} paid a card: b` : "B";
      return `${fine}oth ${rank(card)}s are from one flip. A match must cross the line.`;
    }
    const what = {
      highest: `the ${rank(card)}, the highest`,
      "not-highest": `the ${rank(card)}, not the highest`,
      double: `a double of ${rank(card)}s`,
      sandwich: `a sandwich of ${rank(card)}s`,
      "no-pattern": "with no pattern",
    }[why];
    return `${name.text} slapped ${what}${paid ? ", and paid a card" : ""}.`;
  },
  /** @param {Name} name */
  wrongCard: (name) => `${name.text} slapped a lower card.`,
  /** @type {(rival: Name, ms: number) => string} */
  ahead: (rival, ms) => `${ms} ms before ${midSentence(rival)}.`,
  changesOdds: "Here the level changes the odds.",
};
