// Each question's answer: one sentence, and then what bears it out. They hold for any rules.
import catalog from "#catalog";
import { counted } from "../ui/words.js";
import { number, oneIn, percent, tidy } from "./numbers.js";
import { leadsWithExact, warsFound } from "./wars-words.js";
import { chartWords } from "./words.js";

const TOO_CLOSE = "These deals show no clear difference.";

/** @param {Run} run */
const average = ({ battles: { mean } }) => (mean < 100 ? tidy(mean) : number(mean));

/** @param {Run} run */
const stopped = ({ at_limit, shares, rules }) =>
  at_limit ? chartWords.stopped(shares.at_limit.share, rules.battle_limit) : "";

/** @param {Run[]} runs */
const anyStopped = (runs) =>
  runs.some((run) => run.at_limit)
    ? `A game that reached the limit counts as ${counted(runs[0].rules.battle_limit, "battle")}.`
    : "";

/** @param {Run} run */
const hasShortLimit = ({ rules }) => rules.battle_limit < catalog.defaults.battle_limit;
const PLAY_ON =
  "To play them out, set Game length to “To the last card” among the house rules below.";

/** @param {Run[]} runs */
function mostlyStopped(runs) {
  const limit = counted(runs[0].rules.battle_limit, "battle");
  const shares = runs.map(({ shares }) => percent(shares.at_limit.share));
  return [
    `The limit of ${limit} stops most games${runs.every((run) => run.mostly_stopped) ? "" : " on one side"}.`,
    `It stopped ${shares.join(" and ")} of them.`,
    hasShortLimit(runs[0]) ? PLAY_ON : "",
  ];
}

/** @type {Record<Exclude<QuestionName, "luck">, (reply: DealsReply, inquiry: Inquiry) => string[]>} */
export const answerWords = {
  length({ runs: [run] }) {
    if (run.mostly_stopped) return mostlyStopped([run]);
    const { ci95, sd, median, max } = run.battles;
    if (run.mean_misleads) {
      const half = `Half of all games are over within ${counted(Math.ceil(median), "battle")}.`;
      return [half, stopped(run), `Counted at that length, they make the average ${average(run)}.`];
    }
    const lead = `A game lasts ${average(run)} battles on average.`;
    if (run.at_limit) return [lead, stopped(run), anyStopped([run])];
    const sure = ci95 && sd && ci95[0] > 0 ? ci95.map((end) => number(end, 1)) : undefined;
    return [
      lead,
      `Half are over within ${number(median)}, and the longest here took ${number(max)}.`,
      sure ? `The true average is very likely between ${sure[0]} and ${sure[1]}.` : "",
    ];
  },

  wars(reply, { games, guess }) {
    const [run] = reply.runs;
    const [{ exact }] = run.first_battle;
    if (exact === 0) return ["Never.", "With these rules the suits break every tie."];
    const guessed = guess ? `You guessed ${oneIn(1 / guess)}.` : "";
    if (exact === null) {
      return [warsFound(run), guessed, "The exact chance is not worked out for these rules."];
    }
    if (!leadsWithExact(reply, games)) {
      return [warsFound(run), guessed, "Play more, and see where it settles."];
    }
    return [`1 deal in ${tidy(1 / exact)} begins with a war. That is ${percent(exact)}.`, guessed];
  },

  aces({ runs: [{ aces_effect, shares }] }) {
    if (shares.by_aces.length === 1) return ["No: this deck has no aces."];
    const seen = shares.by_aces.flatMap((wins, aces) => (wins ? [{ aces, ...wins }] : []));
    const [fewest, most] = [seen[0], seen[seen.length - 1]];
    const leads = {
      decide: "Yes. With enough aces, a player hardly ever loses.",
      help: "Aces help.",
      "only-help": "Aces help, but they do not decide it.",
      hurt: "No. With these rules, aces hurt.",
    };
    /** @param {number} aces */
    const dealt = (aces) => (aces ? counted(aces, "ace") : "no aces");
    return [
      aces_effect ? leads[aces_effect] : TOO_CLOSE,
      `Dealt ${dealt(most.aces)}, Player 1 won ${percent(most.share, 0)} of games.`,
      fewest === most ? "" : `Dealt ${dealt(fewest.aces)}, ${percent(fewest.share, 0)}.`,
    ];
  },

  pickup({ runs, longer }) {
    if (runs.some((run) => run.mostly_stopped)) return mostlyStopped(runs);
    const verdict = `Yes. Shuffling the won cards makes a game ${longer ? "longer" : "shorter"}.`;
    return [
      longer === null ? TOO_CLOSE : verdict,
      `With the winner’s card picked up first, a game lasts ${average(runs[0])} battles on average.`,
      `With the won cards shuffled, it lasts ${average(runs[1])}.`,
      anyStopped(runs),
    ];
  },

  suits({ runs, longer }) {
    if (runs.some((run) => run.mostly_stopped)) return mostlyStopped(runs);
    const verdict = longer ? "No. Suits takes more battles." : "Yes. Suits takes fewer battles.";
    return [
      longer === null ? TOO_CLOSE : verdict,
      `In Suits the higher suit takes a tie, with no war, and a game lasts ${average(runs[1])} battles on average.`,
      `With wars, which move many cards at once, it lasts ${average(runs[0])}.`,
      anyStopped(runs),
    ];
  },

  endless({ runs }) {
    const [usual, ordered] = runs.map(({ loop }) => loop?.repeats_every);
    const [usualShare, orderedShare] = runs.map(({ shares }) => percent(shares.at_limit.share));
    const loop = usual || ordered;
    const unproven = runs.some((run) => run.at_limit)
      ? "These deals do not prove it."
      : "Not in these deals: every one ended.";
    const limit = counted(runs[0].rules.battle_limit, "battle");
    if (hasShortLimit(runs[0])) return [`No: these rules stop a game after ${limit}.`, PLAY_ON];
    return [
      usual ? "Yes." : ordered ? "Yes, if the won cards are picked up in seat order." : unproven,
      `After ${limit}, ${orderedShare} of games picked up in seat order were still going.`,
      `With the winner’s card first, ${usualShare} were.`,
      loop
        ? `One game comes back to the same position every ${counted(loop, "battle")}, so it could never end.`
        : "",
    ];
  },
};
