import { compared, counted, listed, midSentence } from "../ui/words.js";

/** @type {Record<string, string>} */
const SIGNS = { "+": "plus", "−": "minus", "×": "times", "=": "is" };
const PARTS =
  "whole half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth".split(
    " ",
  );

/** @type {(fraction: string, part: string, whole: string) => string} A voice could read a date. */
function fractionAloud(_, part, whole) {
  const name = PARTS[Number(whole) - 1];
  return `${part} ${part === "1" ? name : name === "half" ? "halves" : `${name}s`}`;
}

/** @type {(rules: Options, plays: number) => string} */
const better = ({ best }, plays) =>
  (best === "lowest" ? ["smaller", "smallest"] : ["bigger", "biggest"])[Number(plays > 2)];

export const learnWords = {
  title: "Learn",
  wellPlayed: "Well played!",
  rule: "The game waits for you to say who wins, or Same, and to take the cards to the winner. A wrong answer costs nothing.",
  mathsRule:
    "Type your own total, unless it is a fraction. Then say who wins, or Same, and take the cards to the winner. A wrong answer costs nothing.",
  /** @param {string} text */
  aloud: (text) =>
    text.replace(/[+−×=]/g, (sign) => SIGNS[sign]).replace(/(\d+)\/(\d+)/g, fractionAloud),

  shuffle: "Shuffle",
  tapToShuffle: "Tap to shuffle.",
  tapToDeal: "Tap to deal.",
  tapDeck: "Tap your cards.",
  war: "That means war! Tap your cards.",

  /** @type {(rules: Options, plays: number) => string} */
  whichWins: (rules, plays) =>
    rules.score === "rank"
      ? `Which is ${better(rules, plays)}?`
      : `Who wins? Tap the ${better(rules, plays)} ${compared(rules)}.`,
  /** @type {(play: string | number, rules: Options, plays: number) => string} */
  choose: (play, rules, plays) => `${play} is ${better(rules, plays)}`,
  same: "Same",
  howManyMore: "How many more?",
  /** @type {(high: number, low: number) => string} */
  more: (high, low) => `How many more is ${high} than ${low}?`,
  /** @type {(sum: string, who?: string) => string} */
  whatIs: (sum, who) => (who ? `${who}, what is ${sum}?` : `What is ${sum}?`),
  pad: "Your total",
  erase: "Erase",
  check: "Check",

  letsCount: "Let’s count.",
  countExtra: "Count the ones that are left over.",
  /** @type {Record<string, string>} */
  hints: {
    sum: "Not yet. A full frame is ten.",
    difference: "Not yet. Count the ones that are left over.",
    product: "Not yet. Count the dots, row by row.",
  },
  /** @type {(working: string, total: unknown) => string} */
  typeIt: (working, total) => `${working}. Type ${total}.`,
  /** @type {(comparison: Comparison, rules: Options) => string} The winner comes first. */
  compared({ sides, sign, winner }, { best, score }) {
    const [high, low] = (sign === "<" ? [...sides].reverse() : sides).map(({ shown }) => shown);
    if (sign !== "=")
      return best === "lowest" ? `${low} is less than ${high}.` : `${high} is more than ${low}.`;
    if (!winner) return `${high} and ${low} are the same.`;
    const decider = score === "rank" ? "suit" : "highest card, then its suit,";
    return `They are equal, so the ${decider} decides: spades, hearts, diamonds, clubs.`;
  },
  stopAndLook: "Stop and look. Then tap once.",
  wrongDeck: "Not there. Look for the hand.",
  tryAgain: "Try again.",
  yes: "Yes!",
  /** @type {(high: number, low: number, by: Choice) => string} */
  moreBy: (high, low, by) => `${high} is ${by} more than ${low}.`,
  /** @param {number} stars */
  stars: (stars) => counted(stars, "star"),

  /** @type {(winner: Name, isHere: boolean) => string} */
  collect(winner, isHere) {
    if (!isHere) return `Give the cards to ${midSentence(winner)}.`;
    return winner.you ? "Take the cards home." : `${winner.text}, take the cards home.`;
  },
  takeCards: "Take the cards",
  giveCards: "Give the cards",
  /** @param {CountEvent} count */
  counted: ({ start, numbers }) =>
    start
      ? `${start} and ${numbers.length} make ${numbers.at(-1)}.`
      : `${counted(numbers.length, "card")}!`,
  over: "Well played! Thank you for being the referee.",

  /** @param {Lesson} lesson */
  forGrownUp({ stars, misses }) {
    if (!misses.length) return stars ? "For the grown-up: every answer was right first time." : "";
    const facts = misses.slice(0, 3).map(({ fact }) => fact.replaceAll(" ", "\u00a0"));
    return `For the grown-up: the hard ${facts.length > 1 ? "ones were" : "one was"} ${listed(facts)}.`;
  },
};
