// What a player can choose the look of. css/looks.css has the felts and the backs.
import site from "#site";
import { html } from "./dom.js";

/** The first four are the seats' defaults. */
export const FACES = [
  "fox",
  "panda",
  "frog",
  "lion",
  "unicorn",
  "dog",
  "koala",
  "owl",
  "penguin",
  "ladybird",
  "octopus",
  "whale",
];
export const FELTS = ["green", "blue", "plum", "slate"];
export const BACKS = ["red", "blue", "black", "orange"];

const SEATS = 4;
const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/%3E";

/**
 * A child knows their side by its face, so no two seats share one. The first to choose it keeps it.
 * @type {(settings: object & {faces?: readonly unknown[]}, seat: number) => string}
 */
export function faceOf({ faces }, seat) {
  const chosen = Array.from({ length: SEATS }, (_, place) =>
    FACES.find((name) => faces?.indexOf(name) === place),
  );
  const spare = FACES.slice(SEATS).filter((name) => !chosen.includes(name));
  const place = seat - 1;
  return chosen[place] ?? (chosen.includes(FACES[place]) ? spare[place] : FACES[place]);
}

/** @param {string} name One of FACES, or "robot". */
export function faceImage(name) {
  const src = site.faces[name] ?? BLANK;
  const image = html("img", { class: "avatar", alt: "", draggable: "false", src });
  image.addEventListener("error", () => image.setAttribute("src", BLANK), { once: true });
  return image;
}
