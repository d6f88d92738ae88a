// Where each deck, spot, name plate and button lies on the felt. No page is measured here.
import { bestFit, CARD_RATIO, clamp, GAP, PEEK, widening } from "./fitting.js";

// In card widths.
const [BETWEEN_SPOTS, BETWEEN_PAIRS] = [0.14, 0.28];
const [NEAREST_DECK, FURTHEST_DECK] = [1.1, 1.8];
const WIDEST_FAN = 1.1;
const CLEARANCE = 0.06;

const LARGEST_REACH = 360;

/** @type {(origin: Point, x: number, y: number) => Point} From a turned point, in its own terms. */
export function offset({ x, y, turn }, right, down) {
  const angle = (turn * Math.PI) / 180;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: x + right * cos - down * sin, y: y + right * sin + down * cos, turn };
}

/** @type {(seatings: Place[][][], felt: Felt) => Layout} */
export function layOut(seatings, felt) {
  const fit = bestFit(seatings, felt);
  const { card, shape, bands, spare } = fit;
  // Between people who face each other, the lead bar lies across the middle.
  const stripBefore = bands[0].places[0].turn === 180 ? 1 : 0;
  /** @type {SeatLayout[]} */
  const seats = [];
  let [top, stripTop] = [0, 0];
  for (const [row, band] of bands.entries()) {
    if (row === stripBefore) [stripTop, top] = [top, top + felt.strip];
    const { places, sideways, across, fixed } = band;
    const height = spare + (sideways ? across * card : (shape.above + shape.body) * card + fixed);
    const width = felt.width / places.length;
    for (const [nth, { seat, turn }] of places.entries()) {
      const zone = { x: width * (nth + 0.5), y: top + height / 2, width, height, turn };
      const paired = places.length === 2 && !sideways;
      const inward = paired ? (nth === Number(turn !== 0) ? 1 : -1) : 0;
      seats[seat - 1] = placeSeat(zone, inward, band, fit, felt);
    }
    if (!sideways && !band.wordsBeside && !band.wordsInLine)
      shareWords(
        places.map(({ seat }) => seats[seat - 1]),
        fit,
        felt,
      );
    top += height;
  }
  const near = seats[bands[bands.length - 1].places[0].seat - 1];
  const thumb = near.deck.turn ? near.buttons : wholeButton(near, fit, felt);
  if (felt.mine.length === 1) seats[felt.mine[0] - 1].buttons = thumb;

  if (bands.length === 1 && seats.length === 2 && !near.deck.turn && !felt.only)
    near.emblem = { ...near.spot, x: felt.width / 2, width: card * 1.8 };

  const [from, to] = felt.facing ? [0, felt.height] : [felt.strip, near.words.y];
  return {
    card,
    shape: shape.name,
    seats,
    near,
    thumb,
    stripTop,
    middle: { x: felt.width / 2, y: (from + to) / 2, turn: 0 },
    reach: Math.min(felt.width / 2, (to - from) / 2, LARGEST_REACH),
  };
}

/**
 * The spot and the deck, from the middle of a zone whose sides are `half` away.
 * @param {number} half
 * @param {number} inward 1 if a neighbour is to the player's right, -1 to their left, or else 0.
 * @param {Band} band
 * @param {Fit} fit
 * @param {number} wider How far the spot reaches past a card's, on each side.
 */
function across(half, inward, { centred }, { card, shape, measures }, wider) {
  const beside = shape.plateBeside ? measures.plateWidth : 0;
  const inset = beside || (inward ? measures.margin - measures.edge : 0);
  // A fan that spreads to the left shows its indices upright.
  const outward = -inward || -1;
  const gap =
    shape.name === "deck" ? 0.8 : wider || shape.name === "spot" ? BETWEEN_PAIRS : BETWEEN_SPOTS;
  const innermost = half + measures.edge / 2 - (card * (1 + gap)) / 2 - wider;
  const inLine =
    shape.name === "row" && !centred
      ? clamp(card * 0.55, half - card * 0.6 - wider, card * 0.8)
      : 0;
  const spot = inward ? inward * Math.max(0, innermost) : inLine;
  const side = half - inset - spot * outward - card / 2 - wider;
  if (shape.name !== "row") return { spot, deck: spot, outward, fanRoom: side };
  const apart = clamp(card * NEAREST_DECK, side - card * 0.12, card * FURTHEST_DECK);
  const deck = spot + (apart + wider) * (centred ? 1 : outward);
  return { spot, deck, outward, fanRoom: centred ? side : apart - card };
}

