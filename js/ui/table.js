// Draws a view. Each part can be drawn alone, so that an animation can reveal them in turn.
import catalog from "#catalog";
import { find, findAll, html, seatColour, set, setVariables, write } from "./dom.js";
import { createSeat } from "./seat.js";
import { presetTitle, tableWords } from "./words.js";

export function createTable() {
  const root = find("#table");
  const pot = find(".pot", root);
  const shares = find(".shares", root);
  const glow = find(".war-glow", root);
  const blankSeat = find(".seat", root).cloneNode(true);
  const seats = findAll(".seat", root).map(createSeat);

  /** @param {View} view */
  function drawShares({ seats: players, pot: inPot }) {
    const total = players.reduce((sum, { count }) => sum + count, inPot);
    while (shares.children.length > players.length) shares.lastElementChild?.remove();
    let before = 0;
    for (const [index, { seat, count }] of players.entries()) {
      const bar = findAll("i", shares)[index] ?? shares.appendChild(html("i"));
      setVariables(bar, { ...seatColour(seat), from: before / total, share: count / total });
      before += count + inPot / (players.length - 1);
    }
  }

  return {
    root,
    seats,

    /** @type {(update: Update, title?: string) => void} What stays the same for a whole game. */
    drawFrame({ view, mine }, title) {
      while (seats.length > view.seats.length) seats.pop()?.element.remove();
      while (seats.length < view.seats.length) {
        const element = /** @type {HTMLElement} */ (blankSeat.cloneNode(true));
        set(element, { "data-seat": seats.length + 1 });
        pot.before(element);
        seats.push(createSeat(element));
      }
      const limit = view.rules.battle_limit;
      set(root, { "data-players": seats.length, "data-shared": mine.length > 1 });
      write(find("#variant"), title ?? presetTitle(view.preset));
      write(find("#limit"), limit < catalog.defaults.battle_limit ? tableWords.limit(limit) : "");
    },

    /** @type {(view: View, face: Face) => Change[]} */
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
      setVariables(glow, { glow: depth && Math.min(1, 0.25 + depth * 0.25) });
    },

    /** @type {(update: Update, showKeys: boolean) => void} */
    drawControls(update, showKeys) {
      const { view, paused, blocked } = update;
      set(root, { "data-war": view.war > 0, "data-paused": paused });
      for (const seat of seats) seat.drawControls(update, showKeys);
      find("#paused").hidden = !paused || Boolean(blocked);
    },

    /** Puts the keyboard on the first button that plays. */
    focus() {
      const playable = findAll(".flip, .pad", root).find((button) => button.offsetParent);
      playable?.focus({ preventScroll: true });
    },
  };
}

/** @param {SeatView} seat */
const warsFought = ({ plays }) => plays.length - 1;
