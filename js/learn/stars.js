// A star for each right answer: in a row beside the lead bar, and all together at the end.

import * as words from "#words/learn";
import { find, html, set, svg, write } from "../ui/dom.js";
import { GLIDE } from "../ui/poses.js";

const STAR = "m12 1.5 3.2 6.9 7.3.9-5.4 5.1 1.4 7.4-6.5-3.7-6.5 3.7 1.4-7.4L1.5 9.3l7.3-.9z";
const [MOST_IN_A_ROW, MOST_AT_FULL_SIZE, MOST_AT_THE_END] = [12, 24, 60];
const FLIGHT_MS = 1100;

const star = () => svg("svg", { class: "star", viewBox: "0 0 24 24" }, svg("path", { d: STAR }));

/** @param {number} count */
const starsFor = (count) => Array.from({ length: count }, () => html("i", {}, star()));

/** @param {Context} context */
export function createStars({ store, signal }) {
  const [line, number] = [html("span"), html("b")];
  const row = html("p", { class: "stars", role: "img" }, line, number);
  const all = html("p", { class: "all-stars", role: "img" });
  find(".score").append(row);
  find("#result .verdict").before(all);
  signal.addEventListener("abort", () => {
    for (const part of [row, all]) part.remove();
  });

  return {
    /** @param {number} count */
    show(count) {
      if (number.textContent === String(count)) return;
      write(number, count);
      line.replaceChildren(...starsFor(Math.min(count || 1, MOST_IN_A_ROW)));
      all.replaceChildren(...starsFor(Math.min(count, MOST_AT_THE_END)));
      set(all, { "data-many": count > MOST_AT_FULL_SIZE });
      for (const part of [row, all])
        set(part, { "data-stars": count, "aria-label": words.stars({ stars: count }) });
    },

    /** @param {Element} answer The newest star bursts from there, and flies to its place. */
    fly(answer) {
      const { speed } = store.state.settings;
      const flier = line.lastElementChild?.firstElementChild;
      if (!speed || !flier) return;
      const [from, to] = [answer, flier].map((part) => part.getBoundingClientRect());
      const isTurned = Boolean(flier.closest("[data-turned-round]"));
      const x = (from.left + from.width / 2 - to.left - to.width / 2) * (isTurned ? -1 : 1);
      const y = (isTurned ? to.bottom - from.bottom : from.top - to.top) - to.height / 2;
      /** @type {(scale: number, turn: number, offset: number) => Keyframe} */
      const there = (scale, turn, offset) => ({
        transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`,
        offset,
        easing: GLIDE,
      });
      const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
      const way = still
        ? [{ opacity: 0, offset: 0 }]
        : [there(0, -90, 0), there(3.6, 0, 0.3), there(3, 8, 0.62)];
      flier.animate(way, FLIGHT_MS / speed / (still ? 4 : 1));
    },
  };
}
