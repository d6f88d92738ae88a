// The words of the Odds page and of its usual charts.
import { variantOf } from "../engine/options.js";
import { houseRulesOf, variantTitle } from "../ui/game-words.js";
import { counted } from "../ui/words.js";
import { number, percent, tidy } from "./numbers.js";

/** @type {Record<QuestionName, string>} */
export const questionWords = {
  length: "How long is a game?",
  wars: "How often is there a war?",
  aces: "Do aces decide it?",
  pickup: "Does the pickup order matter?",
  suits: "Is Suits really faster?",
  endless: "Can a game go on for ever?",
  luck: "How lucky was that?",
};

/** @type {Partial<Record<QuestionName, string[]>>} The two sets of rules that it compares. */
export const sideNames = {
  pickup: ["Winner’s card first", "Shuffled"],
  suits: ["With wars", "Suits"],
  endless: ["Winner’s card first", "Seat order"],
};

/** @param {Options} rules In full, unlike the table's title. */
export function rulesTitle(rules) {
  const variant = variantOf(rules);
  const players = rules.players > 2 ? [counted(rules.players, "player")] : [];
  return [variantTitle(variant), ...houseRulesOf(rules, variant), ...players].join(", ");
}

/** @param {QuestionName} question */
const unit = (question) => (question === "luck" ? "playout" : "deal");
/** @type {(question: QuestionName, games: number) => string} */
const played = (question, games) =>
  counted(games, unit(question)) +
  (question === "luck" ? " from each moment" : sideNames[question] ? " each way" : "");

export const oddsWords = {
  /** @param {QuestionName} question */
  title: (question) => `${questionWords[question]} The odds of War`,
  starting: "Getting ready",
  /** @type {(inquiry: Inquiry, done: number) => string} */
  progress: ({ question, games }, done) =>
    `So far: ${number(done)} of ${counted(games, unit(question))}`,
  /** @param {Inquiry} inquiry */
  sample: ({ question, rules, games, seed }) =>
    `${rulesTitle(rules)} · ${played(question, games)} · seed ${seed}`,
  /** @param {string} sample */
  stopped: (sample) => `Stopped early. ${sample}`,
  /** @param {number} progress */
  loading: (progress) =>
    `Loading the game’s engine: ${percent(Math.floor(progress * 100) / 100, 0)}`,
  working: "Working it out…",
  tooSoon: "Stopped too soon to tell.",
  nothingPlayed: "Nothing was played.",
  pickAnother: "Pick a question to go on.",

  ownRules: "Choose your own rules",
  ownPlayouts: "Choose the number of playouts",
  games: "Deals",
  playouts: "Playouts",
  run: "Play the deals",
  newDeals: "Shuffle again",
  newGame: "Another game",
  newPlayouts: "New playouts",
  runLuck: "Play them out",
  badSeed: "The seed must be a whole number of at most 15 digits, or left empty.",

  /** @param {string} [side] */
  csv: (side) => (side ? `CSV: ${side}` : "Download CSV"),
  /** @type {(file: string, done: number, rows: number) => string} */
  preparing: (file, done, rows) => `Writing ${file}: ${number(done)} of ${counted(rows, "row")}`,
  /** @type {(file: string, rows: number, mayBeBlocked: boolean) => string} */
  downloaded: (file, rows, mayBeBlocked) =>
    `${file} is ready, with one row for each of ${counted(rows, "game")}. ` +
    (mayBeBlocked
      ? "If this frame has blocked it, copy the link and open it in a tab."
      : "Look in your downloads."),
  downloadStopped: "The download was cancelled.",
  /** @param {string} why */
  downloadFailed: (why) => `The file could not be written. ${why}`,
  printBlocked:
    "This frame does not allow printing. Open this link in a tab, and print from there.",

  table: "Table",
  /** @param {string} [side] */
  more: (side) => (side ? `More figures: ${side}` : "More from these deals"),
  openDeal: "Open a deal on the table",
  /** @type {Record<string, (example: Example) => string>} */
  deals: {
    shortest: ({ battles }) => `Shortest: ${counted(battles, "battle")}`,
    longest: ({ battles }) => `Longest to end: ${counted(battles, "battle")}`,
    endless: ({ battles, repeats_every }) =>
      repeats_every
        ? "One that goes round for ever"
        : `To the limit: ${counted(battles, "battle")}`,
  },
};

export const TENFOLD =
  "Along the bottom, equal steps multiply: from 1 to 10 is as far as from 10 to 100.";

/** @type {(thing: string) => (width: number, tailFrom?: number) => string} */
const binNote = (thing) => (width, tailFrom) =>
  (width > 1 ? `Each bar covers ${counted(width, thing)}. ` : "") +
  (tailFrom === undefined ? "" : `The pale one at the end holds all from ${number(tailFrom)} up. `);

export const chartWords = {
  ofGames: "Share of games",
  /** @param {number} mean */
  average: (mean) => `Average ${mean < 100 ? tidy(mean) : number(mean)}`,
  /** @type {(from: number, to: number) => string} */
  range: (from, to) => `${number(from)}–${number(to)}`,
  /** @type {(low: string, high: string) => string} */
  between: (low, high) => `${low} to ${high}`,
  /** @type {(share: number, limit: number) => string} */
  stopped: (share, limit) =>
    `${percent(share)} of games were stopped at the limit of ${counted(limit, "battle")}.`,
  lastBar: "Games that the limit stopped are in the last bar.",
  lengths: {
    title: "How long the games lasted",
    axis: "Battles in the game",
    column: "Battles",
    note: binNote("battle"),
  },
  warCounts: {
    title: "How many wars they had",
    axis: "Wars in the game",
    column: "Wars",
    note: binNote("war"),
  },
  stillGoing: {
    title: "Games that are still going",
    axis: "Battles played",
    /** @type {(name: string, share: number) => string} */
    atTheEnd: (name, share) => `${name}: ${percent(share)} at the end`,
    note: `In seat order, Player 1’s cards always go under the deck first, whoever won. ${TENFOLD}`,
  },
  aces: {
    title: "Player 1’s wins, by aces dealt",
    axis: "Aces dealt to Player 1",
    height: "Games won",
    note: "Each thin line is a 95% interval: the true share very likely lies along it.",
  },
  first: {
    title: "Wars on the first battle",
    depths: ["War", "Double", "Triple"],
    none: "none",
    unknown: "–",
    /** @type {(known: number, shown: number) => string} */
    note: (known, shown) =>
      known === shown
        ? "All the bars are on one scale."
        : `The exact odds ${known ? "of the deeper wars " : ""}are not worked out for these rules.`,
  },
  winners: { title: "Who won", draws: "Draws" },
  columns: {
    battles: "Battles",
    games: "Games",
    share: "Share",
    war: "War",
    aces: "Aces",
    won: "Won",
    counted: "Counted",
    exact: "Exact",
    outcome: "Outcome",
    interval: "95% interval",
  },
};
