// Keeps the game for offline play, and offers new versions.

import * as words from "#words/notices";
import { createOffline } from "../browser/offline.js";
import { preloadCourts } from "../ui/cards.js";
import { drawOfflineReady } from "../ui/loading.js";

/** @type {(parts: Parts) => () => void} Gives a way to update unasked. */
export function runOffline({ store, query }) {
  const offline = createOffline({
    onReady(first) {
      const drawn = new AbortController();
      /** @param {State} state */
      function draw({ engine }) {
        if (!engine.kept) return;
        drawn.abort();
        drawOfflineReady(first && !query.embed);
      }
      store.watch(["engine"], draw, drawn.signal);
    },
    onUpdate() {
      if (query.embed) return;
      const act = () => offline.update(() => store.notify(words.othersOpen));
      // A mode that a child plays alone puts the offer away, until a grown-up is back.
      store.watch(["overrides"], (now, before) => {
        if (now.overrides.noUpdateNotice) store.dismiss(words.update, words.othersOpen);
        else if (now === before || before.overrides.noUpdateNotice)
          store.notify(words.update, { label: words.updateNow, act });
      });
    },
  });
  const courts = preloadCourts(store);
  // After Python and the cards, so as not to hold them up.
  // A mode that needs none keeps the page alone.
  store.watch(["engine", "overrides", "dormant"], ({ engine, overrides, dormant }) => {
    if (engine.kept !== undefined || (overrides.noEngine && !dormant)) courts.then(offline.start);
  });
  return offline.update;
}
