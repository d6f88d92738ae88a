import * as words from "#words/form";
import { button } from "./dom.js";
import { FACES, faceImage } from "./looks.js";

/** @param {string} face */
export const faceWord = (face) => words.faces[/** @type {"fox"} */ (face)];

/** @type {(worn: string, choose: (face: string) => void, taken?: string[]) => HTMLElement[]} */
export const faceButtons = (worn, choose, taken = []) =>
  FACES.map((face) =>
    button(faceImage(face), () => choose(face), {
      class: "face-ring",
      "aria-label": faceWord(face),
      "aria-pressed": String(face === worn),
      disabled: taken.includes(face),
    }),
  );