/** @type {(zone: Box, inward: number, band: Band, fit: Fit, felt: Felt) => SeatLayout} */
function placeSeat(zone, inward, band, fit, felt) {
  const { card, shape, measures } = fit;
  const [width, height] = band.sideways ? [zone.height, zone.width] : [zone.width, zone.height];
  const half = (width - measures.edge) / 2;
  const wider = (widening(felt) * card) / 2;
  const { spot, deck, outward, fanRoom } = across(half, inward, band, fit, wider);
  /** @type {(x: number, top: number, width: number, height: number) => Box} Kept in the zone. */
  const box = (x, top, boxWidth, boxHeight) => {
    const reach = Math.max(0, half - boxWidth / 2);
    const centre = offset(zone, clamp(-reach, x, reach), top + (boxHeight - height) / 2);
    return { ...centre, width: Math.min(boxWidth, half * 2), height: boxHeight };
  };

  // A far seat that is not turned keeps its cards towards the middle, and the rest at its edge.
  const mirrored = !band.near && !zone.turn;
  const spare = height - band.fixed - (shape.above + shape.body) * card;
  const slack = spare * (felt.facing ? 0.12 : mirrored ? 0.75 : 0.5);
  const top = slack + shape.above * card + (mirrored ? band.fixed : 0);
  const tall = card * CARD_RATIO;
  const inColumn = shape.name === "column";
  const deckTop = top + (inColumn ? tall + GAP * card : 0);
  const buttonTop = mirrored ? band.foot : height - band.foot - band.button;
  const buttonWidth = Math.min(half * 2 - measures.edge, Math.max(felt.em * 20, card * 2.2));

  const { plate, plateWidth } = measures;
  const line = half * 2 - (band.wordsInLine ? plateWidth : 0);
  const plateTop = mirrored ? top - PEEK * card - plate : top + shape.body * card;
  const plateX = deck + Math.sign(deck - spot) * (card * 0.62 + plateWidth / 2);
  const wordsWidth = half - card * (0.5 + WIDEST_FAN);
  const headroom = (slack + shape.above * card) / card - 0.1;
  return {
    zone: { ...zone, turn: 0 },
    spot: {
      ...offset(zone, spot, top + (tall - height) / 2),
      width: card + wider * 2,
      height: tall,
    },
    deck: { ...offset(zone, deck, deckTop + (tall - height) / 2), width: card, height: tall },
    plate: shape.plateBeside
      ? box(plateX, top + (tall - plate) / 2, plateWidth, plate)
      : box(band.wordsInLine ? half : deck, plateTop, plateWidth, plate),
    words: band.wordsBeside
      ? box(-half, top, wordsWidth, tall)
      : box(-half, buttonTop - band.words, line, band.words),
    buttons: box(inward && (deck + spot) / 2, buttonTop, buttonWidth, band.button),
    stage: box(
      0,
      deckTop - (inColumn ? GAP : PEEK) * card,
      half * 2,
      (inColumn ? GAP : PEEK) * card,
    ),
    fan: {
      x: outward * clamp(0.1, fanRoom / card - CLEARANCE, WIDEST_FAN),
      y: inColumn ? Math.min(headroom, 0.4) : 0,
    },
    peek: [-1, 1].map((side) => {
      const byPlate = shape.plateBeside && side === Math.sign(deck - spot);
      // In a line of narrow seats, won cards may spread over the neighbours' empty felt.
      const inLine = band.places.length > 2;
      const space = inLine
        ? felt.width / 2 - side * (zone.x - felt.width / 2) - measures.edge
        : half;
      return byPlate ? 0 : (side * space - deck) / card - side * (0.5 + CLEARANCE);
    }),
    emblem: band.centred
      ? { ...offset(zone, card * -0.35, top + (tall - height) / 2), width: card * 1.45, height: 0 }
      : undefined,
    speaks: zone.turn !== (felt.resultTurn ?? 0),
  };
}

/** @type {(neighbours: SeatLayout[], fit: Fit, felt: Felt) => void} They read the same words. */
function shareWords([first, ...others], { measures }, felt) {
  const whole = { x: felt.width / 2, width: felt.width - measures.edge * 2 };
  Object.assign(first.words, whole);
  Object.assign(first.stage, whole);
  for (const other of others) other.speaks = false;
}

/** @type {(near: SeatLayout, fit: Fit, felt: Felt) => Box} */
function wholeButton(near, { card, measures }, { width, em }) {
  const whole = Math.min(width - measures.edge * 2, clamp(em * 30, card * 3.4, em * 42));
  return { ...near.buttons, x: width / 2, width: whole };
}
