// A game held in this browser: a saved game, a command queue, a head start on it and a clock.
// It saves, then shows.
import { randomHex } from "../browser/storage.js";
import { eventOf, momentOf } from "../engine/updates.js";
import { createClock } from "./clock.js";
import { createHeadStart } from "./head-start.js";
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
 * @param {() => Promise<Opening | undefined>} game.drawOpening
 * @param {(update: Update) => void} game.publish
 * @param {(fault: Pick<Fault, "code"> & Partial<Fault>) => void} game.onFault
 */
export function createLocalLink({ engine, storage }, game) {
  const { name, pace, publish, onFault } = game;
  const usual = { ...game.usual, id: randomHex(12) };
  const opening = openingView(usual.id, usual);
  const saved = openSavedGame(storage, name, onFault, adopt);
  const queue = createQueue(engine, saved, pace, usual);
  const headStart = createHeadStart(engine, saved, queue, game);
  const clock = createClock(ring);
  let race = createRace(clock, play);
  /** @type {View | undefined} Stands in for a game that Python has yet to deal. */
  let dealing;
  /** @type {Promise<unknown> | undefined} Set while an opening is on its way from the book. */
  let drawing;
  /** @type {Set<Command>} */
  const unanswered = new Set();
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
    const pending = mine.filter((seat) => isAsked({ type: "flip", seat }));
    const canGoOn = drawing || view.result || headStart.hasNextFlip();
    const needsEngine = !canGoOn || stillGood(queue.waiting).length > 0;
    const { replays } = saved.record ?? {};
    publish({ view, events: [], mine, pending, paused, needsEngine, replays, ...news });
  }

  /** @param {Set<Command>} commands */
  function stillGood(commands) {
    const { id, step } = current();
    return [...commands].filter(
      (each) => each.game === id && (each.step === step || each.type === "finish"),
    );
  }

  /** @param {{type: string, seat?: number}} move */
  const isAsked = ({ type, seat }) =>
    stillGood(unanswered).some(
      (each) => each.type === type && (!("seat" in each) || each.seat === seat),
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
    const isDue = next && !stillGood(unanswered).length;
    clock.start(isDue ? next.after + (leading ? 0 : TAKE_OVER_MS) : undefined);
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

  /** @type {(command: Command, isTap?: boolean) => Promise<void>} */
  async function play(command, isTap) {
    unanswered.add(command);
    if (isTap) show();
    if (drawing) await drawing;
    const reply = headStart.play(command) ?? (await askPython(command));
    unanswered.delete(command);
    // A race ends with its runner-up, or with a crash.
    if (!reply || "error" in reply || eventOf(reply, "race")) race = createRace(clock, play);
    conclude(reply, onFault);
  }

  /** @param {Command} command */
  function askPython(command) {
    const reply = queue.play(command);
    if (!engine.isReady()) show();
    return reply;
  }

  /**
   * Holds moves back until the book or Python has dealt, whichever is first.
   * @type {(byBook: Promise<Reply | undefined> | undefined, byPython: Promise<unknown>, end: (reply: Reply) => void) => Promise<unknown>}
   */
  async function firstToDeal(byBook, byPython, end) {
    const either = byBook && Promise.race([byBook, byPython.then(() => undefined)]);
    const drawn = either?.then((reply) => {
      if (drawing === drawn) drawing = undefined;
      if (reply) end(reply);
      else show();
      return reply;
    });
    drawing = drawn;
    show();
    return (await drawn) ?? byPython;
  }

  /** Shows the stored table at once, and has Python check it and time it afresh. */
  async function open() {
    saved.catchUp();
    headStart.retime();
    const wasLive = current().live;
    const opened = queue.open().then(() => {
      paused ||= !wasLive;
      show();
    });
    if (saved.record || dealing || drawing) show();
    else
      firstToDeal(
        headStart.deal(usual, undefined, () => false),
        opened,
        () => show(),
      );
    await opened;
  }

  return {
    saved,
    open,

    /**
     * @param {Setup} setup
     * @param {{query?: string, approve?: () => Promise<boolean>, onRefusal?: typeof onFault}} how
     */
    async deal(setup, { query, approve, onRefusal = onFault } = {}) {
      const wanted = { ...setup, id: randomHex(12) };
      const isNewRound = !approve;
      const mustAsk = () => Boolean(approve) && inProgress(saved.record);
      saved.catchUp();
      // Cards in an address may be bad, so there the question waits for Python to read them.
      if (mustAsk() && saved.record?.trusted && (setup.deal ?? setup.hands) === undefined) {
        open();
        if (!(await approve?.())) return;
        approve = undefined;
      }
      if (!mustAsk() && !(engine.isReady() && saved.record))
        dealing = openingView(wanted.id, setup);
      /** @param {Reply | Refusal | undefined} reply */
      function end(reply) {
        if (dealing?.id === wanted.id) dealing = undefined;
        conclude(reply, onRefusal, isNewRound);
      }
      const byPython = queue.deal(wanted, query, approve).then(end);
      const byBook = headStart.deal(wanted, query, ({ trusted }) => Boolean(trusted) && !mustAsk());
      await firstToDeal(byBook, byPython, end);
    },

    /** @type {Link["send"]} */
    send(move, at) {
      const view = current();
      const command = { game: view.id, step: view.step, ...move };
      if ((paused || away) && command.type !== "finish") return;
      if (command.type === "slap") race(view, command, at);
      else if (command.type === "answer") play(command);
      else if (isAsked(command)) return;
      else if (command.type !== "flip") play(command);
      else if (view.seats[command.seat - 1].can_flip) play(command, true);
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
