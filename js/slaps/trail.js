// Slap War's trail: the last flip and this one, with the line that a match must cross.

import * as words from "#words/slaps";
import { find, html, set, setVariables } from "../ui/dom.js";
import { tile } from "./tile.js";
import { trailLine } from "./words.js";

/** @type {(view: View, flips?: View["trail"], slap?: SlapEvent) => void} */
export function drawTrail(view, flips = view.trail, slap = undefined) {
  const trail = find(".trail");
  trail.hidden = !flips || Boolean(view.result);
  if (!flips) return;
  const sides = flips.map((cards, side) => {
    const tiles = cards.map((card) => {
      const element = tile(card);
      if (slap?.cards.includes(card)) element.classList.add(slap.good ? "matched" : "unmatched");
      return element;
    });
    const row = html("div", {}, ...(tiles.length ? tiles : view.seats.map(() => html("i"))));
    return html(
      "div",
      { class: "side" },
      row,
      html("small", {}, side ? words.thisFlip : words.lastFlip),
    );
  });
  trail.replaceChildren(...sides);
  setVariables(trail, { flip: view.seats.length });
  set(trail, { "aria-label": trailLine(flips) });
}
