// One device for a test: its storage, its clock, and tabs that play through the real local link.
import catalog from "#catalog";
import { rulesOf } from "../../../js/engine/options.js";
import { createLocalLink } from "../../../js/local/link.js";
import { askPython, settled } from "./python.mjs";

export const KEY = "war:game:test";
// Player 1 wins a battle, and then a war that ends the game.
export const WAR_GAME = "KS,9S,2S,3S,4S,AS|7H,9H,2H,3H,4H,QH";
const TICK_MS = 10;

/** `seats` has a letter for each: p for a person, c for a computer. */
export const setup = (
  seats,
  { hands, deal, preset = "classic", learn = false, ...options } = {},
) => ({
  rules: rulesOf(catalog.presets[preset], { players: seats.length }, options),
  seats: [...seats].map((kind) => ({ name: "", computer: kind === "c" })),
  learn,
  ...(hands && { hands }),
  ...(deal && { deal }),
});

/** For `newTab`: the book, which gives these openings in turn. */
export const bookOf =
  (...numbers) =>
  () =>
    askPython(numbers.shift());

export function controlTime(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  t.mock.method(performance, "now", () => Date.now());
}

export function memoryStorage(items = new Map(), onWrite = () => {}) {
  return {
    get: (key) => items.get(key) ?? null,
    remove: (key) => items.delete(key),
    set(key, text) {
      if (items.get(key) !== text) onWrite();
      return Boolean(items.set(key, text));
    },
  };
}

/** Python that can be held back, or made to crash on the next request. */
function controlledEngine() {
  let held;
  let ready = true;
  const engine = {
    requests: [],
    crashNext: false,
    isReady: () => ready,
    /** As if it had not started yet, or with `started`, as if it were busy. */
    hold({ started = false } = {}) {
      [held, ready] = [[], started];
    },
    release() {
      ready = true;
      for (const resume of held) resume();
      held = undefined;
      return settled();
    },
    async call(request) {
      engine.requests.push(request);
      if (held) await new Promise((resume) => held.push(resume));
      if (!engine.crashNext) return askPython(request);
      engine.crashNext = false;
      return { error: { code: "crashed", message: "" } };
    },
  };
  return engine;
}

export function createDevice(t, stored = {}) {
  controlTime(t);
  const items = new Map(Object.entries(stored));
  const tabs = new Set();

  /** With no `drawOpening`, the book never comes. */
  function newTab({ usual = setup("pc"), level = "hard", drawOpening = async () => {} } = {}) {
    const tellOthers = () =>
      setImmediate(() => {
        for (const other of tabs) if (other !== tab) other.link.saved.catchUp();
      });
    const shared = memoryStorage(items, tellOthers);
    const storage = { ...shared, set: (...item) => !tabs.has(tab) || shared.set(...item) };
    const tab = {
      engine: controlledEngine(),
      pace: { level },
      updates: [],
      faults: [],
      get update() {
        return tab.updates.at(-1);
      },
      get view() {
        return tab.update.view;
      },
      get counts() {
        return tab.view.seats.map(({ count }) => count);
      },
      events: (type) =>
        tab.updates.flatMap(({ events }) => events).filter((each) => each.type === type),
      /** As the page does when its mode mounts: with a game to deal, or else the saved one. */
      async start(game, how) {
        if (game) tab.link.deal(game, how);
        else tab.link.open();
        tab.link.lookAway(false);
        await settled();
        return tab;
      },
      async do(type, fields) {
        tab.link.send({ type, ...fields }, performance.now());
        await settled();
      },
      /** With no last word, as when the browser crashes. */
      kill: () => tabs.delete(tab),
      close() {
        tab.link.lookAway(true);
        tab.kill();
      },
    };
    tab.link = createLocalLink(
      { engine: tab.engine, storage },
      {
        name: "test",
        usual,
        drawOpening,
        pace: () => tab.pace,
        onFault: ({ code }) => tab.faults.push(code),
        publish(update) {
          tab.updates.push(update);
          queueMicrotask(() => tab.link.shown(update.view));
        },
      },
    );
    tabs.add(tab);
    return tab;
  }

  return {
    items,
    newTab,
    record: () => JSON.parse(items.get(KEY)),
    setAside: () =>
      [...items].filter(([key]) => key.startsWith("war:damaged:")).map(([, text]) => text),
    async pass(ms) {
      for (let left = ms; left > 0; left -= TICK_MS) {
        t.mock.timers.tick(Math.min(left, TICK_MS));
        await settled();
      }
    },
  };
}
