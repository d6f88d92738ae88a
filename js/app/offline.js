// Keeps the game for offline play once Python has come, and offers new versions.
import { createOffline } from "../browser/offline.js";
import { preloadCourts } from "../ui/cards.js";
import { drawOfflineReady } from "../ui/loading.js";
import { noticeWords as words } from "../ui/words.js";

/** @type {(parts: Parts) => () => void} Gives a way to update unasked. */
export function runOffline({ store, query }) {
  const offline = createOffline({
    onReady: (first) => drawOfflineReady(first && !query.embed),
    onUpdate() {
      if (query.embed || store.state.overrides.noUpdateNotice) return;
      const act = () => offline.update(() => store.notify(words.othersOpen));
      store.notify(words.update, { label: words.updateNow, act });
    },
  });
  store.watch(["engine"], ({ engine }) => engine.kept && preloadCourts().then(offline.start));
  return offline.update;
}
