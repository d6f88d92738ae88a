// A game held by a room's server, behind the same interface as a local one.
import { isLive } from "./progress.js";

/** @typedef {import("../types/rooms").State} State */
/** @typedef {import("../types/engine").Command} Command */

const RESEND_MS = 2000;
// Keeps "Flip for me" with no animation under the server's limit on messages.
const SHORTEST_GAP_MS = 150;

/**
 * @param {object} parts
 * @param {(message: object) => void} parts.post
 * @param {(update: import("../types/link").Update) => void} parts.publish
 * @param {(state: State) => string} parts.whyStopped
 */
export function createRoomLink({ post, publish, whyStopped }) {
  /** @type {State | undefined} */
  let state;
  /** @type {(Command & {ms?: number}) | undefined} Sent again until the view shows it. */
  let move;
  let paintedAt = 0;
  let sentAt = -Infinity;
  let timer = 0;

  /** @param {Partial<import("../types/link").Update>} news */
  function show(news = {}) {
    if (!state) return;
    const { view, seat, room } = state;
    publish({
      view,
      events: [],
      mine: [seat],
      pending: move?.type === "flip" ? [seat] : [],
      paused: room.paused,
      room: { presence: room.presence, stopped: whyStopped(state) },
      ...news,
    });
  }

  function deliver() {
    clearTimeout(timer);
    if (!move || !state) return;
    const early = move.type === "flip" ? sentAt + SHORTEST_GAP_MS - performance.now() : 0;
    if (early <= 0 && !whyStopped(state)) {
      sentAt = performance.now();
      post(move);
    }
    timer = setTimeout(deliver, early > 0 ? early : RESEND_MS);
  }

  /** @param {State} next */
  function isSettled({ view, seat, room }) {
    if (move?.game !== view.id || move.step !== view.step) return true;
    const me = view.seats[seat - 1];
    return move.type === "flip" ? !me.can_flip : !me.can_slap || room.paused;
  }

  /** @type {import("../types/link").Link} */
  const link = {
    send(wanted, at) {
      if (!state || move || state.room.paused || whyStopped(state)) return;
      const { view, seat } = state;
      const stamp = { game: view.id, step: view.step };
      if (wanted.type === "flip" && view.seats[seat - 1].can_flip) {
        move = { ...wanted, ...stamp };
        show();
      } else if (wanted.type === "slap" && view.seats[seat - 1].can_slap) {
        move = { ...wanted, ...stamp, ms: Math.max(0, Math.round(at - paintedAt)) };
      }
      deliver();
    },
    shown() {}, // The server's clock is the one that counts.
    pause: (paused) => post({ type: "pause", paused }),
    lookAway(away) {
      if (away && state && isLive(state.view)) link.pause(true);
    },
    close: () => clearTimeout(timer),
  };

  return {
    link,
    show,

    /** @type {(next: State, afresh: boolean) => void} `afresh` on a new connection. */
    receive(next, afresh) {
      const before = state;
      state = next;
      if (isSettled(next)) move = undefined;
      const resumed = before?.room.paused && !next.room.paused;
      if (resumed || before?.view.step !== next.view.step) {
        paintedAt = performance.now();
        requestAnimationFrame(() => {
          paintedAt = performance.now();
        });
      }
      const isNews = before && !afresh && before.revision !== next.revision;
      show({ events: isNews ? next.events : [], dealt: before && before.view.id !== next.view.id });
      if (afresh || (before && whyStopped(before))) deliver();
    },
  };
}
