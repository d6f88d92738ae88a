// Two things that are counted aloud: the pips of two cards, and won cards going into a pile.
import { announce } from "../ui/announcer.js";
import { partsOf, pip } from "../ui/cards.js";
import { button, html, set, setVariables, svg, write } from "../ui/dom.js";
import { learnWords as words } from "./words.js";

const BEAT_MS = 600;
const LINGER_BEATS = 5;

/** @param {Voice} voice */
export function createCounter(voice) {
  let timer = 0;
  /** @type {(() => void)[]} */
  let steps = [];

  function step() {
    clearTimeout(timer);
    steps.shift()?.();
    if (steps.length) timer = setTimeout(step, BEAT_MS);
  }

  /** @param {(() => void)[]} all */
  function begin(all) {
    clearTimeout(timer);
    steps = all;
    timer = setTimeout(step, BEAT_MS);
  }

  /** @param {string} text */
  function conclude(text) {
    voice.say(text, true);
    announce(text);
  }

  return {
    stop: () => begin([]),

    /**
     * The pips in two rows, one above the other, so that the longer row shows.
     * @param {ValuedCard[]} pair The higher, then the lower.
     * @param {{from: number, conclusion: string} | undefined} count Aloud, starting after `from`.
     */
    lineUp([high, low], count) {
      const rows = [high, low].map(({ card, value }) => {
        const { suit, colour } = partsOf(card);
        const pips = Array.from({ length: value }, (_, place) => {
          const lit = !count || place < count.from;
          const look = {
            viewBox: "-62 -62 124 124",
            "data-lit": lit,
            "data-extra": place >= low.value,
          };
          return svg("svg", look, pip(suit, 0, 0, 100));
        });
        return {
          pips,
          element: html("div", { class: colour }, html("b", {}, String(value)), ...pips),
        };
      });
      if (count) {
        const beats = Array.from({ length: high.value - count.from }, (_, place) => () => {
          for (const { pips } of rows) pips[count.from + place]?.setAttribute("data-lit", "");
          voice.say(String(place + 1));
        });
        begin([...beats, () => conclude(count.conclusion)]);
      }
      const lineup = html("div", { class: "lineup panel", "aria-hidden": "true" });
      lineup.append(...rows.map(({ element }) => element));
      return setVariables(lineup, { pips: high.value });
    },

    /**
     * A tap counts the next card, and so does the beat if no tap comes.
     * @type {(before: number, won: number) => HTMLElement}
     */
    countIntoPile(before, won) {
      const pile = html("b", {}, String(before));
      const cards = Array.from({ length: won }, () => html("i"));
      const sum = html("span", { class: "sum" });
      const element = button(html("span", { class: "pile" }, pile), step, {
        class: "counting panel",
        "aria-label": words.countNext,
      });
      element.append(html("span", { class: "won" }, ...cards), sum);
      const counts = cards.map((card, place) => () => {
        set(card, { "data-counted": true });
        write(pile, before + place + 1);
        voice.say(String(before + place + 1));
      });
      const total = () => {
        sum.append(html("b", {}, `${before} + ${won} = ${before + won}`), words.sum(before, won));
        set(element, { "data-summed": true, "aria-label": false });
        conclude(words.sum(before, won));
      };
      const linger = Array.from({ length: LINGER_BEATS }, () => () => {});
      begin([...counts, total, ...linger, () => element.remove()]);
      return element;
    },
  };
}
