import language from "#language";

/**
 * Each rank as a line to stroke, 50 units tall and centred on x = 0. A card's index is tall and
 * narrow, and a typeface can only be that by being squeezed.
 * @type {Record<string, string>}
 */
export const RANKS = {
  ...language.letters,
  2: "M-14 16V13A14 13 0 0 1 14 13C14 29-14 30-14 50H14V40",
  3: "M-14 11V0H13L-2 20C20 17 20 50 0 50Q-14 50-15 36",
  4: "M8 50V0H5L-16 32V35H21M-2 50H18",
  5: "M16 0H-11L-13 24C-2 14 15 18 15 34 15 55-13 55-15 37",
  6: "M14 10C9-4-15-5-15 20V35A15 15 0 0 0 15 35 15 15 0 0 0-15 35",
  7: "M-15 12V0H15V2Q-3 27-3 55",
  8: "M0 23A13 11.5 0 0 1 0 0 13 11.5 0 0 1 0 23 15 13.5 0 0 0 0 50 15 13.5 0 0 0 0 23",
  9: "M-14 40C-9 54 15 55 15 30V15A15 15 0 0 0-15 15 15 15 0 0 0 15 15",
  10: "M-23 0H-15.5V55M-2 13A12 13 0 0 1 22 13V37A12 13 0 0 1-2 37Z",
};
