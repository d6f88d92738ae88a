// On a phone the questions fill half the screen, the form lies far below, and a chart is tall.
import { find } from "../ui/dom.js";

const MARGIN_PX = 26; // Enough to show that there is more above.

/** @param {Element} element */
const topOf = (element) => element.getBoundingClientRect().top - MARGIN_PX;

/** Gives a function for when the figure has been drawn, which then brings that into view too. */
export function bringAnswerIntoView() {
  const top = topOf(find("#answer"));
  const isBelowQuestions = top > find("#questions").getBoundingClientRect().top;
  if (top < 0 || isBelowQuestions) scrollBy(0, top);
  return awaitFigure();
}

/** It never scrolls past the answer, or the buttons that play more deals, or against the reader. */
export function awaitFigure() {
  const leftAt = scrollY;
  return () => {
    const picture = document.querySelector("#figure :is(.plot, .flips)");
    if (!picture || scrollY !== leftAt) return;
    const hidden = picture.getBoundingClientRect().bottom - innerHeight;
    const room = topOf(find(find("#steps").hidden ? "#answer" : "#steps"));
    scrollBy(0, Math.max(0, Math.min(hidden, room)));
  };
}
