// Card faces. This file knows how a card looks, and nothing of what it is worth.
import site from "#site";
import { cardLetter } from "./card-words.js";
import { html, svg } from "./dom.js";
import { FRAME, PIPS } from "./pips.js";
import { RANKS } from "./ranks.js";

/** @type {(...heights: number[]) => number[][]} */
const pairs = (...heights) => heights.flatMap((y) => [-31, 31].map((x) => [x, y]));
/** @type {(...heights: number[]) => number[][]} */
const middle = (...heights) => heights.map((y) => [0, y]);

/** @type {Record<string, [size: number, ...places: number[][]]>} From the centre of the card. */
const LAYOUTS = {
  A: [136, ...middle(0)],
  2: [72, ...middle(-80, 80)],
  3: [72, ...middle(-98, 0, 98)],
  4: [52, ...pairs(-108, 108)],
  5: [52, ...pairs(-108, 108), ...middle(0)],
  6: [52, ...pairs(-108, 0, 108)],
  7: [50, ...pairs(-112, 0, 112), ...middle(-56)],
  8: [50, ...pairs(-112, 0, 112), ...middle(-56, 56)],
  9: [46, ...pairs(-119, -45, 45, 119), ...middle(0)],
  10: [45, ...pairs(-119, -38, 38, 119), ...middle(-79, 79)],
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
  // The tinted ground holds the pips that count, and leaves out those of the corners.
  const ground = svg("path", { class: "ground", d: FRAME });
  const centre = rank in LAYOUTS ? pips(rank, suit) : courtFigure(card);
  return blankFace(card, ground, ...centre, index(rank, suit, 0), index(rank, suit, 180));
}

/** @type {(rank: string, suit: string, turn: number) => SVGElement} */
const index = (rank, suit, turn) =>
  svg(
    "g",
    { class: "index", transform: `rotate(${turn}) translate(-94 -159)` },
    svg("path", { class: "rank", d: RANKS[rank] }),
    pip(suit, 0, 73, 28),
  );

/** @type {(rank: string, suit: string) => SVGElement[]} */
function pips(rank, suit) {
  const [size, ...places] = LAYOUTS[rank];
  return places.map(([x, y]) => pip(suit, x, y, size, y > 0));
}

const WHOLE_CARD = { x: -125, y: -175, width: 250, height: 350 };

/** @type {Map<string, HTMLImageElement>} Held, so that the browser keeps them decoded. */
const courts = new Map();

/** @param {string} card Its letter and suit stand in until its picture has come. */
function courtFigure(card) {
  const picture = svg("image", { href: site.courts[card], ...WHOLE_CARD });
  if (courts.has(card)) return [picture];
  const { suit } = partsOf(card);
  const letter = svg("text", { y: 5, "font-size": 140 }, cardLetter(card));
  const standIn = svg("g", { class: "stand-in" }, letter, pip(suit, 0, 78, 76));
  picture.addEventListener("load", () => standIn.remove());
  // Chromium would draw its broken-picture sign over the whole card.
  picture.addEventListener("error", () => picture.remove());
  return [standIn, picture];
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
