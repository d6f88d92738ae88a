// On a device with no voice for the language, Learn is silent. The grown-up is told why, once.
import language from "#language";
import * as words from "#words/learn";
import { bestVoice } from "./voice.js";

// A browser lists no voices until it has loaded them, and says nothing if there are none.
const VOICES_DUE_MS = 2000;
// The notice takes room from the cards, so it goes with the first move after this long.
const READING_MS = 8000;

/** @param {Context} context */
export function tellIfNoVoice({ store, signal }) {
  let [timer, toldAt] = [0, Infinity];

  function tell() {
    const { toldOfNoVoice: told, learnSound } = store.state.settings;
    if (!learnSound || store.state.dormant || told.includes(language.tag) || bestVoice()) return;
    store.notify(words.noVoice);
    toldAt = performance.now();
    store.choose({ toldOfNoVoice: [...told, language.tag] });
  }

  function wait() {
    clearTimeout(timer);
    timer = setTimeout(tell, VOICES_DUE_MS);
  }

  store.watch(["settings", "dormant"], wait, signal);
  store.watch(
    ["shown"],
    () => performance.now() - toldAt > READING_MS && store.dismiss(words.noVoice),
    signal,
  );
  const takeBack = () => bestVoice() && store.dismiss(words.noVoice);
  globalThis.speechSynthesis?.addEventListener("voiceschanged", takeBack, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}
