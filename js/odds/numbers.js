// Figures as people read them, and as they type them.
import language from "#language";
import * as words from "#words/odds";
import { numberFormat, regionalLocale } from "../ui/intl.js";

/** @param {number} digits */
const decimals = (digits) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

/** @type {(value: number, digits?: number) => string} */
export const number = (value, digits = 0) => numberFormat(decimals(digits)).format(value);

/** @param {number} value To one decimal. A message needs the number as shown, to agree with it. */
export const tidy = (value) => Math.round(value * 10) / 10;

/** @param {number} mean */
export const roughly = (mean) => (mean < 100 ? tidy(mean) : Math.round(mean));

/** @type {(share: number, digits?: number) => string} Only none reads as 0%, and all as 100%. */
export function percent(share, digits = 1) {
  const least = 10 ** -digits / 100;
  const places = share === 0 || share === 1 ? 0 : digits;
  const { format } = numberFormat({ style: "percent", ...decimals(places) });
  if (share > 0 && share < least / 2) return leftToRight(`<${format(least)}`);
  if (share < 1 && share >= 1 - least / 2) return leftToRight(`>${format(1 - least)}`);
  return format(share);
}

/** @param {string} bound Right to left, its sign would be mirrored and moved. */
const leftToRight = (bound) => (language.dir === "rtl" ? `\u2066${bound}\u2069` : bound);

/** @param {number} chance */
export const oneIn = (chance) => words.oneIn({ whole: tidy(1 / chance) });

/** @type {(value: number, locale?: string) => string} For a field, so `numberIn` reads it back. */
export const asTyped = (value, locale = regionalLocale()) =>
  value.toLocaleString(locale, { numberingSystem: "latn", useGrouping: false });

/** @type {Record<string, string>} */
const MARKS = { "٫": ".", "٬": "’", "،": ",", "٪": "%", "。": "." };

/** @param {string} typed With Latin digits and marks, plain spaces and nothing invisible. */
export const inLatin = (typed) =>
  typed
    .normalize("NFKC")
    .replace(/[\p{Cf}]/gu, "")
    // The Arabic and the Persian zero each begin a row of sixteen in Unicode.
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/./g, (mark) => MARKS[mark] ?? mark)
    .trim();

/** @type {(typed: string, locale: string) => number} Reads 1000, 1,000 and 1e3 alike. NaN if it is no number. */
export function numberIn(typed, locale) {
  const text = inLatin(typed);
  // A lone point or comma makes one in some languages, and a thousand in others.
  const [, lone] = text.match(/^\d{1,3}([.,])\d{3}$/) ?? [];
  if (lone && (text[0] === "0" || !asGrouped(locale).includes(lone))) return Number.NaN;
  if (/^\d{1,3}(([,'’_\s]\d{3})+|(\.\d{3})+)$/.test(text)) return Number(text.replace(/\D/g, ""));
  const isPlain = /^\+?\d+([.,]\d{1,2})?(e[+ ]?\d+)?$/i.test(text);
  return isPlain ? Number(text.replace(",", ".").replace(" ", "")) : Number.NaN;
}

/** @param {string} locale */
const asGrouped = (locale) => (1e6).toLocaleString(locale, { numberingSystem: "latn" });
