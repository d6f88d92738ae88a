// The words of the New game sheet and of the Embed dialog.
import { counted } from "../ui/words.js";

export const sheetWords = {
  /** @type {Record<PresetName | "learn", string>} In the sheet's order. */
  variants: {
    classic: "The game you\u00a0know",
    quick: "Most cards in 30\u00a0battles",
    learn: "Maths for ages 3\u00a0to\u00a011",
    speed: "Race to the high\u00a0card",
    slap: "Doubles and sandwiches",
    addition: "Maths War: 6\u00a0+\u00a07\u00a0=\u00a013",
    subtraction: "Maths War: 9\u00a0−\u00a04\u00a0=\u00a05",
    multiplication: "Maths War: 6\u00a0×\u00a07\u00a0=\u00a042",
    fractions: "Maths War: 3/9\u00a0=\u00a01/3",
    "half-deck": "Only hearts and spades",
    casino: "A hidden card in every pot",
    suits: "No wars, so longer games",
    "ace-low": "The ace loses to\u00a0the\u00a02",
    numbers: "Only the cards 2\u00a0to\u00a010",
  },
  more: "More games",
  fewer: "Fewer games",
  person: "Person",
  /** @param {number} seat */
  nameOf: (seat) => `Name of player ${seat} (optional)`,
  /** @param {number} seat */
  kindOf: (seat) => `Player ${seat} is`,
  /** @param {number} seat */
  faces: (seat) => `Face of player ${seat}`,
  deal: "Deal",
  /** @param {number} seated */
  fewest: (seated) =>
    `${seated} people have seats. To play with fewer, a seat must be given up or freed, under Room.`,
  loading: "Still loading. Only Classic for two can start at once.",
  estimating: "Working out how long…",
  /** @param {Estimate} estimate */
  estimate: ({ minutes, battles, or_more }) =>
    `${or_more ? "Over" : "About"} ${counted(minutes, "minute")} (${counted(battles, "battle")})`,
};

export const lessonWords = {
  skill: "Practise",
  /** @type {Record<Options["score"], string>} */
  skills: {
    rank: "Comparing",
    sum: "Addition",
    difference: "Subtraction",
    product: "Multiplication",
    fraction: "Fractions",
  },
  level: "Level",
  /** @type {Record<Options["deck"], string>} */
  levels: {
    fives: "1 to 5",
    tens: "1 to 10",
    numbers: "2 to 10",
    half: "Half the deck",
    full: "Whole deck",
  },
  face: "Cards show",
  faces: { dots: "Dots", numerals: "Numerals", both: "Both" },
  toLearn: "Let the pupil work it out",
};

export const embedWords = {
  preview: "Preview",
  /** @type {(width: number, height: number) => string} */
  pixels: (width, height) => `${width} × ${height} pixels`,
};
