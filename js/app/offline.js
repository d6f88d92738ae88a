// When to start on the offline copy: after Python and the cards, so as not to hold them up.
import { preloadCourts } from "../ui/cards.js";

/** @type {(parts: Parts) => () => void} Gives a way to update unasked. */
export function runOffline(parts) {
  const courts = preloadCourts(parts.store);
  /** @type {(() => void) | undefined} */
  let update;

  async function start() {
    await courts;
    // The game plays as well without it, and the menu says that it is not saved.
    const came = await import("./offline-copy.js").catch(() => undefined);
    update ??= came?.keepOffline(parts);
  }

  // A mode that needs no Python keeps the page alone.
  parts.store.watch(["engine", "overrides", "dormant"], ({ engine, overrides, dormant }) => {
    if (engine.kept !== undefined || (overrides.noEngine && !dormant)) start();
  });
  return () => update?.();
}
