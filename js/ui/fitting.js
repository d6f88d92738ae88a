// Finds the seating and the shape that suit the felt, and the largest card that then fits.

export const CARD_RATIO = 1.4;
const [SMALLEST_CARD, LARGEST_CARD, LARGEST_AT_THE_END] = [16, 250, 190];
// Below this, a seating gives way to the next if that has much larger cards.
const ROOMY_CARD = 84;
const READABLE_CARD = 40;
const WORDS_EMS = 22;
const MUCH_LARGER = 1.25;
const [LOWEST_FELT, SHORT_FELT] = [275, 330];

// These lengths are in card widths.
export const PEEK = 0.5; // Above a deck, for the indices of won cards.
export const GAP = 0.56; // Between a spot and the deck below it.
const THICKEST = 0.25; // Below a deck, for its edge.
const CENTRED_ROW = 3.6; // A deck, a spot in the middle, and a fan of stakes.
const TIGHTEST_ROW = 2.12; // Until they can be read, the cards leave none for stakes.
const MORE_FAN = 0.3; // Once the cards are roomy, a row spends this on its stakes.

// A spot for two cards is wider. They lie smaller and higher, over their working.
export const PAIR = { wider: 0.6, scale: 0.78, apart: 0.41, rise: -0.154 };

const COLUMN = CARD_RATIO * 2 + GAP + THICKEST;
const ROW = { width: 2.45, above: PEEK, body: CARD_RATIO + THICKEST };

/**
 * A seat's own patch, as its player sees it. `above` is the room over its first card.
 * @type {Record<string, Shape>}
 */
const SHAPES = {
  tall: { name: "column", width: 1.3, above: 0.4, body: COLUMN },
  wide: { name: "column", width: 1.6, above: 0.1, body: COLUMN },
  row: { name: "row", ...ROW },
  flat: { name: "row", ...ROW, plateBeside: true },
  deck: { name: "deck", ...ROW, width: 1.6 },
  spot: { name: "spot", width: 1.24, above: 0.22, body: CARD_RATIO + 0.06 },
};

/** @type {(least: number, value: number, most: number) => number} */
export const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** @type {(seatings: Place[][][], felt: Felt) => Fit} */
export function bestFit(seatings, felt) {
  const fits = seatings.map((rows) => {
    const { tall, wide, row, flat } = SHAPES;
    const sideways = rows.some(isSideways);
    const others = sideways ? [] : rows.length === 1 ? [tall, wide] : [flat];
    return (felt.only ? [SHAPES[felt.only]] : [row, ...others])
      .map((shape) => fit(rows, shape, felt))
      .reduce((best, next) => (next.card > best.card ? next : best));
  });
  return fits.reduce((best, next) => {
    // People who face each other would sooner have small cards than read upside down.
    const upright = felt.facing && next.bands.every(({ places }) => !places[0].turn);
    const cramped = best.card < (upright ? READABLE_CARD : ROOMY_CARD);
    return cramped && next.card > best.card * MUCH_LARGER ? next : best;
  });
}

/** @param {Felt} felt */
export const widening = ({ pairs, only }) => (pairs && only !== "deck" ? PAIR.wider : 0);

/** @param {Place[]} places */
const isSideways = (places) => Math.abs(places[0].turn) === 90;

/** @type {(felt: Felt) => Measures} In pixels. */
function measure({ width, height, em, over, facing, wristRoom, buttons: [least, most] }) {
  const short = height < SHORT_FELT;
  const edge = clamp(6, Math.min(width, height) * 0.022, 28);
  const plate = short ? em * 2.2 : clamp(em * 2.9, Math.min(width, height) * 0.09, em * 4);
  return {
    edge,
    margin: Math.max(edge, (width - 700) * 0.13),
    wrist: over ? 0 : Math.min(wristRoom, height - LOWEST_FELT),
    plate,
    plateWidth: Math.max(plate * 4.1, em * 12.2),
    words: em * (short ? (width > 34 * em && !facing ? 2.1 : 2.5) : 2.8),
    button: over ? 0 : clamp(least, (height * most) / 680, most),
  };
}

/** @type {(places: Place[], near: boolean, shape: Shape, felt: Felt, measures: Measures) => Band} */
function bandOf(places, near, shape, felt, measures) {
  const { mine, facing, over, resultTurn = 0 } = felt;
  const asking = shape.name === "spot";
  const plays =
    near || (!asking && mine.length > 1 && places.some(({ seat }) => mine.includes(seat)));
  const sideways = isSideways(places);
  const centred = shape.name === "row" && (places.length === 1 || sideways);
  const speaks = over ? places[0].turn !== resultTurn : near || facing;
  const wordsBeside = Boolean(shape.plateBeside && centred && facing);
  const words = speaks && !wordsBeside ? measures.words : 0;
  const button = plays ? measures.button : 0;
  const foot = Math.max(facing || plays ? measures.edge : 0, near ? measures.wrist : 0);
  // Alone at a wide edge, a seat's words share a line with its plate.
  const beside = felt.width - measures.plateWidth;
  const wordsInLine =
    Boolean(facing) && centred && !sideways && !shape.plateBeside && beside > felt.em * WORDS_EMS;
  const plate = shape.plateBeside || asking ? 0 : measures.plate;
  const fixed = (wordsInLine ? Math.max(plate, words) : plate + words) + button + foot;
  const across = (centred || sideways ? CENTRED_ROW : shape.width) + widening(felt);
  return {
    places,
    near,
    sideways,
    centred,
    wordsBeside,
    wordsInLine,
    words,
    button,
    foot,
    fixed,
    across,
  };
}

/** @type {(rows: Place[][], shape: Shape, felt: Felt) => Fit} */
function fit(rows, shape, felt) {
  const measures = measure(felt);
  const bands = rows.map((places, row) =>
    bandOf(places, row === rows.length - 1, shape, felt, measures),
  );
  const depth = shape.above + shape.body;
  let card = felt.over ? LARGEST_AT_THE_END : LARGEST_CARD;
  /** The pixels of height that the cards have, and the card widths of it that they need. */
  let [space, need] = [felt.height - felt.strip, 0];
  for (const { places, sideways, centred, fixed, across } of bands) {
    const plates = shape.plateBeside ? measures.plateWidth * (centred ? 2 : 1) : 0;
    const margin = shape.plateBeside ? measures.edge : measures.margin;
    const width = (felt.width - margin * 2) / places.length - plates;
    const roomy = shape.name === "row" && !centred ? width / (across + MORE_FAN) : Infinity;
    const tight =
      shape.name === "row" && places.length > 2 ? width / (TIGHTEST_ROW + widening(felt)) : 0;
    const widest = clamp(
      Math.min(tight, READABLE_CARD),
      width / across,
      Math.max(ROOMY_CARD, roomy),
    );
    card = Math.min(card, sideways ? (felt.width / 2 - fixed) / depth : widest);
    space -= sideways ? 0 : fixed;
    need += sideways ? across : depth;
  }
  card = Math.max(SMALLEST_CARD, Math.floor(Math.min(card, space / need)));
  return { card, shape, bands, measures, spare: Math.max(0, space - need * card) / bands.length };
}
