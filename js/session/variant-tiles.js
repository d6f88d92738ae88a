// The games in the New game sheet: a few in view, and the rest folded.

import * as words from "#words/sheet";
import { button, html, set, setVariables, svg, write } from "../ui/dom.js";
import { variantTitle } from "../ui/game-words.js";

const LEADING = ["classic", "quick", "learn", "speed", "slap"];
const WORKINGS = {
  addition: "6 + 7 = 13",
  subtraction: "9 − 4 = 5",
  multiplication: "6 × 7 = 42",
  fractions: "3/9 = 1/3",
};
/** @type {Record<Exclude<PresetName | "learn", keyof typeof WORKINGS>, string>} */
const ABOUT = words.variants;

/** The line under each game's name, in the sheet's order. */
function lines() {
  const maths = Object.entries(WORKINGS).map(([variant, working]) => [
    variant,
    words.mathsVariant({ working: working.replaceAll(" ", "\u00a0") }),
  ]);
  const others = Object.entries(ABOUT);
  return [...others.slice(0, LEADING.length), ...maths, ...others.slice(LEADING.length)];
}

/** @type {Record<PresetName | "learn", string>} What each game's little card shows. */
const EMBLEMS = {
  classic:
    "M12 2C9 7 3 10 3 14a4.4 4.4 0 0 0 8 2.5L9 22h6l-2-5.5a4.4 4.4 0 0 0 8-2.5c0-4-6-7-9-12z",
  quick:
    "M5 2h14v2h-1c0 4-2 6-4.5 8 2.5 2 4.5 4 4.5 8h1v2H5v-2h1c0-4 2-6 4.5-8C8 10 6 8 6 4H5zm3.4 2c0 1 .2 2 .6 3h6c.4-1 .6-2 .6-3z",
  learn: "m12 1.5 3.2 6.9 7.3.9-5.4 5.1 1.4 7.4-6.5-3.7-6.5 3.7 1.4-7.4L1.5 9.3l7.3-.9z",
  speed: "M15 1 4 14h6l-1 9L20 10h-6z",
  slap: "M6.5 13V5a1.4 1.4 0 0 1 2.8 0v6h.7V2.8a1.4 1.4 0 0 1 2.8 0V11h.7V4a1.4 1.4 0 0 1 2.8 0v7.5h.7V7a1.4 1.4 0 0 1 2.8 0v9c0 4-2.5 6.5-6.3 6.5-3 0-4.7-1-6.5-3.5l-4.2-6c-1-1.6.8-2.9 2-1.7z",
  "half-deck":
    "M12 22C8 17 2 13.5 2 8.3a5.1 5.1 0 0 1 10-1.5 5.1 5.1 0 0 1 10 1.5C22 13.5 16 17 12 22z",
  casino: "M12 2a10 10 0 1 0 .01 0zm0 4a6 6 0 1 1-.01 0zm0 2a4 4 0 1 0 .01 0z",
  suits: "m12 1 8.5 11L12 23 3.5 12z",
  "ace-low": "M9 2h6v10h6l-9 10-9-10h6z",
  numbers: "M6 2a3.3 3.3 0 1 0 .01 0zm6 6.7a3.3 3.3 0 1 0 .01 0zm6 6.7a3.3 3.3 0 1 0 .01 0z",
  addition: "M9.5 3h5v6.5H21v5h-6.5V21h-5v-6.5H3v-5h6.5z",
  subtraction: "M3 9.5h18v5H3z",
  multiplication:
    "m6.5 3 5.5 5.5L17.5 3 21 6.5 15.5 12l5.5 5.5-3.5 3.5-5.5-5.5L6.5 21 3 17.5 8.5 12 3 6.5z",
  fractions: "M11 3a9.5 9.5 0 1 0 10 10H11zm2.5-1.5v9h9a9 9 0 0 0-9-9z",
};
const RED = ["learn", "subtraction", "fractions", "speed", "half-deck", "casino", "suits"];

/** @param {keyof typeof EMBLEMS} variant A card, laid over the back of another. */
function emblem(variant) {
  const card = { y: 4, width: 27, height: 38, rx: 3.5, stroke: "var(--line)" };
  const ink = RED.includes(variant) ? "var(--red)" : "var(--ink)";
  const picture = { d: EMBLEMS[variant], transform: "translate(13.9 13.4) scale(.8)", fill: ink };
  return svg(
    "svg",
    { viewBox: "0 0 40 46", "aria-hidden": "true", "fill-rule": "evenodd" },
    svg("rect", { ...card, x: 4, fill: "var(--card-back)", transform: "rotate(-10 17 23)" }),
    svg(
      "g",
      { transform: "rotate(6 23 23)" },
      svg("rect", { ...card, x: 10, fill: "var(--card-paper)" }),
      svg("path", picture),
    ),
  );
}

/** @param {string} text Chinese has none, since a line of it may end anywhere. */
const longestWord = (text) =>
  Math.max(1, ...text.split(/[ \p{sc=Han}]/u).map(({ length }) => length));

/** @param {(variant: string) => void} onChoose */
export function createVariantTiles(onChoose) {
  let unfolded = false;
  /** @type {string[]} */
  let leftOut = [];
  const tiles = lines().map(([variant, line]) => {
    const input = html("input", { type: "radio", name: "preset", value: variant });
    input.onchange = () => onChoose(variant);
    const picture = emblem(/** @type {PresetName} */ (variant));
    const name = variantTitle(variant);
    const title = setVariables(html("b", {}, name), { letters: longestWord(name) });
    const face = html("span", {}, picture, title, " ", line);
    const tile = html("label", { class: "preset" }, input, face);
    return { input, element: setVariables(tile, { word: longestWord(line) }) };
  });
  const more = button(words.more, toggle, { "data-action": "more-games" });

  function toggle() {
    unfolded = !unfolded;
    fold();
  }

  function fold() {
    for (const { input, element } of tiles) {
      const inView = unfolded || input.checked || LEADING.includes(input.value);
      element.hidden = !inView || leftOut.includes(input.value);
    }
    set(more, { "aria-expanded": String(unfolded) });
    write(more, unfolded ? words.fewer : words.more);
  }

  /** @param {string} variant */
  function show(variant) {
    for (const { input } of tiles) input.checked = input.value === variant;
  }

  const elements = tiles.map(({ element }) => element);
  return {
    // The button keeps its place, so that a second tap folds the games and does not choose one.
    elements: [...elements.slice(0, LEADING.length), more, ...elements.slice(LEADING.length)],
    show,
    /** @type {(variant: string, unplayable: string[]) => void} */
    open(variant, unplayable) {
      [unfolded, leftOut] = [false, unplayable];
      show(variant);
      fold();
    },
  };
}
