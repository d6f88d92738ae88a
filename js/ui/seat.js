// One seat: its deck, name plate, buttons, and its own words when it faces another.

import * as words from "#words/seat";
import { action, find, findAll, html, set, setVariables, write } from "./dom.js";
import { flipKey, keyAttributes } from "./input.js";
import { faceImage, faceOf } from "./looks.js";
import { nameOf } from "./story.js";

// The edge of a deck shows one layer for each few cards.
const [LAYERS, CARDS_A_LAYER] = [13, 4];

/** @param {Element} part */
export const seatOf = (part) => Number(part.closest("[data-seat]")?.getAttribute("data-seat"));

/** @type {(update: Update, seat: number, settings: Settings) => string} */
export const faceName = (update, seat, settings) =>
  update.view.seats[seat - 1].computer ? "robot" : faceOf(update.faces ? update : settings, seat);

/** @param {number} number */
export function createSeat(number) {
  /** @type {HTMLTemplateElement} */
  const template = find("#seat");
  const element = /** @type {HTMLElement} */ (find(".seat", template.content).cloneNode(true));
  document.adoptNode(element);
  set(setVariables(element, { colour: `var(--seat-${number})` }), { "data-seat": number });
  const [flip, levels] = [action("flip", element), action("levels", element)];
  const [deck, note, gain, portrait, working] = [
    ".deck",
    ".seat-note",
    ".gain",
    ".portrait",
    ".working",
  ].map((part) => find(part, element));
  for (let layer = 1; layer <= LAYERS; layer += 1) deck.prepend(setVariables(html("i"), { layer }));
  const layers = findAll("i", deck).reverse();

  /** @param {Scene} scene */
  function drawDeck({ counts, cards, taken, update, ending, workings }) {
    const count = counts[number - 1];
    const drawn = cards.some(
      ({ seat, at }) => seat === number && (at === "drawn" || at === "ready"),
    );
    const left = count - Number(drawn);
    write(find("[data-count]", element), count);
    write(find(".count .unseen", element), ` ${words.cardsAfterCount({ cards: count })}`);
    for (const [index, layer] of layers.entries())
      set(layer, { hidden: index * CARDS_A_LAYER >= left - 1 });
    set(element, { "data-committed": drawn, "data-empty": left < 1 });
    set(element, { "data-crowned": (ending ?? update).view.result?.winner === number });
    const { seats, result } = update.view;
    set(deck, { "data-note": seats[number - 1].out && !result && words.out });
    const won = taken?.seat === number;
    write(working, workings[number - 1] ?? "");
    set(working, { "data-won": won && taken.by === "highest" });
    set(gain, { hidden: !won });
    write(gain, won ? `+${taken.cards}` : "");
  }

  /** @type {(scene: Scene, look: Look) => void} */
  function drawPlate({ update, news }, { settings, overrides }) {
    const { view, mine, presence } = update;
    const seat = view.seats[number - 1];
    const name = nameOf(update, number).text;
    const here = presence?.[number - 1];
    const face = faceName(update, number, settings);
    set(element, { "aria-label": name, "data-out": seat.out, "data-presence": here });
    write(find(".name", element), name);
    if (portrait.dataset.face !== face) find(".avatar", portrait).replaceWith(faceImage(face));
    set(portrait, { "data-face": face });

    const hasLevel = seat.computer && !overrides.noNewGame && !view.result;
    const level = words.levels[/** @type {"easy"} */ (settings.level)];
    set(levels, { hidden: !hasLevel, "aria-label": words.levelOf({ name, level }) });
    const crowded = view.seats.length > 2;
    const states = [
      seat.out && !view.result && words.out,
      here && here !== "here" && words.presence[here],
      seat.shut_out && words.missed,
      here && seat.committed && news === undefined && !mine.includes(number) && words.flipped,
      crowded && view.war > 0 && (seat.fighting ? words.inWar : words.sittingOut),
      // Two players may have one name.
      here && (seat.name && mine.includes(number) ? words.you : words.presence[here]),
      hasLevel && level,
    ];
    const state = states.find(Boolean) || "";
    write(note, state);
    set(note, { "data-level": state === level });
    set(element, { "data-has-level": hasLevel });
  }

  /** @type {(scene: Scene, look: Look) => void} */
  function drawButton({ update, news }, { settings }) {
    const { view, mine, pending, blocked } = update;
    const seat = view.seats[number - 1];
    const isMine = mine.includes(number);
    const fights = view.war > 0 && seat.fighting;
    // While the cards move, a tap hurries them, whatever comes of it.
    const moving = news !== undefined && (seat.fighting || !view.war);
    const canFlip = isMine && !blocked && (moving || (seat.can_flip && !pending.includes(number)));
    set(element, { "data-mine": isMine });
    write(flip, fights ? words.fight : words.flip);
    set(flip, {
      hidden: !isMine || seat.out || view.flips_by_itself || Boolean(view.result),
      "data-fight": fights,
      "aria-disabled": !canFlip && "true",
      ...keyAttributes(settings.keys && isMine && flipKey(update, number)),
    });
  }

  return {
    element,
    field: find(".field", element),

    /** @type {(scene: Scene, look: Look) => void} */
    draw(scene, look) {
      drawDeck(scene);
      drawPlate(scene, look);
      drawButton(scene, look);
    },
  };
}
