// Lists, numbers, dates and names, as the page's language writes them.
import language from "#language";
import * as words from "#words/language";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ONLY_RIGHT_TO_LEFT = /^[\u0590-\u065f ]*$/;
// The cards show these digits in every language.
const DIGITS = { numberingSystem: "latn" };

/** Mexico and Spain share their words, and not their decimal mark. Some browsers list bad tags. */
export const regionalLocale = () =>
  navigator.languages.find(
    (each) => each.replace(/-([A-Z]{2}|\d{3})$/, "-") === `${language.tag}-`,
  ) ?? words.locale;

/** @type {Record<string, Intl.NumberFormat>} Making one is slow. */
const formats = {};

/** @param {Intl.NumberFormatOptions} [options] */
export function numberFormat(options) {
  const key = String(JSON.stringify(options));
  formats[key] ??= new Intl.NumberFormat(regionalLocale(), { ...DIGITS, ...options });
  return formats[key];
}

/**
 * What a compiled message calls. Intl would hold up a slow phone's first flip while it loads its
 * tables, and every language writes a small whole number alike.
 * @type {(tag: string, value: number, offset: number) => string}
 */
export function numberInMessage(_, value, offset) {
  const number = value - offset;
  return /^\d{1,3}$/.test(String(number)) ? String(number) : numberFormat().format(number);
}

/** @type {(items: string[], type?: Intl.ListFormatType) => string} "unit" has commas alone. */
export const listed = (items, type = "conjunction") =>
  // Intl's own list of units has no commas in Chinese, and an "and" in German.
  items.length < 2 || type === "unit"
    ? items.join(words.comma)
    : new Intl.ListFormat(words.locale, { type }).format(items);

/** @type {(time: number, options: Intl.DateTimeFormatOptions) => string} */
export const dated = (time, options) =>
  new Date(time).toLocaleString(regionalLocale(), { ...DIGITS, ...options });

/** @param {unknown[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(words.betweenSentences);

/** @param {string} text A name or a sum, which could otherwise reorder the sentence round it. */
export function isolated(text) {
  const mixes = language.dir === "rtl" ? !ONLY_RIGHT_TO_LEFT.test(text) : RIGHT_TO_LEFT.test(text);
  return mixes ? `\u2068${text}\u2069` : text;
}

/** @param {string} text Without the marks that `isolated` and the build add. */
export const plain = (text) => text.replace(/[\u2066-\u2069]/g, "");

/** @param {Name} name As a message takes it. */
export const named = ({ text, you }) => ({ name: text, you });
