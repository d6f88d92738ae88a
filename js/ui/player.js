// Plays steps in turn. It can jump to the last at any moment, since that is the table at rest.

/** @param {(step: Step, ms: number, skipped: Step[]) => void} show `ms` is how long it may take. */
export function createPlayer(show) {
  /** @type {Step[]} */
  let waiting = [];
  let timer = 0;
  let next = () => {};

  return {
    /** @type {(steps: Step[], speed: number) => Promise<void>} A speed of 0 is no animation. */
    play: (steps, speed) =>
      new Promise((resolve) => {
        waiting = [...steps];
        let skipped = speed ? [] : waiting.splice(0, steps.length - 1);
        // By the clock, since a page out of sight gets no frames.
        next = (jump = false) => {
          clearTimeout(timer);
          if (jump) skipped = waiting.splice(0, waiting.length - 1);
          const step = waiting.shift();
          if (!step) return;
          const ms = speed && step.ms / speed;
          if (waiting.length) timer = setTimeout(next, ms);
          else resolve();
          show(step, ms, skipped);
        };
        next();
      }),

    hurry: () => /** @type {(jump: boolean) => void} */ (next)(true),

    /** @param {Step["name"]} name */
    isBefore: (name) => waiting.some((step) => step.name === name),
  };
}
