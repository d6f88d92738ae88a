// A game held in this browser: a saved game, a command queue and a clock. It saves, then shows.
import { randomHex } from "../browser/storage.js";
import { eventOf, momentOf } from "../engine/updates.js";
import { createClock } from "./clock.js";
import { openingView } from "./opening.js";
import { createQueue } from "./queue.js";
import { createRace } from "./race.js";
import { inProgress, openSavedGame } from "./saved-game.js";

// A tab that is killed cannot say that it has stopped, so another waits this long for its move.
const TAKE_OVER_MS = 3000;
// What was asked for has been done already, or the table shows why not.
const NEED_NO_NOTICE = ["stale", "already-committed", "game-over", "crashed"];

/**
 * @param {Parts} parts
 * @param {object} game
 * @param {string} game.name
 * @param {Setup} game.usual
 * @param {() => PaceFields} game.pace
 * @param {(update: Update) => void} game.publish
 * @param {(fault: Pick<Fault, "code"> & Partial<Fault>) => void} game.onFault
 */
export function createLocalLink({ engine, storage }, { name, usual, pace, publish, onFault }) {
  const opening = openingView(randomHex(12), usual);
  const saved = openSavedGame(storage, name, onFault, adopt);
  const queue = createQueue(engine, saved, pace, { ...usual, id: opening.id });
  const clock = createClock(ring);
  let race = createRace(clock, play);
  /** @type {View | undefined} Stands in for a game that Python has yet to deal. */
  let dealing;
  let [paused, away] = [false, true];
  /** This tab runs the clock, and not another. */
  let leading = true;
  /** The moment that the clock is set for, and the last one that the player has seen. */
  let [clockAt, playerAt] = ["", ""];

  const current = () => dealing ?? saved.record?.view ?? opening;

  /** @param {Partial<Update>} [news] */
  function show(news) {
    const view = current();
    const mine = view.seats.filter(({ computer }) => !computer).map(({ seat }) => seat);
    paused = view.live && (paused || away);
    runClock();
    const pending = mine.filter(isFlipping);
    publish({ view, events: [], mine, pending, paused, replays: saved.record?.replays, ...news });
  }

  /** @param {number} seat */
  const isFlipping = (seat) =>
    [...queue.waiting].some(
      (each) => each.type === "flip" && each.seat === seat && each.game === current().id,
    );

  function runClock() {
    const view = current();
    const [next] = view.timers;
    clock.stop(clockAt === momentOf(view) ? undefined : (saved.record?.run ?? 0));
    clockAt = momentOf(view);
    if (!view.live && !next) return;
    const stopped = paused || away;
    if (leading && stopped !== saved.record?.stopped) saved.amend({ stopped, run: clock.read() });
    if (stopped || playerAt !== clockAt) return;
    clock.start(
      next && !queue.waiting.size ? next.after + (leading ? 0 : TAKE_OVER_MS) : undefined,
    );
  }

  function ring() {
    const view = current();
    if (view.phase === "slap") race(view);
    else play(view.timers[0].command);
  }

  /** @param {GameRecord} record A clock that its tab has stopped is any tab's to start. */
  function adopt({ view, stopped }) {
    leading = stopped !== false;
    paused = Boolean(stopped);
    clockAt = "";
    if (view) show();
    else open();
  }

  /** @type {(reply: Reply | Refusal | undefined, tell: typeof onFault, dealt?: boolean) => void} */
  function conclude(reply, tell, dealt) {
    if (reply && "view" in reply) {
      leading = true;
      return show({ events: reply.events, dealt });
    }
    if (reply && !NEED_NO_NOTICE.includes(reply.error.code)) tell(reply.error);
    if (saved.record || reply?.error.code === "crashed") show();
    else open();
  }

  /** @param {Command} command */
  async function play(command) {
    const reply = await queue.play(command);
    // A race ends with its runner-up, or with a crash.
    if (!reply || "error" in reply || eventOf(reply, "race")) race = createRace(clock, play);
    conclude(reply, onFault);
  }

  /** Shows the stored table at once, and has Python check it and time it afresh. */
  async function open() {
    saved.catchUp();
    show();
    const wasLive = current().live;
    await queue.open();
    paused ||= !wasLive;
    show();
  }

  return {
    saved,
    open,

    /**
     * @param {Setup} setup
     * @param {{query?: string, approve?: () => Promise<boolean>, onRefusal?: typeof onFault}} how
     */
    async deal(setup, { query, approve, onRefusal = onFault } = {}) {
      const id = randomHex(12);
      saved.catchUp();
      const asks = approve && inProgress(saved.record);
      if (!asks && !(engine.isReady() && saved.record)) dealing = openingView(id, setup);
      show();
      const reply = await queue.deal({ ...setup, id }, query, approve);
      if (dealing?.id === id) dealing = undefined;
      conclude(reply, onRefusal, !approve);
    },

    /** @type {Link["send"]} */
    send(move, at) {
      const view = current();
      const command = { game: view.id, step: view.step, ...move };
      if ((paused || away) && command.type !== "finish") return;
      if (command.type === "slap") race(view, command, at);
      else if (command.type !== "flip") play(command);
      else if (view.seats[command.seat - 1].can_flip && !isFlipping(command.seat)) {
        play(command);
        show();
      }
    },

    /** @param {View} view */
    shown(view) {
      playerAt = momentOf(view);
      runClock();
    },

    /** @param {boolean} on */
    pause(on) {
      saved.catchUp();
      [paused, leading] = [on, true];
      show();
    },

    /** @param {boolean} on The table is out of sight. */
    lookAway(on) {
      if (on === away) return;
      saved.catchUp();
      away = on;
      show();
    },
  };
}
