// What is said of "How often is there a war?", and the working.
import * as words from "#words/oddsWars";
import { sentences } from "../ui/intl.js";
import { oneIn, percent, tidy } from "./numbers.js";

const SETTLED_BY = 1000;

/** @param {Chance} chance */
const fraction = ({ part, whole }) => `${part}/${whole}`;
/** @param {Chance} chance */
export const oddsOf = ({ part, whole }) => ({ oneIn: oneIn(part / whole) });
/** @param {Chance[]} chances */
const product = (chances) => chances.map(fraction).join("\u00a0×\u00a0");
/** @param {Chance} chance */
const matches = ({ part, whole }) => ({ matching: part, others: whole });

/** @param {Run} run */
export function warsFound({ games: deals, shares }) {
  const [{ games, share }] = shares.first_battle;
  return { wars: games, deals, percent: percent(share) };
}

/** @type {(reply: DealsReply, wanted: number) => boolean} While the deals are few, the count is the news. */
export const leadsWithExact = ({ runs: [run] }, wanted) =>
  wanted >= SETTLED_BY && run.first_battle[0].exact !== null;

/** @type {(reply: DealsReply, wanted: number) => string} Beneath the chart, so that a phone has room for both the answer and the chart. */
export function warsStory(reply, wanted) {
  const [run] = reply.runs;
  const side = reply.settling.in_band ? words.insideRange : words.outsideRange;
  const here = leadsWithExact(reply, wanted) ? [words.foundHere(warsFound(run)), side] : [];
  return sentences(...here, words.inWholeGame({ wars: tidy(run.wars.mean) }));
}

/** @typedef {{text: string, arithmetic: string, result?: Chance}} Step `result` is also given as odds. */

/** @type {(working: Working) => {title: string, steps: Step[]}[]} */
export function workingSteps({ first, single, squared, new_rank, same_rank, second, double }) {
  const [[fresh, match], [again, lastMatch]] = [new_rank, same_rank];
  const ways = [new_rank, same_rank].filter(({ length }) => length).map(product);
  const cases = again
    ? [
        words.working.anotherRank({ left: fresh.whole, cards: fresh.part, ...matches(match) }),
        words.working.sameRank({ cards: again.part, ...matches(lastMatch) }),
      ]
    : [words.working.rankUsedUp({ left: fresh.whole, ...matches(match) })];
  const reduced = first.part === single.part ? "" : ` = ${fraction(single)}`;
  return [
    {
      title: words.working.singleTitle,
      steps: [
        { text: words.working.firstTie(matches(first)), arithmetic: fraction(first) + reduced },
      ],
    },
    {
      title: words.working.doubleTitle(oddsOf(squared)),
      steps: [
        {
          text: words.working.ifAsLikely,
          arithmetic: `${product([single, single])} = ${fraction(squared)}`,
        },
        {
          text: sentences(words.working.twoHaveGone, ...cases),
          arithmetic: `${ways.join(" + ")} = ${fraction(second)}`,
          result: second,
        },
        {
          text: words.working.soDoubleIs,
          arithmetic: `${product([single, second])} = ${fraction(double)}`,
          result: double,
        },
      ],
    },
  ];
}
