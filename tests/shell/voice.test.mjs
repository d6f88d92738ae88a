import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { runInThisContext } from "node:vm";
import { createVoice } from "../../js/learn/voice.js";
import { chooseVoice } from "../../js/learn/voice-choice.js";

const BEAT_MS = 600;
const EXPORT = `import json; from tests.support import voices
print(json.dumps([voices.DEVICES, voices.MISHAPS]))`;
const [DEVICES, MISHAPS] = JSON.parse(
  execFileSync(process.env.WAR_PYTHON, ["-c", EXPORT], { cwd: new URL("../..", import.meta.url) }),
);

/** A fresh page with one of the stand-ins, and a voice mounted on it. */
function openPage(t, script, { on = true, hidden = false } = {}) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const events = new EventTarget();
  const globals = {
    window: globalThis,
    navigator: { languages: ["en-US"] },
    document: Object.assign(new EventTarget(), { hidden }),
    addEventListener: (type, act, how) =>
      events.addEventListener(type, act, { signal: how.signal }),
    speechSynthesis: undefined,
  };
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, configurable: true });
  runInThisContext(script);
  const page = {
    on,
    mount() {
      page.mounted = new AbortController();
      return Object.assign(
        page,
        createVoice(() => page.on, page.mounted.signal),
      );
    },
    /** In small steps, so that a timer's own timers fire too. */
    pass(ms = 5000) {
      for (let passed = 0; passed < ms; passed += 5) t.mock.timers.tick(5);
      return window.heard;
    },
    untilHeard(line) {
      for (let passed = 0; !page.pass(5).includes(line); passed += 5) assert.ok(passed < 5000);
    },
    gesture(type = "touchend") {
      window.event = Object.defineProperty(new Event(type), "isTrusted", { value: true });
      events.dispatchEvent(window.event);
      window.event = undefined;
    },
    hide(isHidden) {
      document.hidden = isHidden;
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };
  return page.mount();
}

function tappedPage(t, script) {
  const page = openPage(t, script);
  page.pass();
  page.gesture();
  page.pass();
  return page;
}

for (const [device, script] of Object.entries(DEVICES)) {
  test(`${device}: the line from before the first tap is heard, and only once`, (t) => {
    const page = openPage(t, script);
    page.say("Tap your cards.");
    for (const type of ["touchend", "click", "touchend"]) {
      page.pass();
      page.gesture(type);
    }
    assert.deepEqual(page.pass(), ["Tap your cards."]);
  });

  test(`${device}: a tap with nothing to say lets later lines be heard`, (t) => {
    const page = tappedPage(t, script);
    page.say("Which is bigger?");
    assert.deepEqual(page.pass(), ["Which is bigger?"]);
  });

  test(`${device}: a count cuts in, and every number and its conclusion are heard`, (t) => {
    const page = tappedPage(t, script);
    const lines = ["Count the ones that are left over.", "1", "twenty-seven", "twenty-eight"];
    for (const line of lines) {
      page.pass(BEAT_MS);
      page.say(line);
    }
    page.say("Try again.", true);
    assert.deepEqual(page.pass(), [...lines, "Try again."]);
  });

  test(`${device}: a line that is replaced or hushed before it starts is never heard`, (t) => {
    const page = tappedPage(t, script);
    for (const line of ["1", "2", "3"]) page.say(line);
    assert.deepEqual(page.pass(), ["3"]);
    for (const line of ["4", "5"]) page.say(line);
    page.hush();
    assert.deepEqual(page.pass(), ["3"]);
  });

  test(`${device}: the tap that turns sound on brings the latest line, and those after`, (t) => {
    const page = openPage(t, script, { on: false });
    page.say("Tap your cards.");
    page.gesture();
    page.say("Which is bigger?");
    assert.deepEqual(page.pass(), []);
    page.on = true;
    page.gesture("change");
    page.pass();
    page.say("Yes!");
    assert.deepEqual(page.pass(), ["Which is bigger?", "Yes!"]);
  });

  test(`${device}: a voice mounted as another is cut off is heard`, (t) => {
    const page = tappedPage(t, script);
    page.say("Well played!");
    page.untilHeard("Well played!");
    page.mounted.abort();
    page.mount().say("Tap your cards.");
    assert.deepEqual(page.pass(), ["Well played!", "Tap your cards."]);
  });
}

for (const type of ["touchend", "click", "keydown"])
  test(`on iOS, only the latest line waits for the first ${type}`, (t) => {
    const page = openPage(t, DEVICES["iOS Safari"]);
    page.say("Tap your cards.");
    page.say("Which is bigger?");
    assert.deepEqual(page.pass(), []);
    page.gesture(type);
    assert.deepEqual(page.pass(), ["Which is bigger?"]);
  });

for (const [device, script] of [
  ["Android", DEVICES["Android Chrome"]],
  ["iOS", MISHAPS["iOS with late voices"]],
])
  test(`on ${device}, a line and a tap that come before the voices are not lost`, (t) => {
    const page = openPage(t, script);
    page.say("Tap your cards.");
    page.gesture();
    assert.deepEqual(page.pass(), ["Tap your cards."]);
  });

test("a line that never ends does not hold up the one that replaces it", (t) => {
  const page = tappedPage(t, MISHAPS["no line ends"]);
  for (const line of ["1", "2"]) {
    page.say(line);
    page.pass(BEAT_MS);
  }
  assert.deepEqual(window.heard, ["1", "2"]);
});

