// The page's side of boot.js, which explains itself unless it is told that the page has started.
import language from "#language";
import { keepFields } from "./kept-fields.js";
import { whenParsed } from "./parsed.js";

/**
 * @param {string} markup The page's own, in this script's language.
 * @param {(wanted: string) => void} start Not called without the styles. It is given the language
 * that was asked for: offline, this script may be standing in for that one.
 */
export function startPage(markup, start) {
  whenParsed(() => {
    const root = document.documentElement;
    const place = document.getElementById("starting");
    // The build ends each style sheet with this.
    if (!place || !getComputedStyle(root).getPropertyValue("--whole")) return;
    const wanted = root.lang;
    Object.assign(root, { lang: language.tag, dir: language.dir });
    document.querySelector('[rel="manifest"]')?.setAttribute("href", language.manifest);
    for (const [path, unicodeRange] of language.fonts) {
      const about = /** @type {const} */ ({ weight: "700", display: "swap", unicodeRange });
      document.fonts.add(new FontFace("Roboto Slab", `url(${path})`, about));
    }
    place.outerHTML = markup;
    keepFields();
    start(wanted);
    root.dataset.started = "";
  });
}
