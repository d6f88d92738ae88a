"""The sounds, rendered and measured, and when they and the vibrations are allowed."""

import pytest

from tests.support.bare_page import bare_page

# The seconds within which each has died away.
LENGTHS = {
    "slide": 0.2,
    "turn": 0.25,
    "strike": 0.15,
    "stake": 0.3,
    "breath": 0.45,
    "take": 0.35,
    "war": 1,
    "brink": 0.6,
    "cheer": 1,
    "win": 2,
    "lose": 1.5,
    "draw": 1,
    "shuffle": 0.9,
    "slap": 0.15,
    "miss": 0.4,
}

RENDER = """async (plays) => {
  const { playOn } = await import("./js/browser/sounds.js");
  const rate = 44100;
  const audio = new OfflineAudioContext(1, rate * 2.5, rate);
  for (const [name, strength] of plays) playOn(audio, name, strength);
  const sizes = (await audio.startRendering()).getChannelData(0).map(Math.abs);
  return {
    peak: sizes.reduce((most, size) => Math.max(most, size)),
    energy: sizes.reduce((sum, size) => sum + size * size, 0),
    length: sizes.findLastIndex((size) => size > 0.003) / rate,
  };
}"""

START = """async () => {
  Object.assign(window, { felt: [], heard: 0, contexts: [] });
  if (navigator.vibrate) navigator.vibrate = (pattern) => felt.push(pattern);
  if (window.AudioContext) {
    window.AudioContext = class extends AudioContext {
      constructor() { contexts.push(super()); }
    };
  }
  AudioBufferSourceNode.prototype.start = AudioBufferSourceNode.prototype.stop = () => heard++;
  window.store = {
    state: { settings: {}, overrides: {} },
    watch(_, act) { this.changed = act; act(); },
    turn(sound) { this.state.settings.sound = sound; return this.changed(); },
  };
  window.play = (await import("./js/browser/sound.js")).createSound(store);
}"""


@pytest.fixture
def page(browser, watch, files):
    with bare_page(browser, watch, files) as opened:
        yield opened


def render(page, *plays):
    return page.evaluate(RENDER, [list(play) for play in plays])


def turn_on(page):
    page.evaluate("store.turn(true)")
    page.mouse.click(9, 9)
    page.evaluate("Promise.all(contexts.map((audio) => audio.resume()))")


def outcome(page, *names):
    """Whether anything sounded, and how many vibrations there were."""
    script = """(names) => {
      heard = felt.length = 0;
      for (const name of names) play(name);
      return [heard > 0, felt.length];
    }"""
    return tuple(page.evaluate(script, list(names)))


def test_each_sound_is_heard_ends_in_time_and_differs_from_the_last(page):
    for name, longest in LENGTHS.items():
        first, second = render(page, (name, 1)), render(page, (name, 1))
        assert 0.03 < first["peak"] < 0.95, name
        assert longest / 4 < first["length"] < longest, name
        assert first["energy"] != second["energy"], name


@pytest.mark.parametrize(("name", "more"), [("war", 4), ("stake", 4), ("take", 52)])
def test_more_at_stake_makes_a_bigger_sound(page, name, more):
    assert render(page, (name, more))["energy"] > 1.3 * render(page, (name, 1))["energy"]


def test_every_sound_at_once_does_not_clip(page):
    assert 0.9 < render(page, *[(name, 52) for name in LENGTHS] * 3)["peak"] < 1


def test_nothing_is_fetched_heard_or_felt_unless_sound_is_on(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    page.evaluate(START)
    page.mouse.click(9, 9)
    assert (outcome(page, "war"), asked) == ((False, 0), ["sound.js"])
    turn_on(page)
    assert outcome(page, *LENGTHS) == (True, 2)
    page.evaluate("store.turn(false)")
    assert outcome(page, "war") == (False, 0)


def test_nothing_vibrates_in_a_page_that_nobody_has_touched(page):
    page.evaluate(START)
    # Playwright's own calls count as a touch.
    page.evaluate("Object.defineProperty(navigator.userActivation, 'hasBeenActive', {})")
    page.evaluate("store.turn(true)")
    assert outcome(page, "war", "win") == (False, 0)


@pytest.mark.parametrize(
    ("missing", "left"),
    [("window.AudioContext", (False, 1)), ("Navigator.prototype.vibrate", (True, 0))],
)
def test_sound_and_vibration_each_work_without_the_other(page, missing, left):
    page.evaluate(f"delete {missing}")
    page.evaluate(START)
    turn_on(page)
    assert outcome(page, "war") == left


def test_sounds_that_do_not_come_leave_the_game_silent(page, expected_errors):
    expected_errors.append("Failed to load")
    page.route("**/sounds.js", lambda route: route.abort())
    page.evaluate(START)
    turn_on(page)
    assert outcome(page, "turn") == (False, 0)
