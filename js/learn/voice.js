// Speech in the device's own voices. Nothing waits for it, and nothing needs it.
import language from "#language";
import { plain } from "../ui/intl.js";
import { chooseVoice } from "./voice-choice.js";

const RATE = 0.95;
// Safari hears late that a cancelled line has ended, and takes that for the end of the next.
const AFTER_CANCEL_MS = 150;
// A touch that plays has no `click`, and a switch in the menu takes effect only at `change`.
const GESTURES = ["touchend", "click", "change", "keydown"];

export const bestVoice = () =>
  chooseVoice(globalThis.speechSynthesis?.getVoices() ?? [], language.tag, navigator.languages);

/** @typedef {{say: (text: string, afterTheRest?: boolean) => void, hush: () => void}} Speaker */

/**
 * The latest words are held until they can be heard: for a tap, a voice, or sound to be turned on.
 * @type {(isOn: () => boolean, signal: AbortSignal) => Speaker}
 */
export function createVoice(isOn, signal) {
  const speech = globalThis.speechSynthesis;
  if (!speech) return { say() {}, hush() {} };
  /** @type {string[]} */
  let held = [];
  let isAllowed = false;
  /** @type {number | undefined} Unset until the first cancel, and 0 once one has settled. */
  let cancelTimer;

  const isBusy = () => speech.speaking || speech.pending;

  /** @type {(text: string, voice?: SpeechSynthesisVoice) => boolean} Whether it was taken. */
  function offer(text, voice) {
    const utterance = new SpeechSynthesisUtterance(text);
    // Android goes by `lang` alone.
    if (voice) Object.assign(utterance, { voice, lang: voice.lang.replaceAll("_", "-") });
    utterance.rate = RATE;
    speech.speak(utterance);
    // iOS refuses with no event, so only the queue tells.
    isAllowed ||= isBusy();
    // Where the queue is slow to tell, the line must not be offered twice.
    if (!isAllowed)
      utterance.onstart = () => {
        isAllowed = true;
        if (held[0] === text) held.shift();
        speakHeld();
      };
    return isAllowed;
  }

  function speakHeld() {
    if (!held.length || cancelTimer || !isOn() || document.hidden || signal.aborted) return;
    // Chromium's speech is shared by all its tabs, and another may have left it paused.
    if (cancelTimer === undefined) return cancel();
    const voice = bestVoice();
    while (voice && held.length && offer(held[0], voice)) held.shift();
  }

  function cancel() {
    speech.cancel();
    clearTimeout(cancelTimer);
    cancelTimer = setTimeout(() => {
      cancelTimer = 0;
      speakHeld();
    }, AFTER_CANCEL_MS);
  }

  function hush() {
    held = [];
    if (isBusy()) cancel();
  }

  /** iOS drops every line until one has been offered inside a gesture. An empty one will do. */
  function useGesture() {
    if (!isOn()) return isBusy() && cancel();
    speakHeld();
    if (isAllowed) return;
    const voice = bestVoice();
    // Left to choose, any browser but Apple's might take a remote voice.
    if (voice || navigator.vendor.startsWith("Apple")) offer("", voice);
  }

  speech.getVoices(); // Android starts to load its voices only when first asked.
  for (const type of GESTURES) addEventListener(type, useGesture, { signal });
  speech.addEventListener("voiceschanged", speakHeld, { signal });
  const followPage = () => (document.hidden ? hush() : speakHeld());
  document.addEventListener("visibilitychange", followPage, { signal });
  signal.addEventListener("abort", hush);

  return {
    say(text, afterTheRest = false) {
      if (!afterTheRest) hush();
      if (text) held.push(plain(text));
      speakHeld();
    },
    hush,
  };
}
