// A card reduced to its rank and suit.
import { cardLetter } from "../ui/card-words.js";
import { partsOf, pip } from "../ui/cards.js";
import { html, svg } from "../ui/dom.js";

/** @param {string} card */
export function tile(card) {
  const { suit, colour } = partsOf(card);
  const mark = svg(
    "svg",
    { viewBox: "-52 -54 104 108", "aria-hidden": "true" },
    pip(suit, 0, 0, 100),
  );
  return html("span", { class: `tile ${colour}` }, cardLetter(card), mark);
}
