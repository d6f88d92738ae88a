import { cardWords, compared, midSentence } from "../ui/words.js";

const { rank, full } = cardWords;

/** @param {Options} rules Such as "the highest card" or "the lowest sum". */
const target = (rules) => `the ${rules.best} ${compared(rules)}`;

/** @type {Record<string, (rules: Options) => {opening: string, now: string, shared?: string, rule: string}>} */
export const variantWords = {
  speed: (rules) => ({
    opening: `Slap ${target(rules)}.`,
    now: `Slap ${target(rules)}!`,
    shared: `Slap ${target(rules)}! Use your own pads.`,
    rule: `The cards flip by themselves, and the first to slap ${target(rules)} takes the pot, whoever played it. Slap another, and you pay a card into the pot and miss that battle. The last player not to miss takes it. Slaps on a tie do nothing.`,
  }),
  patterns: () => ({
    opening: "Slap doubles and sandwiches across the line.",
    now: "Slap a double or a sandwich across the line!",
    rule: "The trail shows the last flip and this one, with a line between. Slap when a card of each has the same rank, side by side (a double) or with one card between (a sandwich), and you take the pot. A false slap gives your top card to the next player.",
  }),
};

export const slapWords = {
  slap: "Slap!",
  /** @type {(seat: number, play?: PlayView) => string} */
  slapCard: (seat, play) =>
    `Slap ${play?.working ?? `the ${play ? full(play.card) : `card of seat ${seat}`}`}`,
  flips: ["Last flip", "This flip"],
  /** @param {string[][]} flips */
  trail: (flips) =>
    flips.flat().length
      ? `Trail: ${flips
          .filter(({ length }) => length)
          .map((cards) => cards.map(rank).join(", "))
          .join(", then ")}`
      : "The trail is empty",
  /** @type {(name: Name, slap: SlapEvent, rules: Options, working?: string) => string} */
  slapped(name, { why, near, cards: [card = ""], paid }, { best }, working) {
    if (near) {
      const fine = paid ? `${name.text} paid a card: b` : "B";
      return `${fine}oth ${rank(card)}s are from one flip. A match must cross the line.`;
    }
    const play = working ?? `the ${rank(card)}`;
    const what = {
      highest: `${play}, the ${best}`,
      "not-highest": `${play}, not the ${best}`,
      double: `a double of ${rank(card)}s`,
      sandwich: `a sandwich of ${rank(card)}s`,
      "no-pattern": "with no pattern",
    }[why];
    return `${name.text} slapped ${what}${paid ? ", and paid a card" : ""}.`;
  },
  /** @type {(name: Name, rules: Options) => string} */
  wrongCard: (name, rules) =>
    `${name.text} slapped a ${rules.best === "lowest" ? "higher" : "lower"} ${compared(rules)}.`,
  /** @type {(rival: Name, ms: number) => string} */
  ahead: (rival, ms) => `${ms} ms before ${midSentence(rival)}.`,
  changesOdds: "Here the level changes the odds.",
};
