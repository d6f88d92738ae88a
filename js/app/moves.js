// From taps and keys to flips.
import { eventOf } from "../engine/updates.js";
import { flipKey, onKey, onPress } from "../ui/input.js";
import { seatOf } from "../ui/seat.js";

const STRAY_TAP_MS = 300;

/** @param {Parts} parts */
export function takeMoves({ store, presenter }) {
  let openedAt = -Infinity;
  store.watch(["update"], ({ update }, before) => {
    if (update?.view.id !== before.update?.view.id) openedAt = -Infinity;
    if (update && eventOf(update, "reveal")) openedAt = performance.now();
  });

  /** @type {(seat: number, at: number) => void} */
  function flip(seat, at) {
    const { update, link } = store.state;
    const stray = at - Math.max(openedAt, presenter.openedAt()) < STRAY_TAP_MS;
    if (update?.mine.includes(seat) && !stray) link?.send({ type: "flip", seat });
  }

  // A seat's whole side of the table flips, but for its other buttons.
  onPress(
    ".seat, .seat :is(button, .deck)",
    (element, at) => !element.matches("button:not(.flip)") && flip(seatOf(element), at),
  );
  onKey((key, at) => {
    const { update, settings } = store.state;
    const seat = update?.mine.find((each) =>
      key === " " ? !update.view.result : settings.keys && key === flipKey(update, each),
    );
    if (seat) flip(seat, at);
    return seat;
  });
}
