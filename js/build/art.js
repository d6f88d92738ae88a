// Writes the pictures: court figures, app icons and the link preview.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Resvg } from "@resvg/resvg-js";
import { COURTS, courtFigure, framedCourt } from "./courts.js";

const [pipsModule, out] = process.argv.slice(2);
/** @type {typeof import("../ui/pips.js")} */
const { FRAME, PIPS } = await import(pathToFileURL(pipsModule).href);

/** @type {(width: number, height: number, radius: number, body: string) => string} */
const onFelt = (width, height, radius, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
<radialGradient id="felt" r=".75"><stop stop-color="#1c7a51"/><stop offset="1" stop-color="#0d3b2a"/></radialGradient>
<rect width="${width}" height="${height}" rx="${radius}" fill="url(#felt)"/>${body}</svg>`;

/** @type {(place: string, face: string) => string} */
const card = (place, face) =>
  `<g transform="${place}"><rect x="-125" y="-168" width="256" height="352" rx="22" opacity=".3"/>
<rect x="-125" y="-175" width="250" height="350" rx="20" fill="#fbf6e9"/>${face}</g>`;

/** @type {(suit: string, colour: string) => string} */
const pip = (suit, colour) => `<path transform="scale(1.6)" fill="${colour}" d="${PIPS[suit]}"/>`;

/** @param {string} name */
const figure = (name) =>
  `<image x="-98" y="-155" width="196" height="310" href="data:image/svg+xml;base64,${btoa(courtFigure(name))}"/>`;

/** @type {(scale: number, radius: number) => string} */
const icon = (scale, radius) =>
  onFelt(
    512,
    512,
    radius,
    card(`translate(256 256) scale(${scale}) translate(-95) rotate(-13)`, pip("S", "#1d1f24")) +
      card(`translate(256 256) scale(${scale}) translate(105 10) rotate(12)`, pip("H", "#b3202c")),
  );

const LETTERS =
  "M0 0H56V22H46L62 88 84 0H112L134 88 150 22H140V0H196V22H183L152 140H120L98 56 76 140H44L13 22H0Z" +
  "M186 140V118H198L240 0H274L316 118H328V140H274V118H282L276 101H238L232 118H240V140ZM246 77H268L257 42Z" +
  "M342 0H416C474 0 476 64 438 77L460 118H472V140H436L406 84H388V118H402V140H342V118H356V22H342Z" +
  "M388 24V60H410C434 60 434 24 410 24Z";

const preview = onFelt(
  1200,
  630,
  0,
  card("translate(195 325) rotate(-9) scale(1.15)", figure("KS")) +
    card("translate(1005 325) rotate(9) scale(1.15)", figure("KH")) +
    `<path transform="translate(392 250) scale(.88)" fill="#f2c766" fill-rule="evenodd" d="${LETTERS}"/>`,
);

/** @type {(name: string, svg: string, width: number) => void} */
function writePng(name, svg, width) {
  const options = { font: { loadSystemFonts: false } };
  const picture = new Resvg(svg, { ...options, fitTo: { mode: "width", value: width } });
  writeFileSync(`${out}/${name}.png`, picture.render().asPng());
}

for (const name of COURTS) writeFileSync(`${out}/${name}.svg`, framedCourt(name, FRAME));
writeFileSync(`${out}/icon.svg`, icon(0.95, 96));
// Small enough to survive any mask that a launcher cuts.
for (const size of [180, 192, 512]) writePng(`icon-${size}`, icon(0.68, 0), size);
writePng("preview", preview, 1200);
