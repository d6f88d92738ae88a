// One seat: its deck, name, button and field.
import { action, find, html, icon, set, setVariables, write } from "./dom.js";
import { createField } from "./field.js";
import { flipKey, keyAttributes } from "./input.js";
import { nameOf } from "./story.js";
import { seatWords } from "./words.js";

/** @param {Element} part */
export const seatOf = (part) => Number(part.closest("[data-seat]")?.getAttribute("data-seat"));

/** @param {HTMLElement} element */
export function createSeat(element) {
  const number = seatOf(element);
  const flip = action("flip", element);
  const deck = find(".deck", element);
  const note = find(".seat-note", element);
  const badgeText = html("span");
  const badge = html("p", { hidden: true, "aria-hidden": "true" }, icon("crown"), badgeText);
  find(".field", element).append(badge);

  return {
    element,
    deck,
    drawnCard: find(".drawn", element),
    field: createField(find(".field", element)),

    /** @param {Update} update */
    drawDeck({ view, pending }) {
      const { count, committed } = view.seats[number - 1];
      const drawn = committed || pending.includes(number);
      write(find("[data-count]", element), count);
      setVariables(deck, { count });
      set(element, { "data-committed": drawn, "data-empty": count - Number(drawn) < 1 });
    },

    /** @param {Update} update */
    drawMarks({ view }) {
      const seat = view.seats[number - 1];
      const won = view.taken?.seat === number ? view.taken : undefined;
      const beaten = view.taken ? !won : !seat.fighting;
      set(element, { "data-won": Boolean(won), "data-beaten": beaten });
      set(badge, { hidden: !won && !seat.shut_out, class: won ? "badge" : "badge wrong" });
      write(badgeText, won ? `+${won.cards}` : seatWords.missed);
    },

    /** @type {(update: Update, showKeys: boolean) => void} */
    drawControls(update, showKeys) {
      const { view, mine, pending, blocked } = update;
      const seat = view.seats[number - 1];
      const name = nameOf(update, number).text;
      const isMine = mine.includes(number);
      const playing = isMine && !seat.out;
      const presence = update.presence?.[number - 1];
      set(element, { "aria-label": name, "data-mine": isMine, "data-out": seat.out });
      set(element, { "data-presence": presence });
      write(find(".name", element), name);

      const canFlip = isMine && seat.can_flip && !pending.includes(number) && !blocked;
      const sittingOut = view.war > 0 && !seat.fighting;
      write(flip, view.war && seat.fighting ? seatWords.fight : seatWords.flip);
      set(flip, {
        hidden: !playing || view.flips_by_itself,
        "aria-disabled": !canFlip && "true",
        ...keyAttributes(showKeys && isMine && flipKey(update, number)),
      });

      note.hidden = playing;
      const states = [
        seat.out && seatWords.out,
        presence && presence !== "here" && seatWords.presence[presence],
        seat.committed && seatWords.flipped,
        sittingOut && seatWords.sittingOut,
        view.war > 0 && seatWords.inWar,
        presence && seatWords.presence[presence],
        seat.computer && !view.flips_by_itself && !view.only_computers && seatWords.follows,
      ];
      write(note, states.find(Boolean) || "");
    },
  };
}
