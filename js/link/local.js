// A game held in this browser. It sends Python one command at a time, saves, and only then shows.
import { randomHex } from "../host/storage.js";
import { createClock } from "./clock.js";
import { openingView } from "./opening.js";
import { inProgress, isLive } from "./progress.js";
import { createRace } from "./race.js";

/** @typedef {import("../types/engine").Reply} Reply */
/** @typedef {import("../types/engine").Refusal} Refusal */
/** @typedef {import("../types/engine").Setup} Setup */
/** @typedef {import("../types/engine").View} View */
/** @typedef {import("../types/link").Update} Update */
/** @typedef {import("./race.js").Attempt} Attempt */
/** @typedef {import("./saves.js").Saved} Saved */

/**
 * @param {object} parts
 * @param {import("./engine.js").Engine} parts.engine
 * @param {import("./saves.js").SaveSlot} parts.slot
 * @param {Setup} parts.usual The game to deal when there is no save to resume.
 * @param {() => import("../types/engine").Pace} parts.pace
 * @param {(update: Update) => void} parts.publish
 * @param {(fault: import("./saves.js").SaveFault) => void} parts.onSaveFault
 */
export function createLocalLink({ engine, slot, usual, pace, publish, onSaveFault }) {
  /** @type {Saved | undefined} */
  let saved;
  let view = openingView(randomHex(12), usual);
  /** @type {View | undefined} */
  let painted;
  /** @type {Set<number>} */
  const pending = new Set();
  let queue = Promise.resolve();
  let paused = false;
  let away = false;
  let lastTouched = true;
  let checked = false;
  const closing = new AbortController();
  const { signal } = closing;

  const race = createRace(play);
  const clock = createClock((command, at) =>
    view.phase === "slap" ? race.enter({ command, at }) : play({ command, at }, []),
  );

  /** @type {<T>(job: () => Promise<T>) => Promise<T>} */
  function inTurn(job) {
    const done = queue.then(job);
    queue = done.then(() => {}, reportError);
    return done;
  }

  /** @type {(request: object) => Promise<Reply | Refusal>} Never answers once the link is closed. */
  async function ask(request) {
    const reply = await engine.call({ ...request, ...pace() });
    return signal.aborted ? new Promise(() => {}) : reply;
  }

  /** @param {Partial<Update>} news */
  function show(news = {}) {
    paused = isLive(view) && (paused || away);
    runClock();
    const mine = view.seats.filter(({ computer }) => !computer).map(({ seat }) => seat);
    const { replays } = saved ?? {};
    publish({ view, events: [], mine, pending: [...pending], paused, replays, ...news });
  }

  function runClock() {
    const stopped = paused || away || !lastTouched || signal.aborted;
    if (stopped || engine.status.state !== "ready") clock.keepOnly([]);
    else if (painted === view) clock.run(view.timers);
    else clock.keepOnly(view.timers);
  }

  /** @type {(reply: Reply, link: string | undefined) => void} */
  function keep({ save, view: next, replays }, link) {
    saved = { revision: (saved?.revision ?? 0) + 1, save, view: next, replays, link };
    slot.write(saved);
    if (next.id !== view.id) pending.clear();
    view = next;
  }

  /** Follows another tab. Of two saves with one revision, both tabs pick the same. */
  function catchUp() {
    const stored = slot.read();
    if (stored === "newer-save") refuse(stored);
    if (typeof stored !== "object" || !stored.view) return;
    const lead = stored.revision - (saved?.revision ?? 0);
    if (lead === 0 && stored.save === saved?.save) return;
    if (saved && (lead < 0 || (lead === 0 && stored.save < saved.save))) return slot.write(saved);
    saved = stored;
    view = stored.view;
    lastTouched = false;
    show();
  }

  /** @param {import("./saves.js").SaveFault} fault */
  function refuse(fault) {
    slot.giveUp(fault);
    onSaveFault(fault);
  }

  /** @type {(attempt: Attempt, later: Attempt[]) => void} */
  function play({ command, at }, later) {
    inTurn(async () => {
      catchUp();
      let base;
      let reply;
      do {
        base = saved;
        reply = await ask({ op: "play", save: base?.save, command });
      } while (base !== saved); // Another tab moved meanwhile.
      if (command.type === "flip") pending.delete(command.seat);
      // A save taken over from another tab is first checked here.
      if ("error" in reply) return reply.error.code.endsWith("-save") ? resume() : show();
      const good = reply.events.some((event) => event.type === "slap" && event.good);
      if (good && command.type === "slap") {
        reply.events.push(...race.won(command.seat, at, [...later, ...clock.due()]));
      }
      lastTouched = true;
      keep(reply, saved?.link);
      show({ events: reply.events });
    });
  }

  /** @type {(setup: Setup, id: string) => Promise<Reply | Refusal>} */
  const dealt = (setup, id) => ask({ op: "new", id, entropy: randomHex(64), ...setup });

  /**
   * Has Python check the save, or deals the usual game where there is none to trust.
   * @param {boolean} unseen Another game is already on show, and is about to replace this one.
   */
  async function resume(unseen = false) {
    const base = saved;
    const opened = base && (await ask({ op: "open", save: base.save }));
    if (base !== saved) return;
    checked = true;
    if (base && opened && !("error" in opened)) {
      paused ||= !base.view;
      saved = { ...base, view: opened.view, replays: opened.replays };
      if (unseen) return;
      view = opened.view;
      return show();
    }
    if (opened && "error" in opened) {
      refuse(opened.error.code === "newer-save" ? "newer-save" : "damaged-save");
    }
    if (unseen) {
      saved = undefined;
      return;
    }
    const reply = await dealt(usual, base ? randomHex(12) : view.id);
    if (base !== saved) return;
    if ("error" in reply) throw new Error(reply.error.message);
    keep(reply, undefined);
    show();
  }

  const stored = slot.read();
  if (typeof stored === "string") refuse(stored);
  else if (stored) {
    saved = stored;
    view = stored.view ?? view;
    paused = true;
  }
  addEventListener("storage", ({ key }) => key === slot.key && catchUp(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp(), { signal });
  for (const type of ["pointerdown", "keydown"]) {
    const touch = () => {
      lastTouched = true;
      runClock();
    };
    addEventListener(type, touch, { signal, capture: true });
  }

  return {
    get view() {
      return view;
    },
    get appliedLink() {
      return saved?.link;
    },

    /** Shows the stored table at once, and has Python check it. */
    open() {
      show();
      return inTurn(() => resume());
    },

    /**
     * Replaces the game. Gives the reason if the engine refuses, and then nothing changes.
     * @param {Setup} setup
     * @param {{link?: string, approve?: () => Promise<boolean>, quietly?: boolean}} manner
     *   `approve` is asked only if a game is in progress, and only once the new one is known good.
     */
    deal(setup, { link, approve, quietly } = {}) {
      const id = randomHex(12);
      const unchecked = saved && !saved.view;
      if (engine.status.state !== "ready" && !unchecked && !(approve && inProgress(view))) {
        view = openingView(id, setup);
        pending.clear();
      }
      show();
      return inTurn(async () => {
        // A damaged or newer save must not be written over unseen.
        if (saved && !checked) await resume(view.id === id);
        const reply = await dealt(setup, id);
        if ("error" in reply) {
          if (!saved) view = openingView(randomHex(12), usual);
          pending.clear();
          await resume();
          return reply.error.message;
        }
        if (approve && inProgress(saved?.view) && !(await approve())) return undefined;
        if (signal.aborted) return undefined;
        if (view.id !== id) pending.clear();
        paused = false;
        lastTouched = true;
        keep(reply, link);
        show({ dealt: !quietly });
        return undefined;
      });
    },

    /** @param {string} link Notes that it was offered, so that it is not offered again. */
    markApplied(link) {
      if (!saved || saved.link === link) return;
      saved = { ...saved, link };
      slot.write(saved);
    },

    /** The level or the time to slap has changed. */
    retime() {
      inTurn(() => resume());
    },

    /** @type {import("../types/link").Link["send"]} */
    send(move, at) {
      if (paused) return;
      const command = { ...move, game: view.id, step: view.step };
      if (move.type === "slap") {
        if (view.seats[move.seat - 1].can_slap) return race.enter({ command, at });
        const events = race.runnerUp(move.seat, at);
        if (events.length) show({ events });
        return;
      }
      if (move.type === "flip") {
        if (pending.has(move.seat) || !view.seats[move.seat - 1]?.can_flip) return;
        pending.add(move.seat);
        show();
      }
      play({ command, at }, []);
    },

    /** @param {View} shown */
    shown(shown) {
      painted = shown;
      runClock();
    },

    /** @param {boolean} on */
    pause(on) {
      paused = on;
      show();
    },

    /** @param {boolean} on */
    lookAway(on) {
      away = on;
      if (on && isLive(view)) show();
      else runClock();
    },

    close() {
      closing.abort();
      runClock();
    },
  };
}

/** @typedef {ReturnType<typeof createLocalLink>} LocalLink */
