// The letters that a card's corner can show, drawn as js/ui/ranks.js draws the numbers.
import { filled } from "./messages.js";

/** @type {Record<string, string>} */
const LATIN = {
  A: "M-14 50-2 0H2L14 50M-9 34H9M-22 50H-5M5 50H22",
  B: "M-12 0V50M-21 0H1A11.5 11.5 0 0 1 1 23H-12H3A13.5 13.5 0 0 1 3 50H-21",
  D: "M-12 0V50M-21 0H-3C24 0 24 50-3 50H-21",
  J: "M-3 0H20M9 0V37A12 13 0 0 1-15 37V31",
  K: "M-12 0V50M-21 0H-3M-21 50H-3M4 0H22M4 50H22M14 0-12 31M-1 19 14 50",
  Q: "M-16 16A16 16 0 0 1 16 16V34A16 16 0 0 1-16 34ZM-1 32Q8 53 23 53",
  R: "M-12 0V50M-21 50H-3M-21 0H2A13 13 0 0 1 2 26H-12M1 26 14 50H22",
  T: "M-17 14V0H17V14M0 0V50M-11 50H11",
  V: "M-14 0-2 50H2L14 0M-22 0H-5M5 0H22",
  W: "M-19 0-11 50H-9L0 14 9 50H11L19 0M-24 0H-10M10 0H24",
};

/** @type {Record<string, string>} */
const DRAWN = {
  ...LATIN,
  // Cyrillic.
  В: LATIN.B,
  Д: "M-19 58V45H19V58M-14 45Q-6 30-6 0M-14 0H20M12 0V45",
  К: LATIN.K,
  Т: LATIN.T,
};

/** @type {(language: import("./catalogues.js").Language) => Record<string, string>} By rank. */
export function lettersOf(language) {
  const drawings = [..."JQKA"].map((rank) => {
    const letter = filled(language, `{{cards.letters.${rank}}}`);
    if (DRAWN[letter]) return [rank, DRAWN[letter]];
    throw new Error(`${language.tag}.json: js/build/letters.js cannot draw a card's “${letter}”.`);
  });
  return Object.fromEntries(drawings);
}
