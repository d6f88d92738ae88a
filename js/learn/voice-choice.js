// Which of a device's voices speaks to the child.

// Apple's plain English voices. Chrome on a Mac knows a joke voice only by a name that may be
// translated.
const PLAIN = /^(Samantha|Alex|Daniel|Karen|Moira|Rishi|Tessa)\b/;
// Both are matched against `voiceURI`: an identifier in Safari and Firefox, and the name in Chrome.
const JOKE =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const ROBOTIC =
  /\b(eloquence|eSpeak|Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i;
// These voices are listed as Chinese, and speak Cantonese.
const OTHER_SPEECH = /^zh-(HK|MO)$/;

/** @param {string} tag Chrome on Android writes en_US, and Firefox there writes eng-USA. */
function partsOf(tag) {
  const [code, region = ""] = tag.split(/[-_]/).filter((part) => part.length < 4);
  // Intl knows the three-letter codes and the old ones, such as iw for Hebrew.
  const language = /^[a-z]{2,3}$/i.test(code ?? "") ? new Intl.Locale(code).language : "";
  return { language, region: region.toUpperCase() };
}

/**
 * A remote voice would send the words to a third party, so silence is better.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} tag The page's language.
 * @param {readonly string[]} languages The player's own, which may name an accent.
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function chooseVoice(voices, tag, languages) {
  // Android lists accents that are not installed, so the commonest is the safest.
  const commonest = new Intl.Locale(tag).maximize().region;
  const accent = languages.map(partsOf).find((each) => each.language === tag && each.region);
  /** @type {((voice: SpeechSynthesisVoice) => boolean)[]} The weightiest first. */
  const wishes = [
    ({ voiceURI }) => !ROBOTIC.test(voiceURI),
    ({ name }) => tag === "en" && PLAIN.test(name),
    ({ lang }) => partsOf(lang).region === (accent?.region ?? commonest),
    ({ lang }) => partsOf(lang).region === commonest,
    (voice) => voice.default,
  ];
  let best = voices.filter(({ localService, lang, voiceURI }) => {
    const { language, region } = partsOf(lang);
    const isOurs = language === tag && !OTHER_SPEECH.test(`${language}-${region}`);
    return localService && isOurs && !JOKE.test(voiceURI);
  });
  for (const wish of wishes) if (best.some(wish)) best = best.filter(wish);
  return best[0];
}
