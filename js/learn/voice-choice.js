// Which of a device's voices speaks to the child.

const LANGUAGE = {
  // Firefox on Android writes three letters.
  codes: ["en", "eng"],
  // Android lists accents that are not installed, so the commonest is the safest.
  region: "us",
  // Apple's plain voices. Chrome on a Mac knows a joke voice only by a name that may be translated.
  plain: /^(Samantha|Alex|Daniel|Karen|Moira|Rishi|Tessa)\b/,
};

// Both are matched against `voiceURI`: an identifier in Safari and Firefox, and the name in Chrome.
const JOKE =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const ROBOTIC =
  /\b(eloquence|eSpeak|Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i;

/** @param {string} tag Chrome on Android writes en_US. */
function partsOf(tag) {
  const [code, region] = tag.toLowerCase().split(/[-_]/);
  return { code, region, isOurs: LANGUAGE.codes.includes(code) };
}

/**
 * A remote voice would send the words to a third party, so silence is better.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {readonly string[]} languages The player's own, which may name an accent.
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function chooseVoice(voices, languages) {
  const accent = languages.map(partsOf).find(({ isOurs, region }) => isOurs && region)?.region;
  /** @type {((voice: SpeechSynthesisVoice) => boolean)[]} The weightiest first. */
  const wishes = [
    ({ voiceURI }) => !ROBOTIC.test(voiceURI),
    ({ name }) => LANGUAGE.plain.test(name),
    ({ lang }) => partsOf(lang).region === (accent ?? LANGUAGE.region),
    ({ lang }) => partsOf(lang).region === LANGUAGE.region,
    (voice) => voice.default,
  ];
  let best = voices.filter(
    ({ localService, lang, voiceURI }) =>
      localService && partsOf(lang).isOurs && !JOKE.test(voiceURI),
  );
  for (const wish of wishes) if (best.some(wish)) best = best.filter(wish);
  return best[0];
}
