// Offline play and updates: the page's side of the service worker.
import language from "#language";
import { filesCache } from "../engine/kept-files.js";

/** @param {{onReady?: (first: boolean) => void, onUpdate?: () => void}} listeners */
export function createOffline({ onReady, onUpdate } = {}) {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let started = false;
  /** @type {(() => void) | undefined} Set while an update that was asked for is unanswered. */
  let onRefused;

  /** Reloads into the new build, if one is waiting and no other page runs the old one. */
  function update(onOthersOpen = () => {}) {
    if (!registration?.waiting) return;
    onRefused = onOthersOpen;
    registration.waiting.postMessage("take-over");
  }

  /** @param {ServiceWorkerContainer} workers */
  async function register(workers) {
    const first = !workers.controller;
    // A first copy is installed whole, with the language that this note names.
    const cache = first && (await caches.open(filesCache(new URL(".", location.href).href)));
    if (cache) await cache.put(`wanted.${language.tag}.txt`, new Response());
    const own = await workers.register("sw.js");
    registration = own;
    workers.addEventListener("controllerchange", () => onRefused && location.reload());
    workers.onmessage = () => {
      onRefused?.();
      onRefused = undefined;
    };
    const check = () => own.waiting && own.active && onUpdate?.();
    const watch = () => own.installing?.addEventListener("statechange", check);
    own.addEventListener("updatefound", watch);
    watch();
    check();
    // An installed game may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) own.update().catch(() => {});
    });
    const { active } = await workers.ready;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => onReady?.(first);
    active?.postMessage({ keep: language.tag }, [port2]);
    await coverAddressWithNoSlash(workers, own.scope);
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
    update,
  };
}

/** @type {(workers: ServiceWorkerContainer, folder: string) => Promise<void>} */
async function coverAddressWithNoSlash(workers, folder) {
  if (new URL(folder).pathname === "/") return;
  // It lies outside our folder, so the host has to allow it.
  const { headers } = await fetch("slash.js");
  if (headers.has("Service-Worker-Allowed"))
    await workers.register("slash.js", { scope: folder.slice(0, -1) });
}
