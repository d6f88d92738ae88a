// Keeps the screen on during play, and lets it sleep once the table has been left alone.

const IDLE_MS = 3 * 60_000;

/** @param {Store} store */
export function keepScreenOn(store) {
  // Asking in an iframe that may not would put an error in its host's console.
  if (/** @type {any} */ (document).featurePolicy?.allowsFeature("screen-wake-lock") === false)
    return;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  let idle = 0;

  function allowSleep() {
    lock?.then((sentinel) => sentinel?.release());
    lock = undefined;
  }

  /** @param {WakeLockSentinel} [held] A browser may refuse a lock or drop it, so each move asks. */
  const keepAwake = (held) =>
    held?.released === false ? held : navigator.wakeLock?.request("screen").catch(() => undefined);

  store.watch(["update"], ({ update }) => {
    if (update?.view.result) allowSleep();
    else if (update?.events.length && !document.hidden) {
      clearTimeout(idle);
      idle = setTimeout(allowSleep, IDLE_MS);
      lock = (lock ?? Promise.resolve(undefined)).then(keepAwake);
    }
  });
}
