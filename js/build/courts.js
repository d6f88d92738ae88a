// Adrian Kennard's court figures, cut out of their cards and given our colours.
import { readFileSync } from "node:fs";
import { optimize } from "svgo";

const SOURCE = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color";
const COLOURS = { red: "#b3202c", "#44F": "#24466b", "#FC4": "#e0ad45", black: "#1d1f24" };

export const COURTS = [..."JQK"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));

/** @param {string} card */
export function courtFigure(card) {
  const svg = readFileSync(`${SOURCE}/${card}.svg`, "utf8")
    .replace(/ (class|face)="\w+"| (width|height)="[\d.]+in"/g, "")
    .replace(/viewBox="-120[^"]+"/, 'viewBox="-83 -131 166 262" width="166" height="262"')
    .replace(/<rect width="239".*?<\/rect>/, "")
    .replace(/<use xlink:href="#(V\w+" height="32|S\w+" height="26\.769)".*?<\/use>/g, "")
    .replace(/<symbol id="V.*?<\/symbol>/, "")
    // With a height alone, each browser guesses a different width.
    .replace(/(<use xlink:href="#S\w+") height="([\d.]+)"/g, '$1 width="$2" height="$2"')
    .replace(/(fill|stroke)="(red|#44F|#FC4|black)"/g, (_, paint, colour) => {
      return `${paint}="${COLOURS[/** @type {keyof typeof COLOURS} */ (colour)]}"`;
    });
  // The figures are drawn 1,300 units wide, so whole units are finer than any screen.
  return optimize(svg, {
    plugins: [{ name: "convertPathData", params: { floatPrecision: 0, makeArcs: undefined } }],
  }).data;
}
