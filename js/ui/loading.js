// How Python's start is going, and what went wrong if it did not.
import { action, find, onClick, set, write } from "./dom.js";
import { noticeWords } from "./words.js";

const NOTE_MS = 4000;

/** @param {Parts} parts */
export function drawLoading({ store, engine }) {
  onClick("retry", engine.start);
  store.watch(["engine", "overrides"], drawStatus);
}

/** @param {State} state */
function drawStatus({ engine: { state, progress, cause, detail }, overrides }) {
  const needed = !overrides.noEngine;
  const failed = needed && state === "failed";
  const hook = !needed ? "ready" : state === "asleep" ? "loading" : state;
  set(document.documentElement, { "data-engine": hook });
  find("#loading").hidden = !needed || state !== "loading";
  set(find("#progress"), { value: progress, hidden: false });
  write(find("#loading-text"), noticeWords.loading(progress));
  find("#failure").hidden = !failed;
  if (failed && cause) {
    write(find("#failure-why"), noticeWords.failure[cause]);
    write(find("#failure-detail"), detail ?? "");
    if (document.activeElement?.closest(".seat")) action("retry").focus();
  }
}

/** @param {boolean} isNews */
export function drawOfflineReady(isNews) {
  set(document.documentElement, { "data-offline": "ready" });
  write(find("#offline-state"), noticeWords.offlineReady);
  if (!isNews) return;
  write(find("#loading-text"), noticeWords.offlineReady);
  find("#progress").hidden = true;
  find("#loading").hidden = false;
  setTimeout(() => {
    if (find("#progress").hidden) find("#loading").hidden = true;
  }, NOTE_MS);
}
