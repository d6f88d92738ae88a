"""Scripts that stand in for a device's speech, each as strict as its browser.

`window.heard` lists the lines that began to sound. One in a voice that is unfit for a child is
listed as "NAME: the line", and so is anything at all that was given to a remote voice.
"""

import json

ENGINE = """(device) => {
  const START_MS = 20, LETTER_MS = 60, VOICES_MS = 400, CANCEL_MS = 125;
  window.heard = [];
  const voices = device.voices.map((voice) => Object.freeze(voice));
  let listed = device.lateVoices ? [] : voices;
  let [queue, timer, loading] = [[], 0, false];
  let [allowed, paused, cancelling] = [!device.needs, Boolean(device.leftPaused), 0];

  const fire = (utterance, type, error) => {
    const event = Object.assign(new Event(type), { error });
    utterance.dispatchEvent(event);
    utterance[`on${type}`]?.(event);
  };
  const voiceOf = ({ voice, lang }) => {
    if (!device.goesByLang) return voice ?? voices[0];
    return voices.find((each) => each.lang === lang.replace("-", "_")) ?? voices[0];
  };
  function sound(utterance) {
    const { name, unfit, localService } = voiceOf(utterance);
    if (!localService || (utterance.text.trim() && utterance.volume))
      heard.push(unfit || !localService ? `${name}: ${utterance.text}` : utterance.text);
    fire(utterance, "start");
  }
  function finish(utterance) {
    if (queue[0] !== utterance || device.neverEnds) return;
    queue.shift();
    if (queue.length) begin();
    fire(utterance, "end");
  }
  function begin() {
    const [utterance] = queue;
    if (paused) return;
    if (device.instant) {
      sound(utterance);
      return queueMicrotask(() => finish(utterance));
    }
    timer = setTimeout(() => {
      sound(utterance);
      timer = setTimeout(() => finish(utterance), utterance.text.length * LETTER_MS);
    }, START_MS);
  }

  // Playwright's own calls count as the user's, so `navigator.userActivation` cannot be asked.
  if (device.needs === "activation")
    for (const type of ["mousedown", "pointerup", "touchend", "keydown"])
      addEventListener(type, (event) => { allowed ||= event.isTrusted; }, true);
  const inGesture = () =>
    window.event?.isTrusted && /^(touchend|click|change|keydown)$/.test(window.event.type);

  class Speech extends EventTarget {
    get speaking() { return queue.length > 0 && !device.slowToTell; }
    get pending() { return queue.length > 1; }
    get paused() { return false; } // A page is not told of another's pause.
    getVoices() {
      if (!listed.length && !loading) setTimeout(() => {
        listed = voices;
        this.dispatchEvent(new Event("voiceschanged"));
      }, VOICES_MS);
      loading = true;
      return [...listed];
    }
    speak(utterance) {
      if (device.needs === "gesture" && inGesture()) allowed = true;
      if (!allowed) {
        if (device.needs === "activation") fire(utterance, "error", "not-allowed");
      } else if (queue.push(utterance) === 1 && !cancelling) begin();
    }
    cancel() {
      const [current] = queue.splice(0);
      clearTimeout(timer);
      paused = false;
      if (!current) return;
      // The late word that this line has ended takes whatever has been queued since.
      if (device.lateCancel) cancelling ||= setTimeout(() => {
        [queue, cancelling] = [[], 0];
      }, CANCEL_MS);
      fire(current, "error", "canceled");
    }
  }
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text = "") {
      super();
      Object.assign(this, { text, lang: "", voice: null, volume: 1, rate: 1 });
    }
  };
  Object.defineProperty(window, "speechSynthesis", { value: new Speech(), configurable: true });
  Object.defineProperty(navigator, "vendor", { value: device.vendor, configurable: true });
}"""


def voice(name, lang, uri=None, **more):
    usual = {"voiceURI": uri or name, "localService": True, "default": False}
    return {"name": name, "lang": lang} | usual | more


def stand_in(voices, vendor="Google Inc.", **ways):
    return f"({ENGINE})({json.dumps({'voices': voices, 'vendor': vendor} | ways)});"


def safari(**ways):
    """Every voice claims to be the default, and a joke's name may differ from its identifier."""
    voices = [
        voice("Albert", "en-US", "com.apple.speech.synthesis.voice.Albert", unfit=True),
        voice("Bouffon", "en-US", "com.apple.speech.synthesis.voice.Hysterical", unfit=True),
        voice("Eddy", "en-US", "com.apple.eloquence.en-US.Eddy", unfit=True),
        voice("Anna", "de-DE", "com.apple.voice.compact.de-DE.Anna", unfit=True),
        voice("Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"),
        voice("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"),
    ]
    defaults = [each | {"default": True} for each in voices]
    return stand_in(defaults, "Apple Computer, Inc.", lateCancel=True, **ways)


def chromium(voices, **ways):
    return stand_in(voices, needs="activation", lateVoices=True, **ways)


REMOTE = voice("Google US English", "en-US", localService=False)
# As Chrome lists them on a French Mac: by translated names, with no identifiers.
ON_A_MAC = [
    voice("Thomas", "fr-FR", unfit=True, default=True),
    voice("Bulles", "en-US", unfit=True),
    voice("Eddy (anglais (États-Unis))", "en-US", unfit=True),
    voice("Samantha", "en-US"),
]
# Android lists locales, here on a German phone.
LOCALES = [
    voice("Deutsch Deutschland", "de_DE", unfit=True, default=True),
    voice("Englisch Nigeria", "en_NG"),
    voice("Englisch Vereinigte Staaten", "en_US"),
]

IOS_SAFARI = safari(needs="gesture")
MAC_SAFARI = safari()
DESKTOP_CHROMIUM = chromium([REMOTE, *ON_A_MAC], leftPaused=True)
ANDROID_CHROME = chromium(LOCALES, goesByLang=True)
DEVICES = {
    "iOS Safari": IOS_SAFARI,
    "macOS Safari": MAC_SAFARI,
    "desktop Chromium": DESKTOP_CHROMIUM,
    "Android Chrome": ANDROID_CHROME,
}
MISHAPS = {
    "iOS with late voices": safari(needs="gesture", lateVoices=True),
    "slow to tell that it speaks": stand_in([voice("Daniel", "en-GB")], slowToTell=True),
    "no line ends": safari(neverEnds=True),
    "only a remote voice": chromium([REMOTE]),
    "no voices": chromium([]),
}

# For tests of what is said. It needs no tap, and each line is heard at once and takes no time.
ANY_DEVICE = stand_in([REMOTE, voice("Daniel", "en-GB")], instant=True)
