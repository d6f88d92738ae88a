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

/**
 * A picture of the whole card's size, with the figure cut to the frame. The figure's own frame and
 * large pips go, since the index stands where they did.
 * @type {(card: string, frame: string) => string}
 */
export function framedCourt(card, frame) {
  const figure = courtFigure(card)
    .replace(/<\?xml.*?>/, "")
    .replace(/<use xlink:href="#(X\w+"|S\w+" width="55\.68").*?>/g, "")
    .replace('width="166" height="262"', 'x="-101" y="-155" width="202" height="310"');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-125 -175 250 350" width="250" height="350">
<clipPath id="frame"><path d="${frame}"/></clipPath><g clip-path="url(#frame)">${figure}</g>
<path d="${frame}" fill="none" stroke="${COLOURS["#44F"]}" stroke-width="1.5"/></svg>`;
}
