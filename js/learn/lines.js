// What Learn writes and says at each moment. Signs are written, and their meaning is spoken.

import * as words from "#words/learn";
import { isolated, listed, named, sentences } from "../ui/intl.js";
import { nameOf } from "../ui/story.js";
import { playOf } from "./help.js";

/** @typedef {{shown: string, said: string}} Line */

/** @type {(shown: string, said?: string) => Line} */
const line = (shown, said = shown) => ({ shown, said });

const HARD_FACTS_NAMED = 3;

/** @param {string} text A voice could skip a sign, or read a fraction as a date. */
export const aloud = (text) =>
  text
    .replace(/[+−×=]/g, (sign) => words.signsAloud[/** @type {"+"} */ (sign)])
    .replace(/(\d+)\/(\d+)/g, (_, part, /** @type {"1"} */ whole) =>
      words.fractionsAloud[whole]({ part: Number(part) }),
    );

/** @type {(comparison: Comparison, rules: Options) => string} The winner comes first. */
function compared({ sides, sign, winner }, { best, score }) {
  const [high, low] = (sign === "<" ? [...sides].reverse() : sides).map(({ shown }) => shown);
  if (sign !== "=") return (best === "lowest" ? words.isLess : words.isMore)({ high, low });
  if (!winner) return words.areSame({ high, low });
  return score === "rank" ? words.suitDecides : words.cardDecides;
}

/** @type {(update: Update, question: Question) => Line} */
function asking(update, { kind, cards, choices }) {
  const { view, mine } = update;
  const [{ seat, value }, other] = cards;
  const which = view.rules.score === "rank" ? words.whichCard : words.whichTotal;
  if (kind === "bigger") return line(which({ ...view.rules, many: choices.length > 3 }));
  if (kind === "more")
    return line(words.howManyMore, words.howManyMoreAloud({ high: value, low: other.value }));
  const [sum] = (playOf(view, seat).working ?? "").split(" = ");
  const [name, whatIs] = [
    nameOf(update, seat).text,
    mine.length > 1 ? words.whatIsFor : words.whatIs,
  ];
  return line(whatIs({ name, sum }), whatIs({ name, sum: aloud(sum) }));
}

/** @type {(view: View, question: Question) => Line} After a wrong answer. */
function helping(view, { kind, cards }) {
  if (kind === "more") return line(words.countExtra);
  const comparison = view.lesson?.comparison;
  if (comparison) {
    const told = compared(comparison, view.rules);
    return line(sentences(told, words.tryAgain), sentences(aloud(told), words.tryAgain));
  }
  const { value: total, working = "" } = playOf(view, cards[0].seat);
  if (total === null || total === undefined)
    return line(words.hints[/** @type {"sum"} */ (view.rules.score)]);
  return line(words.typeIt({ working, total }), words.typeIt({ working: aloud(working), total }));
}

/** @type {(view: View, answer: AnswerEvent, before: View) => Line} After a right one. */
export function praising(view, { kind, choice }, before) {
  const comparison = view.lesson?.comparison;
  const [{ seat = 1, value = 0 } = {}, other] = before.question?.cards ?? [];
  if (kind === "bigger" && comparison)
    return line(
      sentences(words.yes, isolated(comparison.working)),
      sentences(words.yes, aloud(compared(comparison, view.rules))),
    );
  const told =
    kind === "more"
      ? words.moreBy({ high: value, low: other?.value, by: choice })
      : isolated(playOf(view, seat).working ?? "");
  return line(sentences(words.yes, told), sentences(words.yes, aloud(told)));
}

/** @type {(update: Update) => Line} What comes next. Nothing is shown where the table has its own words. */
export function prompting(update) {
  const { question, lesson, phase, war, result } = update.view;
  const { working = "", winner } = lesson?.comparison ?? {};
  if (question)
    return lesson?.tried.length ? helping(update.view, question) : asking(update, question);
  if (result) return line("", words.over);
  if (phase === "collect" && winner) {
    const collect = update.mine.includes(winner) ? words.takeHome : words.giveTo;
    const next = collect(named(nameOf(update, winner)));
    return line(sentences(words.workedOut({ working }), next), next);
  }
  return line("", war ? words.war : words.tapDeck);
}

/** @param {Lesson} lesson */
export function forGrownUp({ stars, misses }) {
  if (!misses.length) return stars ? words.allRight : "";
  const facts = misses
    .slice(0, HARD_FACTS_NAMED)
    .map(({ fact }) => isolated(fact.replaceAll(" ", "\u00a0")));
  return words.hardOnes({ count: facts.length, facts: listed(facts) });
}
