// Flips for this screen's seats: Autoplay on one device, and "Flip for me" online.
import { eventOf } from "../ui/presenter.js";

const BREATH_MS = 250;

/**
 * @param {object} parts
 * @param {() => import("../types/link").Link | undefined} parts.link
 * @param {import("../host/settings.js").Settings} parts.settings
 * @param {() => boolean} parts.held
 * @param {() => void} parts.onToggle
 */
export function createAutoplay({ link, settings, held, onToggle }) {
  /** @type {import("../types/link").Update | undefined} */
  let shown;
  let on = false;
  let timer = 0;

  function flip() {
    if (!on || !shown || (held() && !shown.room)) return;
    const now = performance.now();
    if (!shown.room) link()?.send({ type: "flip-all" }, now);
    else for (const seat of shown.mine) link()?.send({ type: "flip", seat }, now);
  }

  function schedule() {
    clearTimeout(timer);
    const { speed } = settings.values;
    if (on) timer = setTimeout(flip, speed ? BREATH_MS / speed : 0);
  }

  /** @param {boolean} next */
  function turn(next) {
    if (on === next) return;
    on = next;
    onToggle();
    schedule();
  }

  return {
    get on() {
      return on;
    },
    turn,
    schedule,

    /** @param {import("../types/link").Update | undefined} update As it arrives. */
    follow(update) {
      clearTimeout(timer);
      if (update?.view.id !== shown?.view.id) turn(false);
    },

    /** @param {import("../types/link").Update} update Once it has been seen. */
    shown(update) {
      shown = update;
      const stopsHere = settings.values.stopAtWars && eventOf(update, "war");
      if (stopsHere || update.view.result) turn(false);
      schedule();
    },
  };
}

/** @typedef {ReturnType<typeof createAutoplay>} Autoplay */
