// Matches what a browser, an address or a setting asks for against the languages that there are.

/** @type {(tags: string[], wishes: readonly unknown[]) => string | undefined} `pt-BR` gets `pt`. */
export const firstAmong = (tags, wishes) =>
  wishes
    // Android still gives Hebrew its old code.
    .map((wish) => String(wish).toLowerCase().split(/[-_]/)[0].replace(/^iw$/, "he"))
    .find((tag) => tags.includes(tag));

/** @param {string[]} tags The first serves if the browser asks for none of them. */
export const browserLanguage = (tags) => firstAmong(tags, navigator.languages) ?? tags[0];
