// Which picture a question gets, and counting along it aloud.
import { findAll, set } from "../ui/dom.js";
import { array, bars, rows, tenFrames } from "./pictures.js";

/** @type {Record<string, (numbers: number[]) => SVGElement>} */
const FOR_A_TOTAL = {
  sum: tenFrames,
  difference: (numbers) => rows(numbers.map((value) => ({ value }))),
  product: array,
};

/** @type {(view: View, seat: number) => PlayView} */
export const playOf = ({ seats }, seat) => seats[seat - 1].plays.slice(-1)[0];

/** @type {(view: View) => SVGElement | undefined} "How many more?" has one from the start. */
export function pictureFor(view) {
  const { question, lesson, rules, values } = view;
  if (question?.kind === "more") return rows(question.cards);
  if (!question || !lesson?.tried.length) return undefined;
  if (question.kind === "total")
    return FOR_A_TOTAL[rules.score](playOf(view, question.cards[0].seat).numbers ?? []);
  const plays = (lesson.comparison?.sides ?? []).map(({ seat, shown }) => ({
    ...playOf(view, seat),
    shown,
  }));
  if (rules.score === "rank") return rows(plays.map(({ card }) => ({ card, value: values[card] })));
  if (rules.score === "fraction")
    return bars(plays.map(({ shown, numbers: [part, whole] = [] }) => ({ shown, part, whole })));
  const whole = Math.max(1, ...plays.map(({ value }) => Number(value)));
  return bars(plays.map(({ shown, value }) => ({ shown, part: Number(value), whole })));
}

/**
 * Dims the marks that are to be counted, and gives a beat for each place, which lights it.
 * @type {(picture: SVGElement, onlyExtras: boolean, say: (text: string) => void) => (() => void)[]}
 */
export function countAlong(picture, onlyExtras, say) {
  const marks = findAll("[data-place]", picture).filter(
    (mark) => !onlyExtras || mark.querySelector(".extra"),
  );
  for (const mark of marks) set(mark, { "data-dim": true });
  const places = [...new Set(marks.map(({ dataset }) => dataset.place))];
  return places.map((place, nth) => () => {
    for (const mark of marks) if (mark.dataset.place === place) set(mark, { "data-dim": false });
    say(String(nth + 1));
  });
}
