// Card faces. This file knows how a card looks, and nothing of what it is worth.
import site from "#site";
import { html, svg } from "./dom.js";
import { PIPS } from "./pips.js";

/** @type {(...heights: number[]) => number[][]} */
const pairs = (...heights) => heights.flatMap((y) => [-40, 40].map((x) => [x, y]));
/** @type {(...heights: number[]) => number[][]} */
const middle = (...heights) => heights.map((y) => [0, y]);

/** @type {Record<string, number[][]>} Where the pips go, from the centre of the card. */
const LAYOUTS = {
  A: middle(0),
  2: middle(-92, 92),
  3: middle(-104, 0, 104),
  4: pairs(-100, 100),
  5: [...pairs(-100, 100), ...middle(0)],
  6: pairs(-104, 0, 104),
  7: [...pairs(-108, 0, 108), ...middle(-54)],
  8: [...pairs(-108, 0, 108), ...middle(-54, 54)],
  9: [...pairs(-117, -41, 41, 117), ...middle(0)],
  10: [...pairs(-117, -39, 39, 117), ...middle(-78, 78)],
};

/** @type {(suit: string, x: number, y: number, size: number, upsideDown?: boolean) => SVGElement} */
export const pip = (suit, x, y, size, upsideDown = false) =>
  svg("path", {
    d: PIPS[suit],
    transform: `translate(${x} ${y}) scale(${(upsideDown ? -size : size) / 100})`,
  });

/** @param {string} card */
export const partsOf = (card) => ({
  rank: card.slice(0, -1),
  suit: card.slice(-1),
  colour: /[HD]$/.test(card) ? "red" : "black",
});

/** @type {(card: string, ...drawing: SVGElement[]) => SVGElement} */
export const blankFace = (card, ...drawing) =>
  svg("svg", { class: `face ${partsOf(card).colour}`, viewBox: "-125 -175 250 350" }, ...drawing);

/** @param {string} card */
export function standardFace(card) {
  const { rank, suit } = partsOf(card);
  const squeezed = rank === "10" && { textLength: 50, lengthAdjust: "spacingAndGlyphs" };
  const corners = [0, 180].map((turn) =>
    svg(
      "g",
      { transform: `rotate(${turn})` },
      svg("text", { x: -96, y: -117, "font-size": 62, ...squeezed }, rank),
      pip(suit, -96, -88, 29),
    ),
  );
  const layout = LAYOUTS[rank];
  const size = layout?.length === 1 ? 130 : layout?.length < 4 ? 68 : layout?.length < 9 ? 52 : 47;
  const centre = layout ? layout.map(([x, y]) => pip(suit, x, y, size, y > 0)) : courtFigure(card);
  return blankFace(card, ...centre, ...corners);
}

const COURT_BOX = { x: -75, y: -132, width: 150, height: 264, preserveAspectRatio: "none" };

/** @type {Map<string, HTMLImageElement>} Held, so that the browser keeps them decoded. */
const courts = new Map();

/** @param {string} card Its letter and suit stand in until its picture has come. */
function courtFigure(card) {
  const picture = svg("image", { href: site.courts[card], ...COURT_BOX });
  if (courts.has(card)) return [picture];
  const { rank, suit } = partsOf(card);
  const letter = svg("text", { y: 5, "font-size": 150 }, rank);
  const standIn = svg("g", { class: "stand-in" }, letter, pip(suit, 0, 78, 76));
  picture.addEventListener("load", () => standIn.remove());
  return [standIn, picture];
}

/** @param {string} card */
export function tile(card) {
  const { rank, suit, colour } = partsOf(card);
  const mark = svg(
    "svg",
    { viewBox: "-52 -54 104 108", "aria-hidden": "true" },
    pip(suit, 0, 0, 100),
  );
  return html("span", { class: `tile ${colour}` }, rank, mark);
}

// By now the first flip has had its own files, and on a quick link Python's have come too.
const SLOW_LINK_MS = 2000;

/** @type {(store: Store) => Promise<void>} Not while Python is starting: it needs the processor. */
export function preloadCourts(store) {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    /** @param {State} state */
    function startIfFree({ engine: { progress, kept }, overrides, dormant }) {
      const downloading = progress > 0 && progress < 1 && performance.now() > SLOW_LINK_MS;
      if (!downloading && kept === undefined && (!overrides.noEngine || dormant)) return;
      waiting.abort();
      resolve(fetchCourts());
    }
    store.watch(["engine", "overrides", "dormant"], startIfFree, waiting.signal);
  });
}

/** One at a time, to keep each task short and to leave the link to Python. */
async function fetchCourts() {
  for (const [card, src] of Object.entries(site.courts)) {
    const image = html("img", { src });
    await image.decode().then(
      () => courts.set(card, image),
      () => {},
    );
  }
}