for (const [mishap, script] of [
  ["only a remote voice", MISHAPS["only a remote voice"]],
  ["no voices", MISHAPS["no voices"]],
  ["no speech at all", "window.heard = []"],
])
  test(`with ${mishap}, nothing is spoken and nothing breaks`, (t) => {
    const page = openPage(t, script);
    for (const line of ["Tap your cards.", "Which is bigger?"]) {
      page.say(line);
      page.gesture();
      page.pass();
    }
    page.hush();
    assert.deepEqual(window.heard, []);
  });

const ENDINGS = {
  "hiding the page": (page) => page.hide(true),
  "leaving Learn": (page) => page.mounted.abort(),
  "turning sound off"(page) {
    page.on = false;
    page.gesture("click");
  },
};
for (const [ending, end] of Object.entries(ENDINGS))
  test(`${ending} cuts speech off, and keeps it off`, (t) => {
    const page = tappedPage(t, DEVICES["macOS Safari"]);
    page.say("4");
    page.say("4 is more than 2.", true);
    page.untilHeard("4");
    end(page);
    assert.equal(speechSynthesis.speaking, false);
    page.say("Try again.", true);
    assert.deepEqual(page.pass(), ["4"]);
  });

test("a page that opens in the background speaks when it is shown", (t) => {
  const page = openPage(t, DEVICES["macOS Safari"], { hidden: true });
  page.say("Tap your cards.");
  assert.deepEqual(page.pass(), []);
  page.hide(false);
  assert.deepEqual(page.pass(), ["Tap your cards."]);
});

test("after the first, a line that cuts nothing off is spoken without delay", (t) => {
  const page = openPage(t, DEVICES["macOS Safari"]);
  page.say("1");
  page.pass();
  page.say("2");
  assert.equal(speechSynthesis.speaking, true);
});

const voice = (name, lang, more) => ({ name, lang, voiceURI: name, localService: true, ...more });
const [DANIEL, SAMANTHA] = [voice("Daniel", "en-GB"), voice("Samantha", "en-US")];
const JESTER = voice("Bufón", "en-US", { voiceURI: "com.apple.speech.synthesis.voice.Hysterical" });
const ESPEAK = voice("eSpeak English", "en-US");
const [NIGERIA, AMERICA] = [voice("Nigeria", "en_NG"), voice("America", "en_US")];

const CHOICES = {
  "the player's accent is preferred": [[SAMANTHA, DANIEL], ["cy", "en", "en-GB"], "Daniel"],
  "an accent is found in Android's spelling": [[AMERICA, NIGERIA], ["en-NG"], "Nigeria"],
  "a missing accent falls back on the commonest": [[NIGERIA, AMERICA], ["en-CA"], "America"],
  "another language's region is no accent": [[NIGERIA, AMERICA], ["ha-NG"], "America"],
  "three letters name English too": [[voice("Firefox", "eng-US-f000")], [], "Firefox"],
  "a plain voice beats a translated joke": [[voice("Bulles", "en-US"), DANIEL], [], "Daniel"],
  "a joke voice is worse than silence": [[JESTER, voice("Bad News", "en-US")], [], undefined],
  "a robotic voice is better than silence": [[JESTER, ESPEAK], [], "eSpeak English"],
  "a robotic voice is worse than another accent": [[ESPEAK, NIGERIA], ["en-US"], "Nigeria"],
  "the device's default settles a tie": [
    [voice("David", "en-US"), voice("Zira", "en-US", { default: true })],
    [],
    "Zira",
  ],
};
for (const [rule, [voices, languages, name]] of Object.entries(CHOICES))
  test(rule, () => assert.equal(chooseVoice(voices, "en", languages)?.name, name));

const voiceFor = (lang, more) => ({
  lang,
  name: lang,
  voiceURI: lang,
  localService: true,
  ...more,
});
for (const [tag, own, offered, chosen] of [
  ["fr", ["fr-CA"], ["en-US", "fr-FR", "fr-CA"], "fr-CA"],
  ["fr", ["en-CA"], ["fr-CA", "fr-FR"], "fr-FR"],
  ["de", [], ["eng-USA", "deu-DEU-f00"], "deu-DEU-f00"],
  ["pt", [], ["pt_PT", "pt_BR"], "pt_BR"],
  ["pt", ["pt-PT"], ["pt_BR", "pt_PT"], "pt_PT"],
  ["he", [], ["ar-001", "iw_IL"], "iw_IL"],
  ["zh", ["zh-HK"], ["zh-HK", "yue-HK", "zh-TW", "cmn-Hans-CN"], "cmn-Hans-CN"],
  ["zh", [], ["zh-HK", "zh-Hant-HK", "yue-CN"], undefined],
  ["pl", [], ["en-US", "", "x", "default"], undefined],
])
  test(`${tag} among ${offered} is spoken by ${chosen}`, () => {
    const voices = [
      voiceFor(tag, { localService: false }),
      ...offered.map((lang) => voiceFor(lang)),
    ];
    assert.equal(chooseVoice(voices, tag, own)?.lang, chosen);
  });

test("a line that began to sound is not said again, though the queue never showed it", (t) => {
  const page = openPage(t, MISHAPS["slow to tell that it speaks"]);
  page.say("Yes!");
  page.say("Take the cards home.", true);
  page.pass();
  page.gesture();
  assert.deepEqual(page.pass(), ["Yes!", "Take the cards home."]);
});
