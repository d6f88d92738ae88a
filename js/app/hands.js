// From taps and keys to moves.
import { keysOf, onKey } from "../ui/input.js";
import { eventOf } from "../ui/presenter.js";

const STRAY_TAP_MS = 300;

/**
 * @param {object} parts
 * @param {() => import("../types/link").Link | undefined} parts.link
 * @param {() => boolean} parts.keysOn
 * @param {() => void} parts.hurry
 */
export function createHands({ link, keysOn, hurry }) {
  /** @type {import("../types/link").Update | undefined} */
  let latest;
  let openedAt = -Infinity;

  /** @type {import("../ui/seat.js").Hands} */
  const hands = {
    flip(seat, at) {
      if (!latest?.mine.includes(seat) || at - openedAt < STRAY_TAP_MS) return;
      if (!latest.view.result) link()?.send({ type: "flip", seat }, at);
      else hurry();
    },

    slap(seat, at, target) {
      if (!latest?.mine.includes(seat)) return;
      const { view } = latest;
      if (view.rules.slap !== "speed") return link()?.send({ type: "slap", seat }, at);
      const card = view.seats[(target ?? 0) - 1]?.plays.at(-1)?.card;
      if (card && view.latest.includes(card)) link()?.send({ type: "slap", seat, card }, at);
    },

    // With one person at the screen, a hand on the table can only be theirs.
    touchCard(target, at) {
      if (latest?.mine.length !== 1 || latest.view.rules.slap === "none") return;
      hands.slap(latest.mine[0], at, target);
    },
  };

  onKey((key, at) => {
    if (!latest) return false;
    const { view, mine, paused } = latest;
    if (key === "ESCAPE" && view.rules.slap !== "none") link()?.pause(!paused);
    if (key === " " && mine.length && !view.result) {
      hands.flip(mine[0], at);
      return true;
    }
    return keysOn() && key.length === 1 && mine.some((seat) => pressKey(seat, key, at));
  });

  /** @type {(seat: number, key: string, at: number) => boolean} */
  function pressKey(seat, key, at) {
    const { view, mine } = /** @type {import("../types/link").Update} */ (latest);
    const { flip, slaps } = keysOf(mine.length === 1 ? 1 : seat, view.rules);
    const slapping = view.flips_by_itself || view.rules.slap === "patterns";
    if (slapping && slaps.includes(key)) hands.slap(seat, at, slaps.indexOf(key) + 1);
    else if (key === flip) hands.flip(seat, at);
    else return false;
    return true;
  }

  return {
    hands,
    /** @param {import("../types/link").Update | undefined} update */
    follow(update) {
      if (update?.view.id !== latest?.view.id) openedAt = -Infinity;
      if (update && eventOf(update, "reveal")) openedAt = performance.now();
      latest = update;
    },
  };
}
