import { counted } from "../ui/words.js";

/** @type {(value: number, digits?: number) => string} */
export const number = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** @param {number} share */
export const percent = (share) => `${number(share * 100, share > 0 && share < 0.01 ? 2 : 1)}%`;

/** @param {number | null} chance */
export const oneIn = (chance) =>
  chance === null ? "–" : chance ? `1 in ${number(1 / chance, 1)}` : "never";

/** @param {Spread} spread */
export const mean = ({ mean: value, ci95 }) =>
  number(value, 1) + (ci95 ? ` ± ${number(ci95[1] - value, 1)}` : "");

const TOO_FEW = "These deals are too few to tell.";

/** @type {Record<string, {ask: string, answer: (runs: Run[], longer: number | null) => string}>} */
export const questionWords = {
  length: {
    ask: "How long is a game?",
    answer: ([{ battles }]) =>
      `A game lasts ${mean(battles)} battles on average. Half are over within ` +
      `${number(battles.median)}, and the longest here took ${number(battles.max)}.`,
  },
  pickup: {
    ask: "Does the pickup order matter?",
    answer: ([fixed, shuffled], longer) =>
      `${longer === null ? TOO_FEW : "Yes."} With the winner’s card first a game lasts ` +
      `${mean(fixed.battles)} battles, and with the won cards shuffled, ${mean(shuffled.battles)}.`,
  },
  suits: {
    ask: "Is Suits really faster?",
    answer: ([classic, suits], longer) =>
      `${longer === null ? TOO_FEW : longer ? "No." : "Yes."} ` +
      `Classic lasts ${mean(classic.battles)} battles and Suits ${mean(suits.battles)}. ` +
      "Suits has no wars, and wars are what move many cards at once.",
  },
  endless: {
    ask: "Can a game go on for ever?",
    answer([classic, ordered]) {
      const loop = ordered.deals.endless?.repeats_every;
      const proof = loop
        ? ` One of them repeats itself exactly every ${number(loop)} battles, so it can never end.`
        : "";
      return (
        `It depends on the pickup. After ${counted(ordered.rules.battle_limit, "battle")}, ` +
        `${percent(classic.shares.at_limit.share)} of Classic games were still going, and ` +
        `${percent(ordered.shares.at_limit.share)} of those picked up in seat order.${proof}`
      );
    },
  },
  aces: {
    ask: "Do aces decide it?",
    answer([{ shares }]) {
      const [none, , , , all] = shares.by_aces.map((wins) => wins && percent(wins.share));
      if (!none || !all) return TOO_FEW;
      return `They help, but do not decide it. Dealt all four, Player 1 won ${all} of games. Dealt none, ${none}.`;
    },
  },
};

export const oddsWords = {
  own: "Your rules",
  /** @type {Record<string, string>} */
  pickups: { shuffled: "Shuffled pickup", "seat-order": "Seat-order pickup" },
  starting: "Getting ready",
  /** @type {(done: number, wanted: number) => string} */
  progress: (done, wanted) => `${number(done)} of ${number(wanted)} deals`,
  /** @param {number} done */
  cancelled: (done) => `Stopped after ${counted(done, "deal")}.`,
  badSeed: "The seed must be a whole number of at most 15 digits, or left empty.",
  /** @param {Run} run */
  sample: ({ games, seed }) => `${counted(games, "deal")}, seed ${seed}. Each ± is a 95% interval.`,

  length: "Game length",
  /** @param {Spread} spread */
  lengthNote: (spread) => `${mean(spread)} battles on average, median ${number(spread.median)}`,
  wars: "Wars a game",
  /** @param {Spread} spread */
  warsNote: (spread) => `${mean(spread)} on average`,
  first: "Wars on the first battle",
  /** @type {(known: number, shown: number) => string} */
  firstNote: (known, shown) =>
    known
      ? `Counted, beside the exact odds${known < shown ? " where they are worked out" : ""}`
      : "Counted. The exact odds are not worked out for these rules.",
  depths: ["Single", "Double", "Triple"],
  seats: "Who wins",
  aces: "Player 1’s wins, by aces dealt",
  /** @param {number} aces */
  acesDealt: (aces) => counted(aces, "ace"),
  endless: "Games that never end",
  limited: "Games stopped at the limit",
  /** @param {number} limit */
  stillGoing: (limit) => `Still going after ${counted(limit, "battle")}`,
  ended: "Ended",
  notEnded: "Still going",
  draws: "Draws",
  table: "Table",
  columns: {
    battles: "Battles",
    wars: "Wars",
    games: "Games",
    share: "Share",
    war: "War",
    counted: "Counted",
    exact: "Exact",
    outcome: "Outcome",
    margin: "95% interval",
  },
  openDeal: "Open a deal on the table",
  /** @type {Record<string, string>} */
  deals: { shortest: "Shortest", longest: "Longest", endless: "Endless" },
  atLimit: "To the limit",
  /** @param {number} battles */
  battles: (battles) => counted(battles, "battle"),
};
