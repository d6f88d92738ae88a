// Speech in the browser's own voices. Nothing waits for it, and nothing needs it.

/** @param {() => boolean} isOn */
export function createVoice(isOn) {
  const speech = globalThis.speechSynthesis;
  speech?.getVoices(); // Some browsers start loading their voices only when first asked.

  return {
    /** @type {(text: string, afterTheRest?: boolean) => void} */
    say(text, afterTheRest = false) {
      // A remote voice would send the words to a third party.
      const voices = speech
        ?.getVoices()
        .filter((each) => each.localService && /^en/i.test(each.lang));
      const voice = voices?.find((each) => each.lang === navigator.language) ?? voices?.[0];
      if (!voice || !isOn()) return;
      if (!afterTheRest) speech.cancel();
      speech.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, rate: 0.95 }));
    },
    hush: () => speech?.cancel(),
  };
}
