// Learn cards: one big upright numeral, and exactly that many pips, in rows of five.
import { blankFace, partsOf, pip } from "../ui/cards.js";
import { svg } from "../ui/dom.js";

const ROW = 5;
const PIP_SIZE = 41; // The same on every card, so that more ink always means more pips.

/** @type {(card: string, value: number) => SVGElement} */
export function learnFace(card, value) {
  const { rank, suit } = partsOf(card);
  const across = Math.min(value, ROW);
  const rows = Math.ceil(value / ROW);
  const pips = Array.from({ length: value }, (_, place) => {
    const x = ((place % ROW) - (across - 1) / 2) * 45;
    const y = 82 + (Math.floor(place / ROW) - (rows - 1) / 2) * 50;
    return pip(suit, x, y, PIP_SIZE);
  });
  const numeral = svg("text", { class: "numeral", y: -22, "font-size": 165 }, String(value));
  const isCourt = rank !== String(value);
  const letter = isCourt
    ? [svg("text", { class: "letter", x: -104, y: -140, "font-size": 28 }, rank)]
    : [];
  return blankFace(card, numeral, ...letter, ...pips);
}
