import { counted, listed } from "../ui/words.js";

export const learnWords = {
  title: "Learn",
  wellPlayed: "Well played!",
  rule: "The game waits for you to tap the bigger card, or Same. A wrong tap costs nothing.",
  tapDeck: "Tap your cards.",
  war: "They are the same. That means war! Tap your cards.",
  /** @type {Record<string, string>} */
  asking: { bigger: "Which is bigger?", more: "How many more?" },
  /** @type {(high: number, low: number) => string} */
  more: (high, low) => `How many more is ${high} than ${low}?`,
  same: "Same!",
  /** @param {number} value */
  choose: (value) => `${value} is bigger`,
  letsCount: "Let’s count.",
  /** @type {(high: number, low: number, bySuit: boolean) => string} */
  compared(high, low, bySuit) {
    if (bySuit) return `Both are ${high}, so the suit decides: spades, hearts, diamonds, clubs.`;
    return high === low ? `${high} and ${low} are the same.` : `${high} is more than ${low}.`;
  },
  countExtra: "Count the ones that are left over.",
  tryAgain: "Try again.",
  yes: "Yes!",
  /** @type {(before: number, won: number) => string} */
  sum: (before, won) => `${before} and ${won} make ${counted(before + won, "card")}`,
  countNext: "Count the next card",
  over: "Well played! Thank you for being the referee.",

  /** @param {Result["misses"]} misses */
  forGrownUp(misses) {
    if (!misses.length) return "For the grown-up: every answer was right first time.";
    const pairs = misses.slice(0, 5).map(({ question, high, low, times }) => {
      const pair =
        question === "more" ? `how many more ${high} is than ${low}` : `${high} against ${low}`;
      return `${pair} (${counted(times, "slip")})`;
    });
    return `For the grown-up: the hard ones were ${listed(pairs)}.`;
  },

  hold: "Grown-ups: hold",
  holdHint: "Press and hold, or press Enter.",
};
