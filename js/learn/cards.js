// Learn cards: one big upright numeral, exactly that many pips in fives, or both.
import { cardLetter } from "../ui/card-words.js";
import { blankFace, partsOf, pip } from "../ui/cards.js";
import { svg } from "../ui/dom.js";

const FIVE = 5;

/** @type {(place: number, count: number, apart: number) => number} Of things in a centred line. */
const spread = (place, count, apart) => (place - (count - 1) / 2) * apart;

/**
 * Pips are one size on every card of a kind, so that more ink always means more pips.
 * @type {Record<string, (value: number, suit: string) => SVGElement[]>}
 */
const DRAWINGS = {
  both: (value, suit) => [
    numeral(value, -22, 165),
    ...inFives(value, (place, five, fives) =>
      pip(suit, spread(place, Math.min(value, FIVE), 45), 82 + spread(five, fives, 50), 41),
    ),
  ],
  dots: (value, suit) =>
    inFives(value, (place, five, fives) =>
      pip(suit, spread(five, fives, 72), spread(place, Math.min(value, FIVE), 63), 50),
    ),
  numerals: (value) => [numeral(value, 60, 170)],
};

/** @type {(value: number, y: number, size: number) => SVGElement} */
const numeral = (value, y, size) =>
  svg("text", { class: "numeral", y, "font-size": size }, String(value));

/** @type {(value: number, draw: (place: number, five: number, fives: number) => SVGElement) => SVGElement[]} */
const inFives = (value, draw) =>
  Array.from({ length: value }, (_, nth) =>
    draw(nth % FIVE, Math.floor(nth / FIVE), Math.ceil(value / FIVE)),
  );

/** @type {(card: string, value: number, faces: string) => SVGElement} */
export function learnFace(card, value, faces) {
  const { rank, suit } = partsOf(card);
  /** @type {SVGElement[]} */
  const corner = [];
  // To a child who counts from one, a low ace is only a 1.
  if (rank !== String(value) && value > 1)
    corner.push(
      svg("text", { class: "letter", x: -106, y: -144, "font-size": 26 }, cardLetter(card)),
    );
  // A suit can break a tie.
  if (faces === "numerals") corner.push(pip(suit, 0, 128, 34));
  const face = blankFace(card, ...DRAWINGS[faces](value, suit), ...corner);
  face.dataset.faces = faces;
  return face;
}
