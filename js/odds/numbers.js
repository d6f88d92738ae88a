// Figures as people read them, and as they type them.

/** @type {Intl.NumberFormat[]} Making one is slow, and a run draws thousands of figures. */
const formats = [];

/** @type {(value: number, digits?: number) => string} */
export function number(value, digits = 0) {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  formats[digits] ??= new Intl.NumberFormat("en", options);
  return formats[digits].format(value);
}

/** @param {number} value With a decimal only if it has one. */
export const tidy = (value) => number(value, 1).replace(/\.0$/, "");

/** @type {(share: number, digits?: number) => string} Only none reads as 0%, and all as 100%. */
export function percent(share, digits = 1) {
  const least = 10 ** -digits;
  if (share > 0 && share * 100 < least / 2) return `<${number(least, digits)}%`;
  if (share < 1 && share * 100 >= 100 - least / 2) return `>${number(100 - least, digits)}%`;
  return `${number(share * 100, share === 0 || share === 1 ? 0 : digits)}%`;
}

/** @param {number} chance */
export const oneIn = (chance) => `1 in ${tidy(1 / chance)}`;

/** @type {(typed: string) => number} Reads 1000, 1,000 and 1e3 alike. NaN if it is no number. */
export function numberIn(typed) {
  const text = typed.normalize("NFKC").trim();
  // One point is left alone: 1.000 is one in some countries, and a thousand in others.
  if (/^\d{1,3}(([,'’_\s]\d{3})+|(\.\d{3}){2,})$/.test(text))
    return Number(text.replace(/\D/g, ""));
  const isPlain = /^\+?\d+([.,]\d{1,2})?(e[+ ]?\d+)?$/i.test(text);
  return isPlain ? Number(text.replace(",", ".").replace(" ", "")) : Number.NaN;
}
