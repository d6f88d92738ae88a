// What Learn writes and says at each moment. Signs are written, and their meaning is spoken.
import { nameOf } from "../ui/story.js";
import { playOf } from "./help.js";
import { learnWords as words } from "./words.js";

/** @typedef {{shown: string, said: string}} Line */

/** @type {(shown: string, said?: string) => Line} */
const line = (shown, said = shown) => ({ shown, said });

/** @type {(update: Update, question: Question) => Line} */
function asking(update, { kind, cards, choices }) {
  const { view, mine } = update;
  const [{ seat, value }, other] = cards;
  if (kind === "bigger") return line(words.whichWins(view.rules, choices.length - 1));
  if (kind === "more") return line(words.howManyMore, words.more(value, other.value));
  const [sum] = (playOf(view, seat).working ?? "").split(" = ");
  const who = mine.length > 1 ? nameOf(update, seat).text : undefined;
  return line(words.whatIs(sum, who), words.whatIs(words.aloud(sum), who));
}

/** @type {(view: View, question: Question) => Line} After a wrong answer. */
function helping(view, { kind, cards }) {
  if (kind === "more") return line(words.countExtra);
  const comparison = view.lesson?.comparison;
  if (comparison) {
    const told = words.compared(comparison, view.rules);
    return line(`${told} ${words.tryAgain}`, `${words.aloud(told)} ${words.tryAgain}`);
  }
  const { value, working = "" } = playOf(view, cards[0].seat);
  if (value === null) return line(words.hints[view.rules.score]);
  return line(words.typeIt(working, value), words.typeIt(words.aloud(working), value));
}

/** @type {(view: View, answer: AnswerEvent, before: View) => Line} After a right one. */
export function praising(view, { kind, choice }, before) {
  const comparison = view.lesson?.comparison;
  const [{ seat = 1, value = 0 } = {}, other] = before.question?.cards ?? [];
  if (kind === "bigger" && comparison)
    return line(
      `${words.yes} ${comparison.working}`,
      `${words.yes} ${words.aloud(words.compared(comparison, view.rules))}`,
    );
  const told =
    kind === "more"
      ? words.moreBy(value, other?.value, choice)
      : (playOf(view, seat).working ?? "");
  return line(`${words.yes} ${told}`, `${words.yes} ${words.aloud(told)}`);
}

/** @type {(update: Update) => Line} What comes next. Nothing is shown where the table has its own words. */
export function prompting(update) {
  const { question, lesson, phase, war, result } = update.view;
  const { working = "", winner } = lesson?.comparison ?? {};
  if (question)
    return lesson?.tried.length ? helping(update.view, question) : asking(update, question);
  if (result) return line("", words.over);
  if (phase === "collect" && winner) {
    const next = words.collect(nameOf(update, winner), update.mine.includes(winner));
    return line(`${working}. ${next}`, next);
  }
  return line("", war ? words.war : words.tapDeck);
}
