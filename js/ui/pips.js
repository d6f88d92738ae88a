/** @type {Record<string, string>} Each suit as an SVG path, 100 units across, centred on 0,0. */
export const PIPS = {
  S: "M0-52C12-30 45-13 45 13 45 38 14 42 5 23 6 37 10 45 19 51H-19C-10 45-6 37-5 23-14 42-45 38-45 13-45-13-12-30 0-52Z",
  H: "M0 50C-12 27-48 4-48-22-48-53-8-56 0-25 8-56 48-53 48-22 48 4 12 27 0 50Z",
  D: "M0-53Q18-24 42 0 18 24 0 53-18 24-42 0-18-24 0-53Z",
  C: "M-13-8A23 23 0 1 1 13-8 23 23 0 1 1 5 20C6 36 10 45 19 51H-19C-10 45-6 36-5 20A23 23 0 1 1-13-8Z",
};

/** The middle of a card that is 250 by 350. It steps round the index in two corners. */
export const FRAME =
  "M-54-154H94Q100-154 100-148V58Q100 64 94 64H70Q61 64 61 73V147Q61 154 54 154H-94Q-100 154-100 148V-58Q-100-64-94-64H-70Q-61-64-61-73V-147Q-61-154-54-154Z";
