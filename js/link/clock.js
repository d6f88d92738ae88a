// Fires the commands that a view names, when their time comes.

/** @typedef {import("../types/engine").Command} Command */
/** @typedef {import("../types/engine").View["timers"]} Timers */

/** @param {(command: Command, at: number) => void} fire */
export function createClock(fire) {
  /** @type {Map<string, {command: Command, at: number, handle: number}>} */
  const running = new Map();

  /** @param {Timers} timers Stops all others. These run on, so a false slap restarts no window. */
  function keepOnly(timers) {
    const wanted = timers.map(({ command }) => JSON.stringify(command));
    for (const [key, { handle }] of running) {
      if (wanted.includes(key)) continue;
      clearTimeout(handle);
      running.delete(key);
    }
  }

  return {
    keepOnly,

    /** @param {Timers} timers */
    run(timers) {
      keepOnly(timers);
      for (const { after, command } of timers) {
        const key = JSON.stringify(command);
        if (running.has(key)) continue;
        const at = performance.now() + after;
        running.set(key, { command, at, handle: setTimeout(() => fire(command, at), after) });
      }
    },

    due: () => [...running.values()],
  };
}
