// The cards that one seat has on the table: the deciding card, and a war's stakes fanned behind it.
import { find, html, set, setVariables } from "./dom.js";
import { cardWords } from "./words.js";

/** @param {HTMLElement} element */
export function createField(element) {
  /** @type {Map<string, HTMLElement>} */
  const elements = new Map();
  const spot = find(".spot", element);

  return {
    spot,
    cards: () => [...elements.values()],

    /**
     * Gives the cards that are new to the table, and those that have left it.
     * @type {(view: View, seat: SeatView, face: Face) => Change}
     */
    draw(view, seat, face) {
      const cards = laidCards(view, seat);
      const removed = [...elements].filter(([key]) => !cards.some((card) => card.key === key));
      for (const [key, card] of removed) {
        elements.delete(key);
        card.remove();
      }
      spot.style.opacity = cards.length ? "0" : "";
      const deciding = cards.findLast(({ card }) => card);
      const stakes = cards.filter((card) => card !== deciding);
      /** @type {HTMLElement[]} */
      const added = [];
      for (const laid of cards) {
        let shown = elements.get(laid.key);
        if (!shown) {
          shown = laid.card ? faceUp(laid.card, face(laid.card, view)) : faceDown();
          elements.set(laid.key, shown);
          added.push(element.appendChild(shown));
        }
        shown.classList.toggle("stake", laid !== deciding);
        const half = (stakes.length - 1) / 2;
        setVariables(shown, { along: (stakes.indexOf(laid) - half) / Math.max(half, 1.5) });
      }
      return { added, removed: removed.map(([, card]) => card) };
    },
  };
}

/**
 * Once the pot is won, its face-down cards have gone, and the face-up ones stay to be read.
 * @type {(view: View, seat: SeatView) => {key: string, card?: string}[]}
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
const faceDown = () => html("div", { class: "laid" }, back());

/** @type {(card: string, face: SVGElement) => HTMLElement} */
function faceUp(card, face) {
  set(face, { "aria-hidden": "true" });
  const attributes = { class: "laid", "data-card": card, role: "img" };
  const turning = html("div", { class: "card" }, face, back());
  return html("div", { ...attributes, "aria-label": cardWords.full(card) }, turning);
}
