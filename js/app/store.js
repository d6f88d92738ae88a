// The page's one state. A part reads `state`, changes it with `set`, and follows it with `watch`.
import { DEFAULT_SETTINGS } from "../browser/settings.js";

/** @type {(state: Omit<State, "can">) => State} Adds what a player may do now. */
function derive(state) {
  const { update, shown } = state;
  // A button that came or went while the cards moved would give their result away.
  const view = (shown?.view.id === update?.view.id ? shown : update)?.view;
  const finish = Boolean(view?.can_finish && !state.overrides.noFinish);
  const skip = finish && Boolean(view?.only_computers);
  const newRound = Boolean(view && !skip && !view.result); // The result has its own.
  const pause = newRound && Boolean(view?.live && !update?.pauseLocked);
  const halted = state.engine.state === "failed" && !state.overrides.noEngine;
  const playing = view?.seats.some(({ seat, out }) => !out && update?.mine.includes(seat));
  const autoplay = newRound && Boolean(playing) && !state.overrides.noAutoplay && !halted;
  return { ...state, can: { newRound, finish, skip, pause, autoplay } };
}

export function createStore() {
  let state = derive({
    settings: DEFAULT_SETTINGS,
    engine: { state: "asleep", progress: 0 },
    notices: [],
    overrides: {},
    autoplay: false,
    away: false,
    dormant: false,
    incomplete: false,
  });
  /** @type {Set<Watcher>} */
  const watchers = new Set();
  /** @type {Set<Overrides>} */
  const layers = new Set();
  /** @type {(() => unknown)[]} */
  const calls = [];

  /**
   * A watcher may set in its turn. Every watcher still hears every change, in order.
   * @param {Partial<State>} changes
   */
  function set(changes) {
    const [before, now] = [state, derive({ ...state, ...changes })];
    const busy = calls.length > 0;
    state = now;
    for (const each of watchers) calls.push(() => watchers.has(each) && each(now, before));
    for (; !busy && calls.length; calls.shift()) {
      try {
        calls[0]();
      } catch (error) {
        reportError(error);
      }
    }
  }

  return {
    get state() {
      return state;
    },
    set,

    /**
     * Calls `act` now, and whenever one of `keys` changes.
     * @type {(keys: (keyof State)[], act: Watcher, signal?: AbortSignal) => void}
     */
    watch(keys, act, signal) {
      /** @type {Watcher} */
      const watcher = (now, before) =>
        keys.some((key) => now[key] !== before[key]) && act(now, before);
      watchers.add(watcher);
      signal?.addEventListener("abort", () => watchers.delete(watcher));
      act(state, state);
    },

    clearTable: (changes = {}) =>
      set({ link: undefined, update: undefined, shown: undefined, ...changes }),

    /** @param {Partial<Settings>} changes */
    choose: (changes) => set({ settings: { ...state.settings, ...changes } }),

    /** @type {(text: string, offer?: Notice["offer"]) => void} It stays until it is dismissed. */
    notify(text, offer) {
      if (state.notices.some((notice) => notice.text === text)) return;
      set({ notices: [...state.notices, { text, offer }] });
    },

    /** @param {string[]} texts */
    dismiss: (...texts) =>
      set({ notices: state.notices.filter(({ text }) => !texts.includes(text)) }),

    /** @type {(layer: Overrides, signal: AbortSignal) => void} */
    override(layer, signal) {
      const merge = () => set({ overrides: Object.assign({}, ...layers) });
      layers.add(layer);
      merge();
      signal.addEventListener("abort", () => layers.delete(layer) && merge());
    },
  };
}
