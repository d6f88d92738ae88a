// Offline play and updates: the page's side of the service worker.

/** @param {{onReady: (first: boolean) => void, onUpdate: () => void, onOthersOpen: () => void}} hooks */
export function createOffline({ onReady, onUpdate, onOthersOpen }) {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let started = false;
  /** @type {"" | "quietly" | "aloud"} */
  let asked = "";

  /** @param {ServiceWorkerContainer} workers */
  async function register(workers) {
    const first = !workers.controller;
    const own = await workers.register("sw.js");
    registration = own;
    workers.addEventListener("controllerchange", () => asked && location.reload());
    workers.onmessage = () => {
      if (asked === "aloud") onOthersOpen();
      asked = "";
    };
    const check = () => own.waiting && own.active && onUpdate();
    const watch = () => own.installing?.addEventListener("statechange", check);
    own.addEventListener("updatefound", watch);
    watch();
    check();
    // An installed game may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) own.update().catch(() => {});
    });
    await workers.ready;
    onReady(first);
  }

  return {
    async start() {
      if (started) return;
      started = true;
      try {
        await register(navigator.serviceWorker);
      } catch {
        // Plain http, a sandbox or blocked storage: the game still plays while online.
      }
    },

    /**
     * Reloads into the new build, if one is waiting and no other page runs the old one.
     * @param {"quietly" | "aloud"} manner
     */
    update(manner) {
      if (!registration?.waiting) return;
      asked = manner;
      registration.waiting.postMessage("take-over");
    },
  };
}

/** Asks the browser not to clear the saves when space is short. */
export function askToKeepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}
