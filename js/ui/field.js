// The cards that one seat has on the table: the deciding card, and a war's stakes fanned behind it.
import { find, html, set, vary } from "./dom.js";
import { cardWords } from "./words.js";

/** @typedef {import("../types/engine").View} View */
/** @typedef {(card: string, view: View) => SVGElement} Face */

/** @param {HTMLElement} element */
export function createField(element) {
  /** @type {Map<string, HTMLElement>} */
  const slots = new Map();
  const spot = find(".spot", element);

  return {
    spot,
    slots: () => [...slots.values()],

    /**
     * Gives the cards that are new to the table, and those that have left it.
     * @type {(view: View, seat: import("../types/engine").Seat, face: Face) => Change}
     */
    draw(view, seat, face) {
      const cards = laidCards(view, seat);
      const removed = [...slots].filter(([key]) => !cards.some((card) => card.key === key));
      for (const [key, slot] of removed) {
        slots.delete(key);
        slot.remove();
      }
      spot.style.opacity = cards.length ? "0" : "";
      const deciding = cards.findLast(({ card }) => card);
      const stakes = cards.filter((card) => card !== deciding);
      /** @type {HTMLElement[]} */
      const added = [];
      for (const laid of cards) {
        let slot = slots.get(laid.key);
        if (!slot) {
          slot = laid.card ? faceUp(laid.card, face(laid.card, view)) : faceDown();
          slots.set(laid.key, slot);
          added.push(element.appendChild(slot));
        }
        slot.classList.toggle("stake", laid !== deciding);
        const half = (stakes.length - 1) / 2;
        vary(slot, { along: (stakes.indexOf(laid) - half) / Math.max(half, 1.5) });
      }
      return { added, removed: removed.map(([, slot]) => slot) };
    },
  };
}

/** @typedef {{added: HTMLElement[], removed: HTMLElement[]}} Change */

/**
 * Once the pot is won, its face-down cards have gone, and the face-up ones stay to be read.
 * @type {(view: View, seat: import("../types/engine").Seat) => {key: string, card?: string}[]}
 */
function laidCards({ id, battles, taken }, { plays, laid }) {
  /** @type {(name: string | number, count: number) => {key: string}[]} */
  const backs = (name, count) =>
    Array.from({ length: taken ? 0 : count }, (_, place) => ({
      key: `${id} ${battles} ${name} ${place}`,
    }));
  const played = plays.flatMap(({ down, card }, flip) => [
    ...backs(flip, down),
    { key: `${id} ${battles} ${card}`, card },
  ]);
  return [...played, ...backs("paid", laid - played.length)];
}

const back = () => html("div", { class: "back" });
const faceDown = () => html("div", { class: "slot" }, back());

/** @type {(card: string, face: SVGElement) => HTMLElement} */
function faceUp(card, face) {
  set(face, { "aria-hidden": "true" });
  const attributes = { class: "slot", "data-card": card, role: "img" };
  const turning = html("div", { class: "card" }, face, back());
  return html("div", { ...attributes, "aria-label": cardWords.full(card) }, turning);
}
