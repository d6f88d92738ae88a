// Counting aloud, to a beat.

import * as words from "#words/learn";
import { html, set } from "../ui/dom.js";

const BEAT_MS = 700;
const LINGER_BEATS = 4;

/** Gives a function that plays steps in turn, in place of any that are left. */
export function createBeat() {
  let timer = 0;
  /** @type {(steps: (() => unknown)[], firstMs?: number) => void} */
  function play([step, ...rest], firstMs = BEAT_MS) {
    clearTimeout(timer);
    if (!step) return;
    timer = setTimeout(() => {
      step();
      play(rest);
    }, firstMs);
  }
  return play;
}

/**
 * The cards just won, which take their numbers one by one. It stands in for the status line.
 * @type {(count: CountEvent, voice: Voice) => {element: HTMLElement, steps: (() => void)[]}}
 */
export function countWonCards(count, voice) {
  const cards = count.numbers.map((number) => html("i", {}, String(number)));
  const element = html("div", { class: "counting", "aria-hidden": "true" }, ...cards);
  const counts = cards.map((card, nth) => () => {
    set(card, { "data-counted": true });
    voice.say(String(count.numbers[nth]));
  });
  function conclude() {
    if (count.working) element.replaceChildren(html("b", {}, count.working));
    const [{ start }, won] = [count, count.numbers.length];
    const total = count.numbers[won - 1];
    voice.say(start ? words.countedOn({ start, won, total }) : words.counted({ cards: won }), true);
    voice.say(words.tapDeck, true);
  }
  const linger = Array.from({ length: LINGER_BEATS }, () => () => {});
  return { element, steps: [...counts, conclude, ...linger, () => element.remove()] };
}
