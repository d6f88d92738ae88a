// Each question's answer: one sentence, and then what bears it out. They hold for any rules.
import { counted } from "../ui/words.js";
import { number, oneIn, percent, tidy } from "./numbers.js";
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

/** @type {Record<Exclude<QuestionName, "luck">, (reply: DealsReply, inquiry: Inquiry) => string[]>} */
export const answerWords = {
  length({ runs: [run] }) {
    const { ci95, sd, median, max } = run.battles;
    const sure = ci95 && sd && ci95[0] > 0 ? ci95.map((end) => number(end, 1)) : undefined;
    return [
      `A game lasts ${average(run)} battles on average.`,
      run.at_limit
        ? stopped(run)
        : `Half are over within ${number(median)}, and the longest here took ${number(max)}.`,
      sure ? `The true average is very likely between ${sure[0]} and ${sure[1]}.` : "",
    ];
  },

  wars({ runs: [run], settling: { in_band } }, { guess }) {
    const [{ exact }, { games, share }] = [run.first_battle[0], run.shares.first_battle[0]];
    if (exact === 0) return ["Never.", "With these rules the suits break every tie."];
    const found = `${number(games)} of ${counted(run.games, "deal")}`;
    const guessed = guess ? `You guessed ${oneIn(1 / guess)}.` : "";
    if (exact === null) {
      const unknown = "The exact chance is not worked out for these rules.";
      return [`The first flip started a war in ${found}, or ${percent(share)}.`, unknown, guessed];
    }
    const where = in_band ? "inside" : "outside";
    return [
      `The first flip starts a war in ${oneIn(exact).replace("1 in", "1 deal in")}, or ${percent(exact)}.`,
      `Here it did in ${found}, or ${percent(share)}. That is ${where} the usual range.`,
      guessed,
    ];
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

  pickup: ({ runs, longer }) => [
    longer === null
      ? TOO_CLOSE
      : `Yes. Shuffling the won cards makes a game ${longer ? "longer" : "shorter"}.`,
    `With the winner’s card picked up first, a game lasts ${average(runs[0])} battles on average.`,
    `With the won cards shuffled, it lasts ${average(runs[1])}.`,
    anyStopped(runs),
  ],

  suits: ({ runs, longer }) => [
    longer === null
      ? TOO_CLOSE
      : longer
        ? "No. Suits takes more battles."
        : "Yes. Suits takes fewer battles.",
    `When a tie starts a war, a game lasts ${average(runs[0])} battles on average.`,
    `When the higher suit takes it, a game lasts ${average(runs[1])}.`,
    longer ? "Wars are what move many cards at once." : "",
    anyStopped(runs),
  ],

  endless({ runs }) {
    const [usual, ordered] = runs.map(({ loop }) => loop?.repeats_every);
    const [usualShare, orderedShare] = runs.map(({ shares }) => percent(shares.at_limit.share));
    const loop = usual || ordered;
    const unproven = runs.some((run) => run.at_limit)
      ? "These deals do not prove it."
      : "Not in these deals: every one ended.";
    return [
      usual ? "Yes." : ordered ? "Yes, if the won cards are picked up in seat order." : unproven,
      `After ${counted(runs[0].rules.battle_limit, "battle")}, ${orderedShare} of games picked up in seat order were still going.`,
      `With the winner’s card first, ${usualShare} were.`,
      loop
        ? `One game comes back to the same position every ${counted(loop, "battle")}, so it could never end.`
        : "",
    ];
  },
};
