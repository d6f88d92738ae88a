// Each question's answer: one sentence, and then what bears it out. They hold for any rules.
import catalog from "#catalog";
import * as words from "#words/oddsAnswers";
import { number, oneIn, percent, roughly, tidy } from "./numbers.js";
import { leadsWithExact, warsFound } from "./wars-words.js";

/** @param {Run} run */
const averageOf = (run) => ({ battles: roughly(run.battles.mean) });
/** @param {Run} run */
const limitOf = (run) => ({ battles: run.rules.battle_limit });
/** @param {Run} run */
const shareStopped = (run) => percent(run.shares.at_limit.share);

/** @param {Run} run */
export const stoppedGames = (run) =>
  run.at_limit ? words.limit.stoppedGames({ percent: shareStopped(run), ...limitOf(run) }) : "";

/** @param {Run[]} runs */
const anyStopped = (runs) =>
  runs.some((run) => run.at_limit) ? words.limit.countsAs(limitOf(runs[0])) : "";

/** @param {Run} run */
const hasShortLimit = ({ rules }) => rules.battle_limit < catalog.defaults.battle_limit;

/** @param {Run[]} runs */
function mostlyStopped(runs) {
  const [firstPercent, secondPercent] = runs.map(shareStopped);
  return [
    runs.every((run) => run.mostly_stopped)
      ? words.limit.stopsMost(limitOf(runs[0]))
      : words.limit.stopsMostOnOneSide(limitOf(runs[0])),
    secondPercent
      ? words.limit.sharesStopped({ firstPercent, secondPercent })
      : words.limit.shareStopped({ percent: firstPercent }),
    hasShortLimit(runs[0]) ? words.limit.playOn : "",
  ];
}

/** @type {Record<Exclude<QuestionName, "luck">, (reply: DealsReply, inquiry: Inquiry) => string[]>} */
export const answerWords = {
  length({ runs: [run] }) {
    if (run.mostly_stopped) return mostlyStopped([run]);
    const { ci95, sd, median, max } = run.battles;
    if (run.mean_misleads) {
      return [
        words.gameLength.half({ battles: Math.ceil(median) }),
        stoppedGames(run),
        words.gameLength.averageWithStopped(averageOf(run)),
      ];
    }
    const lead = words.gameLength.average(averageOf(run));
    if (run.at_limit) return [lead, stoppedGames(run), anyStopped([run])];
    const [low, high] = ci95 && sd && ci95[0] > 0 ? ci95.map((end) => number(end, 1)) : [];
    return [
      lead,
      words.gameLength.halfAndLongest({ median: Math.round(median), longest: max }),
      low ? words.gameLength.trueAverage({ low, high }) : "",
    ];
  },

  wars(reply, { games, guess }) {
    const [run] = reply.runs;
    const [{ exact }] = run.first_battle;
    if (exact === 0) return [words.wars.never, words.wars.suitsBreakTies];
    const guessed = guess ? words.wars.guessed({ oneIn: oneIn(1 / guess) }) : "";
    const found = words.wars.found(warsFound(run));
    if (exact === null) return [found, guessed, words.wars.notWorkedOut];
    if (!leadsWithExact(reply, games)) return [found, guessed, words.wars.playMore];
    return [words.wars.exact({ deals: tidy(1 / exact), percent: percent(exact) }), guessed];
  },

  aces({ runs: [{ aces_effect, shares }] }) {
    if (shares.by_aces.length === 1) return [words.aces.noneInDeck];
    const seen = shares.by_aces.flatMap((wins, aces) =>
      wins ? [{ aces, percent: percent(wins.share, 0) }] : [],
    );
    const [fewest, most] = [seen[0], seen[seen.length - 1]];
    return [
      aces_effect
        ? words.aces[aces_effect === "only-help" ? "onlyHelp" : aces_effect]
        : words.tooClose,
      words.aces.wonWithMost(most),
      fewest === most ? "" : words.aces.wonWithFewest(fewest),
    ];
  },

  pickup({ runs, longer }) {
    if (runs.some((run) => run.mostly_stopped)) return mostlyStopped(runs);
    const verdict = longer ? words.pickup.longer : words.pickup.shorter;
    return [
      longer === null ? words.tooClose : verdict,
      words.pickup.winnerFirst(averageOf(runs[0])),
      words.pickup.shuffled(averageOf(runs[1])),
      anyStopped(runs),
    ];
  },

  suits({ runs, longer }) {
    if (runs.some((run) => run.mostly_stopped)) return mostlyStopped(runs);
    const verdict = longer ? words.suits.longer : words.suits.shorter;
    return [
      longer === null ? words.tooClose : verdict,
      words.suits.inSuits(averageOf(runs[1])),
      words.suits.withWars(averageOf(runs[0])),
      anyStopped(runs),
    ];
  },

  endless({ runs }) {
    const limit = limitOf(runs[0]);
    if (hasShortLimit(runs[0])) return [words.endless.shortLimit(limit), words.limit.playOn];
    const [usual, ordered] = runs.map(({ loop }) => loop?.repeats_every);
    const loop = usual || ordered;
    const unproven = runs.some((run) => run.at_limit)
      ? words.endless.unproven
      : words.endless.allEnded;
    return [
      usual ? words.endless.yes : ordered ? words.endless.inSeatOrder : unproven,
      words.endless.goingInSeatOrder({ ...limit, percent: shareStopped(runs[1]) }),
      words.endless.goingWinnerFirst({ percent: shareStopped(runs[0]) }),
      loop ? words.endless.loop({ battles: loop }) : "",
    ];
  },
};
