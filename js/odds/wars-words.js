// The words of "How often is there a war?".
import { counted } from "../ui/words.js";
import { number, oneIn, percent, tidy } from "./numbers.js";
import { rulesTitle } from "./words.js";

const SETTLED_BY = 1000;

/** @param {Chance} chance */
const fraction = ({ part, whole }) => `${part}/${whole}`;
/** @param {Chance} chance */
const odds = ({ part, whole }) => oneIn(part / whole);
/** @param {Chance[]} chances */
const product = (chances) => chances.map(fraction).join("\u00a0×\u00a0");

/** @param {Run} run */
export function warsFound({ games: deals, shares }) {
  const [{ games, share }] = shares.first_battle;
  return `${number(games)} of ${counted(deals, "deal")} began with a war: ${percent(share)}.`;
}

/** @type {(reply: DealsReply, wanted: number) => boolean} While the deals are few, the count is the news. */
export const leadsWithExact = ({ runs: [run] }, wanted) =>
  wanted >= SETTLED_BY && run.first_battle[0].exact !== null;

export const warsWords = {
  /** @param {Options} rules */
  asked: (rules) =>
    `Guess first. Shuffle, deal a game of ${rulesTitle(rules)}, and make the first flip. ` +
    "How often is it a tie, so that the game begins with a war?",
  badGuess: "Type a number from 1 to 1,000,000, such as 10. Or leave it empty to skip the guess.",
  title: "The share settles as the deals mount up",
  axis: "Deals played",
  height: "Deals that began with a war",
  /** @param {number} share */
  counted: (share) => `Counted: ${percent(share)}`,
  /** @param {number} chance */
  exact: (chance) => `Exact: ${percent(chance)}`,
  band: "Usual range",
  /** @param {number} guess */
  guess: (guess) => `Your guess: ${percent(1 / guess)}`,
  /** @type {(reply: DealsReply, wanted: number) => string} Beneath the chart, so that a phone has room for both the answer and the chart. */
  story(reply, wanted) {
    const [run] = reply.runs;
    const side = reply.settling.in_band ? "inside" : "outside";
    const here = `Here, ${warsFound(run)} That is ${side} the usual range. `;
    const inAll = `A whole game had ${tidy(run.wars.mean)} wars on average.`;
    return (leadsWithExact(reply, wanted) ? here : "") + inAll;
  },
  note: "From 100 deals or so, about 19 runs in 20 are inside the shaded band at any one point.",
  columns: ["Deals", "Wars", "Share", "Usual range"],
  /** @param {number} deals */
  firstFlips: (deals) => (deals > 1 ? `The first ${counted(deals, "deal")}` : "The first deal"),
  war: "War!",

  /** @param {Working | null} working */
  workingTitle: (working) =>
    working ? `The working: why ${odds(working.single)}?` : "Double and triple wars",
  noWorking: "The working is written out only for two players with one card each.",

  /** @type {(working: Working) => {title: string, steps: [text: string, sum?: string][]}[]} */
  working({ first, single, squared, new_rank, same_rank, second, double }) {
    const [[fresh, match], [again, lastMatch]] = [new_rank, same_rank];
    const ways = [new_rank, same_rank].filter(({ length }) => length).map(product);
    /** @param {Chance} chance */
    const matching = ({ part, whole }) =>
      `${part} of the other ${whole} ${part > 1 ? "match" : "matches"}`;
    const cases = again
      ? `Of the ${fresh.whole} cards left, ${fresh.part} are of another rank, and then ${matching(match)}. ` +
        `But ${again.part} are of the rank that tied, and then only ${matching(lastMatch)}.`
      : `That rank is used up. Whichever of the ${fresh.whole} cards left comes next, ${matching(match)}.`;
    const reduced = first.part === single.part ? "" : ` = ${fraction(single)}`;
    return [
      {
        title: "One war",
        steps: [
          [
            `The first card can be anything. Then ${matching(first)} its rank.`,
            fraction(first) + reduced,
          ],
        ],
      },
      {
        title: `Why a double war is not quite ${odds(squared)}`,
        steps: [
          [
            "If the second tie were just as likely as the first, we could multiply.",
            `${product([single, single])} = ${fraction(squared)}`,
          ],
          [
            "But two cards of one rank have gone. (Face-down cards change nothing, since nobody " +
              `has seen them.) ${cases}`,
            `${ways.join(" + ")} = ${fraction(second)}, or ${odds(second)}`,
          ],
          [
            "So a second tie is a little more likely than the first, and a double war is:",
            `${product([single, second])} = ${fraction(double)}, or ${odds(double)}`,
          ],
        ],
      },
    ];
  },
};
