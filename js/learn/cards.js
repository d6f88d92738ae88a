// Learn cards: one big upright numeral, and exactly that many pips, in rows of five.
import { blankFace, partsOf, pip } from "../ui/cards.js";
import { svg } from "../ui/dom.js";

/** @type {(card: string, value: number) => SVGElement} */
export function learnFace(card, value) {
  const { rank, suit } = partsOf(card);
  const across = value <= 4 ? value : value === 6 ? 3 : 5;
  const step = Math.min(68, 222 / across);
  const rows = Math.ceil(value / across);
  const pips = Array.from({ length: value }, (_, place) => {
    const x = ((place % across) - (across - 1) / 2) * step;
    const y = 82 + (Math.floor(place / across) - (rows - 1) / 2) * Math.min(step + 6, 150 / rows);
    return pip(suit, x, y, step * 0.88);
  });
  const numeral = svg("text", { y: -22, "font-size": 165 }, String(value));
  const isCourt = rank !== String(value);
  const letter = isCourt ? [svg("text", { x: -104, y: -140, "font-size": 28 }, rank)] : [];
  return blankFace(card, numeral, ...letter, ...pips);
}
