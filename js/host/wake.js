// Keeps the screen on during play, and lets it sleep once the table has been left alone.

const IDLE_MS = 3 * 60_000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let idle = 0;

// Asking in an iframe that may not would put an error in its host's console.
const forbidden =
  /** @type {any} */ (document).featurePolicy?.allowsFeature("screen-wake-lock") === false;

export function stayAwake() {
  clearTimeout(idle);
  idle = setTimeout(allowSleep, IDLE_MS);
  if (document.hidden || forbidden) return;
  lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
}

export function allowSleep() {
  lock?.then((sentinel) => sentinel?.release());
  lock = undefined;
}

// The browser drops the lock with a hidden page, so the next move must ask again.
document.addEventListener("visibilitychange", allowSleep);
