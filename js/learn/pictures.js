// The pictures that help after a wrong answer. They draw the engine's numbers, and show no others.
import { partsOf, pip } from "../ui/cards.js";
import { svg } from "../ui/dom.js";

const CELL = 10;
const MARGIN = 4;
const LABEL = 17;
const BAR = 120;

/** @type {<T>(count: number, each: (place: number) => T) => T[]} */
const times = (count, each) => Array.from({ length: count }, (_, place) => each(place));

/** @param {number} place A gap after each five lets the eye count in fives. */
const inFives = (place) => place * CELL + Math.floor(place / 5) * 3;

/** @type {(text: string | number, x: number, y: number) => SVGElement} Centred there. */
const label = (text, x, y) => svg("text", { x, y: y + 3.4 }, String(text));

/** @type {(x: number, y: number, kind: string) => SVGElement} In the cell whose corner is there. */
const dot = (x, y, kind) =>
  svg("circle", { class: kind, cx: x + CELL / 2, cy: y + CELL / 2, r: 3.5 });

/** @type {(x: number, y: number, width: number, kind: string) => SVGElement} */
const box = (x, y, width, kind) => svg("rect", { class: kind, x, y, width, height: CELL });

/** @type {(kind: string, width: number, height: number, parts: SVGElement[]) => SVGElement} */
function picture(kind, width, height, parts) {
  const paper = { x: -MARGIN, y: -MARGIN, width: width + MARGIN * 2, height: height + MARGIN * 2 };
  const about = { class: "picture", "data-picture": kind, viewBox: Object.values(paper).join(" ") };
  return svg("svg", about, svg("rect", { class: "paper", ...paper, rx: MARGIN }), ...parts);
}

/**
 * Two rows, one above the other, so that the longer shows. Its extra marks are ringed.
 * @param {{value: number, card?: string}[]} pair
 */
export function rows(pair) {
  const [fewer, more] = pair.map(({ value }) => value).sort((one, other) => one - other);
  const lines = pair.map(({ value, card }, line) => {
    const [y, { suit, colour }] = [line * (CELL + 2), partsOf(card ?? "")];
    const marks = times(value, (place) => {
      const x = LABEL + inFives(place);
      const mark = card ? pip(suit, x + CELL / 2, y + CELL / 2, 7.6) : dot(x, y, "first");
      const ring = place >= fewer ? [box(x, y, CELL, "extra")] : [];
      return svg("g", { class: colour, "data-place": place }, ...ring, mark);
    });
    return svg("g", { class: "line" }, label(value, LABEL / 2 - 1, y + CELL / 2), ...marks);
  });
  return picture("rows", LABEL + inFives(Math.max(more, 3) - 1) + CELL, CELL * 2 + 2, lines);
}

/** @param {number[]} numbers The second fills the first's frame before it starts another. */
export function tenFrames([first, second]) {
  const frames = Math.ceil((first + second) / 10);
  const cells = times(frames * 10, (place) => {
    const x = (place % 5) * CELL;
    const y = Math.floor(place / 5) * CELL + Math.floor(place / 10) * MARGIN;
    const counter = place < first + second ? [dot(x, y, place < first ? "first" : "second")] : [];
    return [box(x, y, CELL, "cell"), ...counter];
  });
  return picture("ten-frames", CELL * 5, frames * (CELL * 2 + MARGIN) - MARGIN, cells.flat());
}

/** @param {number[]} numbers The longer side lies across. */
export function array(numbers) {
  const [down, across] = [...numbers].sort((one, other) => one - other);
  const [width, height] = [across, down].map((count) => inFives(count - 1) + CELL);
  const dots = times(down, (line) =>
    times(across, (place) =>
      dot(LABEL + inFives(place), CELL + 2 + inFives(line), line % 2 ? "second" : "first"),
    ),
  );
  return picture("array", LABEL + width, CELL + 2 + height, [
    label(across, LABEL + width / 2, CELL / 2),
    label(down, LABEL / 2 - 1, CELL + 2 + height / 2),
    ...dots.flat(),
  ]);
}

/** @param {{shown: string, part: number, whole: number}[]} pair Both bars are one length. */
export function bars(pair) {
  const start = LABEL * 2;
  const lines = pair.flatMap(({ shown, part, whole }, line) => {
    const [y, piece] = [line * (CELL + 4), BAR / whole];
    // Past twenty, pieces would be too thin to count.
    const pieces = whole > 20 ? [BAR] : Array(whole).fill(piece);
    return [
      label(shown, start / 2 - 1, y + CELL / 2),
      box(start, y, piece * part, "filled"),
      ...pieces.map((width, place) => box(start + place * width, y, width, "cell")),
    ];
  });
  return picture("bars", start + BAR, CELL * 2 + 4, lines);
}
