// One seat: its deck, name, buttons and field.
import { tile } from "./cards.js";
import { action, find, html, icon, set, vary, write } from "./dom.js";
import { createField } from "./field.js";
import { keysOf, onPress } from "./input.js";
import { nameOf } from "./story.js";
import { seatWords } from "./words.js";

/** @typedef {import("../types/link").Update} Update */
/** @typedef {import("../types/engine").Seat} Seat */
/**
 * @typedef {object} Hands What a player's hands can do at the table.
 * @property {(seat: number, at: number) => void} flip
 * @property {(seat: number, at: number, target?: number) => void} slap At a seat's card.
 * @property {(target: number, at: number) => void} touchCard
 */

/** @type {(element: HTMLElement, number: number, hands: Hands) => SeatView} */
export function createSeat(element, number, hands) {
  const flip = action("flip", element);
  const deck = find(".deck", element);
  const pads = find(".pads", element);
  const doing = find(".doing", element);
  const fieldElement = find(".field", element);
  const badgeText = html("span");
  const badge = html("p", { hidden: true, "aria-hidden": "true" }, icon("crown"), badgeText);
  fieldElement.append(badge);
  onPress(flip, (at) => hands.flip(number, at));
  onPress(find(".deck-area", element), (at) => hands.flip(number, at));
  onPress(
    fieldElement,
    (at, target) => target.closest("[data-card]:not(.stake)") && hands.touchCard(number, at),
    "pointerdown",
  );

  /** @type {(update: Update, seat: Seat, keys: string) => void} */
  function drawPads({ view, paused, room }, seat, keys) {
    const speed = view.rules.slap === "speed";
    const targets = speed ? view.seats : [undefined];
    while (pads.children.length > targets.length) pads.lastElementChild?.remove();
    vary(pads, { pads: targets.length });
    for (const [place, target] of targets.entries()) {
      const pad = pads.children[place] ?? pads.appendChild(newPad(place + 1));
      const card = view.latest.find((each) => each === target?.plays.at(-1)?.card);
      const usable = seat.can_slap && !paused && !room?.stopped && (!speed || card);
      set(pad, {
        "aria-disabled": !usable && "true",
        "aria-label": target && (card ? seatWords.slapCard(card) : seatWords.slapSeat(target.seat)),
        ...keyAttributes(keys[place]),
      });
      // Left alone when unchanged: replacing what is under a finger would swallow its events.
      const shows = speed ? (card ?? "") : seatWords.slap;
      if (pad.getAttribute("data-shows") === shows) continue;
      set(pad, { "data-shows": shows });
      pad.replaceChildren(card ? tile(card) : shows);
    }
  }

  /** @param {number} target */
  function newPad(target) {
    const pad = html("button", { type: "button", class: "pad", "data-action": "slap" });
    onPress(pad, (at) => hands.slap(number, at, target), "pointerdown");
    return pad;
  }

  return {
    element,
    deck,
    drawnCard: find(".drawn", element),
    field: createField(fieldElement),

    drawDeck({ view, pending }) {
      const { count, committed } = view.seats[number - 1];
      const drawn = committed || pending.includes(number);
      write(find("[data-count]", element), count);
      vary(deck, { count });
      set(element, { "data-committed": drawn, "data-empty": count - Number(drawn) < 1 });
    },

    drawMarks({ view }) {
      const seat = view.seats[number - 1];
      const won = view.taken?.seat === number ? view.taken : undefined;
      const beaten = view.taken ? !won : !seat.fighting;
      set(element, { "data-won": Boolean(won), "data-beaten": beaten });
      set(badge, { hidden: !won && !seat.shut_out, class: won ? "badge" : "badge wrong" });
      write(badgeText, won ? `+${won.cards}` : seatWords.missed);
    },

    drawControls(update, showKeys) {
      const { view, mine, pending, room } = update;
      const seat = view.seats[number - 1];
      const name = nameOf(update, number).text;
      const isMine = mine.includes(number);
      const playing = isMine && !seat.out;
      const keys = keysOf(mine.length === 1 ? 1 : number, view.rules);
      const presence = room?.presence[number - 1];
      set(element, { "aria-label": name, "data-mine": isMine, "data-out": seat.out });
      set(element, { "data-presence": presence });
      write(find(".name", element), name);

      const hadFocus = document.activeElement === flip;
      const canFlip = isMine && seat.can_flip && !pending.includes(number) && !room?.stopped;
      const sittingOut = view.war > 0 && !seat.fighting;
      write(flip, view.war && seat.fighting ? seatWords.fight : seatWords.flip);
      set(flip, {
        hidden: !playing || view.flips_by_itself,
        "aria-disabled": !canFlip && "true",
        ...keyAttributes(showKeys && isMine ? keys.flip : undefined),
      });
      pads.hidden = !playing || !(view.flips_by_itself || view.rules.slap === "patterns");
      if (!pads.hidden) drawPads(update, seat, showKeys ? keys.slaps : "");
      if (hadFocus && flip.hidden && !pads.hidden) find("button", pads).focus();

      doing.hidden = playing;
      const states = [
        seat.out && seatWords.out,
        presence && presence !== "here" && seatWords.presence[presence],
        seat.committed && seatWords.flipped,
        sittingOut && seatWords.sittingOut,
        view.war > 0 && seatWords.inWar,
        presence && seatWords.presence[presence],
        seat.computer && !view.flips_by_itself && !view.only_computers && seatWords.follows,
      ];
      write(doing, states.find(Boolean) || "");
    },
  };
}

/** @param {string | undefined} key */
const keyAttributes = (key) => ({ "data-key": key, "aria-keyshortcuts": key });

/**
 * @typedef {object} SeatView
 * @property {HTMLElement} element
 * @property {HTMLElement} deck
 * @property {HTMLElement} drawnCard
 * @property {ReturnType<typeof createField>} field
 * @property {(update: Update) => void} drawDeck
 * @property {(update: Update) => void} drawMarks
 * @property {(update: Update, showKeys: boolean) => void} drawControls
 */
