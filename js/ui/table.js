// Draws a view. Each part can be drawn alone, so that an animation can reveal them in turn.
import catalog from "#catalog";
import { tile } from "./cards.js";
import { find, findAll, html, seatColour, set, vary, write } from "./dom.js";
import { createSeat } from "./seat.js";
import { variantName } from "./story.js";
import { tableWords } from "./words.js";

/** @typedef {import("../types/link").Update} Update */
/** @typedef {import("../types/engine").View} View */

/** @param {import("./seat.js").Hands} hands */
export function createTable(hands) {
  const root = find("#table");
  const pot = find(".pot", root);
  const shares = find(".shares", root);
  const drama = find(".drama", root);
  const trail = find(".trail", root);
  const blankSeat = find(".seat", root).cloneNode(true);
  const seats = findAll(".seat", root).map((seat, index) => createSeat(seat, index + 1, hands));

  /** @param {View} view */
  function drawShares({ seats: players, pot: inPot }) {
    const total = players.reduce((sum, { count }) => sum + count, inPot);
    while (shares.children.length > players.length) shares.lastElementChild?.remove();
    let before = 0;
    for (const [index, { seat, count }] of players.entries()) {
      const bar = findAll("i", shares)[index] ?? shares.appendChild(html("i"));
      vary(bar, { ...seatColour(seat), from: before / total, share: count / total });
      before += count + inPot / (players.length - 1);
    }
  }

  return {
    root,
    seats,

    /** @param {Update} update The parts that stay the same for a whole game. */
    drawFrame({ view, mine }) {
      while (seats.length > view.seats.length) seats.pop()?.element.remove();
      while (seats.length < view.seats.length) {
        const element = /** @type {HTMLElement} */ (blankSeat.cloneNode(true));
        set(element, { "data-seat": seats.length + 1 });
        pot.before(element);
        seats.push(createSeat(element, seats.length + 1, hands));
      }
      const { slap, battle_limit: limit } = view.rules;
      set(root, {
        "data-players": seats.length,
        "data-slap": slap,
        "data-shared": mine.length > 1,
      });
      write(find("#variant"), variantName(view));
      write(find("#limit"), limit < catalog.defaults.battle_limit ? tableWords.limit(limit) : "");
    },

    /** @type {(view: View, face: import("./field.js").Face) => import("./field.js").Change[]} */
    drawCards: (view, face) =>
      seats.map(({ field }, index) => field.draw(view, view.seats[index], face)),

    /** @param {Update} update */
    drawCounts(update) {
      const { view } = update;
      for (const seat of seats) seat.drawDeck(update);
      write(find("[data-battles]"), view.battles);
      write(find("[data-wars]"), view.wars);
      drawShares(view);
      const onlySpare = view.pot === view.spare;
      pot.hidden = onlySpare ? !view.spare : !view.war && view.pot <= view.latest.length;
      write(pot, onlySpare ? tableWords.spare(view.spare) : tableWords.pot(view.pot));
    },

    /** @param {Update} update */
    drawMarks(update) {
      const { view } = update;
      for (const seat of seats) seat.drawMarks(update);
      const depth = view.taken ? 0 : Math.max(view.war, ...view.seats.map(warsFought));
      vary(drama, { drama: depth && Math.min(1, 0.25 + depth * 0.25) });
    },

    /** @type {(cards: View["trail"], matched: string[]) => void} */
    drawTrail(cards, matched) {
      trail.hidden = !cards;
      if (!cards) return;
      const tiles = cards.flatMap((flip, index) =>
        flip.map((card) => {
          const element = tile(card);
          element.classList.toggle("earlier", index === 0);
          element.classList.toggle("matched", matched.includes(card));
          return element;
        }),
      );
      trail.replaceChildren(...tiles);
      set(vary(trail, { flip: seats.length }), { "aria-label": tableWords.trail(cards.flat()) });
    },

    /** @type {(update: Update, showKeys: boolean) => void} */
    drawControls(update, showKeys) {
      const { view, paused, room } = update;
      const covered = paused && !room?.stopped;
      set(root, { "data-war": view.war > 0, "data-paused": paused });
      for (const seat of seats) seat.drawControls(update, showKeys);
      find("#paused").hidden = !covered;
    },

    /** Puts the keyboard on the first button that plays. */
    focus() {
      const playable = findAll(".flip, .pad", root).find((button) => button.offsetParent);
      playable?.focus({ preventScroll: true });
    },
  };
}

/** @param {import("../types/engine").Seat} seat */
const warsFought = ({ plays }) => plays.length - 1;

/** @typedef {ReturnType<typeof createTable>} Table */
