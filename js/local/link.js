// A game held in this browser: a saved game, a command queue, a head start on that, a dealer and a
// clock. It saves, then shows.
import { randomHex } from "../browser/storage.js";
import { eventOf, momentOf } from "../engine/updates.js";
import { createClock } from "./clock.js";
import { createDealer } from "./dealer.js";
import { createHeadStart } from "./head-start.js";
import { openingView } from "./opening.js";
import { createQueue } from "./queue.js";
import { createRace } from "./race.js";
import { openSavedGame } from "./saved-game.js";

// A tab that is killed cannot say that it has stopped, so another waits this long for its move.
const TAKE_OVER_MS = 3000;
const OPENING_DUE_MS = 1000;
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
 * @param {OnFault} game.onFault
 */
export function createLocalLink({ engine, storage }, game) {
  const { name, pace, publish, onFault } = game;
  const usual = { ...game.usual, id: randomHex(12) };
  const opening = openingView(usual.id, usual);
  const saved = openSavedGame(storage, name, onFault, adopt);
  const queue = createQueue(engine, saved, pace, usual);
  const headStart = createHeadStart(engine, saved, queue, game);
  const dealer = createDealer({ engine, saved, queue, headStart }, { show, open, conclude });
  const clock = createClock(ring);
  let race = createRace(clock, play);
  /** @type {Set<Command>} */
  const unanswered = new Set();
  let [paused, away] = [false, true];
  /** A move has waited for an opening long enough to be told why. */
  let overdue = false;
  /** This tab runs the clock, and not another. */
  let leading = true;
  /** The moment that the clock is set for, and the last one that the player has seen. */
  let [clockAt, playerAt] = ["", ""];

  const current = () => dealer.standIn() ?? saved.record?.view ?? opening;

  /** @param {Partial<Update>} [news] */
  function show(news) {
    const view = current();
    const mine = view.seats.filter(({ computer }) => !computer).map(({ seat }) => seat);
    paused = view.live && (paused || away);
    runClock();
    const pending = mine.filter((seat) => isAsked({ type: "flip", seat }));
    const canGoOn = (dealer.drawing() && !overdue) || view.result || headStart.hasNextFlip();
    const needsEngine = !canGoOn || stillGood(queue.waiting).length > 0;
    const opensLink = queue.deals.size > 0 && !dealer.standIn();
    const awaited = opensLink ? "link" : isAsked({ type: "finish" }) ? "finish" : undefined;
    const { replays } = saved.record ?? {};
    publish({ view, events: [], mine, pending, paused, needsEngine, awaited, replays, ...news });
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

  /** @type {(reply: Reply | Refusal | undefined, tell?: OnFault, dealt?: boolean) => void} */
  function conclude(reply, tell = onFault, dealt = false) {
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
    if (dealer.drawing()) await waitForOpening();
    const reply = headStart.play(command) ?? (await askPython(command));
    unanswered.delete(command);
    // A race ends with its runner-up, or with a crash.
    if (!reply || "error" in reply || eventOf(reply, "race")) race = createRace(clock, play);
    conclude(reply);
  }

  async function waitForOpening() {
    const patience = setTimeout(() => {
      overdue = true;
      show();
    }, OPENING_DUE_MS);
    await dealer.drawing();
    clearTimeout(patience);
    overdue = false;
  }

  /** @param {Command} command */
  function askPython(command) {
    const reply = queue.play(command);
    if (!engine.isReady()) show();
    return reply;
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
    dealer.resume(usual, opened);
    await opened;
  }

  return {
    saved,
    open,
    deal: dealer.deal,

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
