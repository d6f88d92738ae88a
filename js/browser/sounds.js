// Each sound of the table, made on the spot and a little differently every time.
import { about, createInstruments } from "./instruments.js";

const DEEPEST = 4; // A deeper war sounds like this one.
const MOST_CARDS = 14;

/** @type {(count: number, each: (place: number) => void) => void} */
function repeat(count, each) {
  for (let place = 0; place < count; place++) each(place);
}

/** @type {Record<string, (instruments: Instruments, strength: number) => void>} */
const SOUNDS = {
  slide({ rub }) {
    rub(0, 0.17, 0.28, 1700, 3800, 0.035);
  },

  turn({ rub, pat }) {
    rub(0, 0.03, 0.4, 3600);
    rub(0.01, 0.13, 0.2, 2600, 1200, 0.04);
    pat(0.09 * about(0.15), 0.24);
  },

  strike({ rub, pat }) {
    rub(0, 0.04, 0.5, 3000, 1800);
    pat(0.004, 0.5);
  },

  stake({ pat, drum }, strength) {
    const depth = Math.min(strength, DEEPEST);
    pat(0, 0.2);
    drum(0, 0.26, 0.2 + depth * 0.06, 98 + depth * 12);
  },

  /** A roll that swells, and stops short of the cards. */
  breath({ rub }) {
    rub(0, 0.42, 0.16, 500, 1700, 0.33);
    repeat(11, (tap) => rub(tap * 0.032, 0.08, 0.08 + tap * 0.025, 420 + tap * 30));
  },

  /** A sweep over the felt, the cards' edges one by one, and the deck closing on them. */
  take({ rub, pat }, strength) {
    const cards = Math.min(strength, MOST_CARDS);
    const length = 0.18 + cards * 0.018;
    rub(0, length + 0.12, 0.24 + cards * 0.01, 2600, 900, length / 2);
    repeat(cards, (card) => rub((length * (card + about(0.3))) / (cards + 1), 0.03, 0.22, 3200));
    pat(length, 0.16 + cards * 0.015);
  },

  /** Each further tie adds a beat, and ends lower and louder. */
  war({ rub, drum }, strength) {
    const depth = Math.min(strength, DEEPEST);
    const last = 0.2 + depth * 0.04;
    repeat(depth + 1, (beat) => drum((last * beat) / (depth + 1), 0.24, 0.26 + depth * 0.03, 124));
    drum(last, 0.6 + depth * 0.15, 0.42 + depth * 0.11, 98 - depth * 6);
    rub(last, 0.4 + depth * 0.25, depth * 0.07, 5200, 3400);
  },

  brink({ bar }) {
    bar(0, 0.3, 0.2, 14);
    bar(0.09, 0.5, 0.22, 19);
  },

  /** A right answer. */
  cheer({ bar }) {
    for (const [place, step] of [12, 16, 19, 24].entries()) bar(place * 0.06, 0.4, 0.18, step);
  },

  win({ rub, drum, bar }) {
    for (const [place, step] of [7, 12, 16, 19].entries()) bar(place * 0.1, 0.45, 0.22, step);
    for (const [place, step] of [12, 16, 19, 24].entries()) {
      bar(0.48 + place * 0.015, 1.3, 0.15, step);
    }
    drum(0.48, 0.5, 0.25, 131);
    repeat(12, (card) => rub(0.55 + (card + about(0.4)) * 0.055, 0.05, 0.16 - card * 0.01, 4200));
  },

  /** Slow, low and falling, but in a major key: it is only a game. */
  lose({ bar }) {
    for (const [place, step] of [7, 4, 0].entries()) bar(place * 0.26, 0.9, 0.14, step);
  },

  draw({ bar }) {
    repeat(2, (beat) => {
      for (const step of [7, 14]) bar(beat * 0.22, 0.7, 0.12, step);
    });
  },

  /** A riffle that speeds up, the bridge, and two taps to square the deck. */
  shuffle({ rub, pat }) {
    repeat(22, (card) => rub(0.4 * ((card + about(0.3) - 0.7) / 22) ** 0.8, 0.03, 0.3, 2800));
    rub(0.4, 0.24, 0.26, 3400, 1400, 0.08);
    pat(0.62, 0.22);
    pat(0.73, 0.16);
  },

  slap({ rub, pat }) {
    rub(0, 0.08, 1, 1700, 1100);
    pat(0, 0.7);
  },

  /** A hand on bare felt. */
  miss({ rub, drum }) {
    rub(0, 0.1, 0.5, 480, 260);
    drum(0, 0.14, 0.22, 190);
    drum(0.13, 0.22, 0.2, 142);
  },
};

/** @type {WeakMap<BaseAudioContext, Instruments>} All of a context's sounds share one limiter. */
const made = new WeakMap();

/** @type {(audio: BaseAudioContext, name: string, strength: number) => void} */
export function playOn(audio, name, strength) {
  const instruments = made.get(audio) ?? createInstruments(audio);
  made.set(audio, instruments);
  SOUNDS[name]?.(instruments, strength);
}

/** @typedef {import("./instruments.js").Instruments} Instruments */
