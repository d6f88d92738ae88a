// A stopwatch with an alarm. Time already run stays run, however often it is stopped.

/** @param {() => void} ring */
export function createClock(ring) {
  let run = 0;
  /** @type {number | undefined} */
  let since;
  let alarm = 0;
  const read = () => run + (since === undefined ? 0 : performance.now() - since);

  return {
    read,

    /** @param {number} at What it then reads. */
    stop(at = read()) {
      run = at;
      since = undefined;
      clearTimeout(alarm);
    },

    /** @param {number} [due] The reading at which it rings. */
    start(due) {
      since = performance.now();
      if (due !== undefined) alarm = setTimeout(ring, due - run);
    },
  };
}
