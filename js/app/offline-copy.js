// Keeps the game for offline play, and offers new versions.

import * as words from "#words/notices";
import { createOffline } from "../browser/offline.js";
import { find, set, write } from "../ui/dom.js";

const NOTE_MS = 4000;

/** @type {(parts: Parts) => () => void} Gives a way to update unasked. */
export function keepOffline({ store, query }) {
  const offline = createOffline({
    onReady(first) {
      const drawn = new AbortController();
      /** @param {State} state */
      function draw({ engine, overrides }) {
        if (!engine.kept) return;
        drawn.abort();
        // Under a child's question, the note would read as part of it.
        drawOfflineReady(first && !query.embed && !overrides.noOfflineNews);
      }
      store.watch(["engine"], draw, drawn.signal);
    },
    onUpdate() {
      if (query.embed) return;
      const act = () => offline.update(() => store.notify(words.othersOpen));
      // A mode that a child plays alone puts the offer away, until a grown-up is back.
      store.watch(["overrides"], (now, before) => {
        if (now.overrides.noOfflineNews) store.dismiss(words.update, words.othersOpen);
        else if (now === before || before.overrides.noOfflineNews)
          store.notify(words.update, { label: words.updateNow, act });
      });
    },
  });
  offline.start();
  return offline.update;
}

/** @param {boolean} isNews */
function drawOfflineReady(isNews) {
  set(document.documentElement, { "data-offline": "ready" });
  write(find("#offline-state"), words.offlineReady);
  if (!isNews) return;
  const [note, status, room] = ["#loading", "#status", "#words"].map((part) => find(part));
  write(note, words.offlineReady);
  // A status line that wraps needs the room, and the menu says this too.
  const fitting = new ResizeObserver(() => {
    note.hidden = false;
    note.hidden = status.offsetHeight + note.offsetHeight > room.offsetHeight + 1;
  });
  fitting.observe(status);
  setTimeout(() => {
    fitting.disconnect();
    note.hidden = true;
  }, NOTE_MS);
}
