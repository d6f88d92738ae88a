// What went wrong if Python did not start. The status line tells how its start is going.

import * as words from "#words/notices";
import { reloadIfReplaced } from "../browser/reload.js";
import { action, find, onClick, set, write } from "./dom.js";

/** @param {Parts} parts */
export function drawLoading({ store, engine }) {
  // Learn and Online have a script of their own to wait for.
  const mounted = new AbortController();
  mounted.signal.onabort = () => set(find("#loading"), { hidden: true });
  store.watch(["overrides"], (now, before) => now !== before && mounted.abort(), mounted.signal);
  onClick("retry", () => retry(engine, store.state.engine));
  store.watch(["engine", "overrides"], drawStatus);
}

/** @type {(engine: Engine, status: EngineStatus) => void} */
export function retry(engine, { cause }) {
  engine.start();
  // A newer build may have taken the file's place.
  if (cause === "download" || cause === "wrong-file") reloadIfReplaced();
}

/** @param {State} state */
function drawStatus({ engine: { state, cause, detail }, overrides }) {
  const needed = !overrides.noEngine;
  const failed = needed && state === "failed";
  const hook = !needed ? "ready" : state === "asleep" ? "loading" : state;
  set(document.documentElement, { "data-engine": hook });
  find("#failure").hidden = !failed;
  if (failed && cause) {
    write(find("#failure-why"), words.failure[cause]);
    write(find("#failure-detail"), detail ?? "");
    if (document.activeElement?.closest(".seat")) action("retry").focus();
  }
}
