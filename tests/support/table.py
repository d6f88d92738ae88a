"""The page as a player meets it, through the public hooks."""

import json
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.games import SAMPLES
from tests.support.layout import layout_faults
from tests.support.node import dev_package
from tests.support.waiting import PATIENCE_SECONDS, wait_for
from war.engine.timing import LEVELS

PHONE = {"width": 360, "height": 720}
STRAY_TAP_MS = 300
LONGEST_PAUSE_MS = 3000
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

# Player 1 wins a battle, and then a war that ends the game.
WAR_GAME = "KS,9S,2S,3S,4S,AS|7H,9H,2H,3H,4H,QH"


class Table:
    """`frame` is the page itself, or the iframe that holds the game."""

    def __init__(self, page, frame=None):
        self.page = page
        self.frame = frame or page.main_frame
        self.find = self.frame.locator

    def until(self, expression):
        """Polled inside the page. Playwright's own way needs `eval`, which our CSP forbids."""
        return self.frame.evaluate(
            f"""async () => {{
              const deadline = Date.now() + {PATIENCE_SECONDS * 1000};
              const $ = (selector) => document.querySelector(selector);
              while (Date.now() < deadline) {{
                const value = await ({expression});
                if (value) return value instanceof Node || value;
                await new Promise((resolve) => setTimeout(resolve, 10));
              }}
              throw new Error("gave up waiting for " + {json.dumps(expression)});
            }}"""
        )

    def ready(self):
        expect(self.find("html")).to_have_attribute("data-engine", "ready")
        return self.settled()

    def settled(self):
        """Python has answered everything that was asked of it."""
        self.until("window.unanswered === 0 && performance.now() - window.answeredAt > 30")
        return self

    def at_rest(self):
        self.until("document.getAnimations().every((each) => each.playState !== 'running')")
        return self

    def other_tab(self):
        other = Table(self.page.context.new_page())
        other.page.goto(self.page.url)
        return other.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def action(self, name):
        return self.find(f'[data-action="{name}"]')

    def button(self, seat):
        return self.find(f'[data-seat="{seat}"] button[data-action="flip"]')

    def seat(self, seat):
        return self.find(f'[data-seat="{seat}"]')

    def pick(self, label):
        """A mode, or the computer's level."""
        is_level = label.lower() in LEVELS
        if is_level:
            self.action("levels").filter(visible=True).first.click()
        self.frame.get_by_role("radio", name=label, exact=True).check()
        if is_level:
            self.page.keyboard.press("Escape")
        return self

    def choose(self, label):
        return self.pick(label).settled()

    def answer(self, yes):
        self.find(f'#ask [data-closes="{"yes" if yes else "no"}"]').click()
        expect(self.find("#ask")).to_be_hidden()

    def skip(self, ms):
        """Move the page's clock on, and fire the timers that fall due."""
        self.frame.evaluate("ms => { window.skipped += ms }", ms)
        self.page.clock.run_for(ms)
        return self

    def pause_tapping(self):
        """So that something new under the finger can be tapped."""
        return self.skip(LONGEST_PAUSE_MS)

    @contextmanager
    def time_stopped(self):
        """No timer fires and no frame comes, in any tab, except by `skip`."""
        clock = self.page.context.clock
        clock.set_system_time(0)
        clock.pause_at(1)
        yield
        clock.resume()

    def flips(self):
        return sum(int(self.find(f"[data-{name}]").text_content()) for name in ("battles", "wars"))

    def flip(self, *seats, by=lambda table, seat: table.button(seat).click()):
        """Play one flip, and skip to when another would count."""
        before = self.flips()
        for seat in seats:
            by(self, seat)
        self.until(f'+$("[data-battles]").textContent + +$("[data-wars]").textContent > {before}')
        return self.skip(STRAY_TAP_MS)

    def choice(self, value):
        return self.find(f'[data-choice="{value}"]')

    def say(self, *answers):
        """In Learn: a seat, "same" or a number to tap, or a total to type, as text."""
        for answer in answers:
            if isinstance(answer, str) and answer.isdigit():
                expect(self.action("check")).to_be_visible()
                self.pause_tapping().page.keyboard.type(answer + "\n")
            else:
                expect(self.choice(answer)).to_be_visible()
                self.pause_tapping().choice(answer).tap()
            self.settled()
        return self

    def take_home(self):
        self.pause_tapping().action("collect").tap()
        expect(self.action("collect")).to_be_hidden()
        return self.pause_tapping()

    def finish(self, yes=True):
        """Asks for it. The result comes once Python has answered."""
        self.page.get_by_role("button", name="Menu").click()
        self.action("finish").click()
        self.answer(yes)
        return self

    def open_rules(self):
        """A phone has them in the menu, and an embed has no menu."""
        if self.find('[data-opens="menu"]').is_visible():
            self.find('[data-opens="menu"]').click()
        self.frame.get_by_role("button", name="Rules and FAQ").last.click()

    def level_is(self, level):
        expect(self.find(".seat-note[data-level]").first).to_have_text(level)

    def is_over(self):
        return self.find("[data-result]").count() > 0

    def shows(self, *counts, battles=None, wars=None):
        expect(self.find("[data-count]")).to_have_text([str(count) for count in counts])
        for name, value in (("battles", battles), ("wars", wars)):
            if value is not None:
                expect(self.find(f"[data-{name}]")).to_have_text(str(value))
        return self

    def says(self, text):
        expect(self.find("#status")).to_contain_text(text)

    def notice(self, text):
        expect(self.find("#notices")).to_contain_text(text)

    def ends(self, text):
        expect(self.find("[data-result]")).to_contain_text(text)

    def cards(self):
        return self.find("[data-card]").evaluate_all("all => all.map((card) => card.dataset.card)")

    def stored(self, name):
        text = self.frame.evaluate("key => localStorage.getItem(key)", f"war:game:{name}")
        return text and json.loads(text)

    def until_stored(self, name, condition):
        return wait_for(lambda: condition(self.stored(name)), "the record")

    def kept_files(self):
        """The addresses in the offline copy."""
        return self.frame.evaluate(
            """async () => {
              const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
              const requests = await Promise.all(all.map((cache) => cache.keys()));
              return requests.flat().map(({ url }) => url);
            }"""
        )

    def announcements(self):
        return self.find("#announcer p").all_text_contents()

    def touch(self, *targets, resting=()):
        """Fingers that land together on `targets` and lift together, with others left down."""
        devtools = self.page.context.new_cdp_session(self.page)
        points = [centre(each) | {"id": n} for n, each in enumerate([*resting, *targets])]
        stay = points[: len(resting)]
        for kind, fingers in (("Start", stay), ("Start", points), ("End", points[len(resting) :])):
            if fingers:
                event = {"type": f"touch{kind}", "touchPoints": fingers}
                devtools.send("Input.dispatchTouchEvent", event)

    def keep_tapping(self, target, every_ms, until):
        """Taps one place in rhythm, whatever comes to be there, and thrice more after `until`."""
        point, more = centre(target), 3
        deadline = time.monotonic() + PATIENCE_SECONDS
        while more:
            assert time.monotonic() < deadline, f"gave up tapping until {until}"
            more -= bool(self.find(until).count())
            self.page.touchscreen.tap(**point)
            self.skip(every_ms)
        return self

    def assert_accessible(self):
        self.at_rest()
        if not self.frame.evaluate("'axe' in window"):
            self.frame.evaluate((dev_package("axe-core") / "axe.min.js").read_text("utf-8"))
        found = self.frame.evaluate("tags => axe.run({runOnly: tags, preload: false})", WCAG)
        faults = [
            (each["id"], node["target"], node.get("failureSummary"))
            for each in found["violations"]
            for node in each["nodes"]
        ]
        assert faults == []

    def assert_fits(self):
        faults = layout_faults(self.frame)
        assert not faults, "\n".join([str(self.page.viewport_size), *faults])


def box_of(target):
    """Playwright does not wait for something hidden, and gives None."""
    return wait_for(target.bounding_box, f"{target} to show")


def centre(target):
    """Of a locator, or a point as it is."""
    if isinstance(target, dict):
        return target
    box = box_of(target)
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


# Counts the requests that Python has yet to answer, without changing anything.
WATCH_WORKERS = """
window.unanswered = 0;
window.answeredAt = 0;
window.fromWorker = [];
if (window.Worker) window.Worker = class extends Worker {
  constructor(...parts) {
    super(...parts);
    window.unanswered = 0;
    this.addEventListener("message", ({ data }) => {
      if (data.type === "reply") window.unanswered -= 1;
      else window.fromWorker.push(data);
      window.answeredAt = performance.now();
    });
  }
  postMessage(message) {
    if (message.request) window.unanswered += 1;
    super.postMessage(message);
  }
};
"""

# The shield ignores a new control under a finger until the tapping pauses, and a slow machine
# would put in pauses of its own. So as a pointer lands, it is told only the time that was skipped.
NO_CHANCE_PAUSES = """{
  window.skipped = 0;
  const now = performance.now.bind(performance);
  performance.now = () => {
    const { type, currentTarget, eventPhase } = window.event ?? {};
    const shieldAsks =
      type === "pointerdown" && currentTarget === window && eventPhase === Event.CAPTURING_PHASE;
    return shieldAsks ? window.skipped : now();
  };
}"""


def lagging(ms):
    """A script that makes Python and the room slow to answer. Playwright fakes the other timers."""
    return f"""for (const [kind, name] of [[Worker, "postMessage"], [WebSocket, "send"]]) {{
      const send = kind.prototype[name];
      kind.prototype[name] = function (message) {{
        const unlessClosed = () => this.readyState >= WebSocket.CLOSING || send.call(this, message);
        scheduler.postTask(unlessClosed, {{ delay: {ms} }});
      }};
    }}"""


def released_storage():
    """What a browser held with version 1. Its game against the computer is at WAR_GAME's war."""
    return json.loads((SAMPLES / "browser-v1.json").read_text("utf-8"))


def released_game(edit=str):
    return {"war:game:computer": edit(released_storage()["war:game:computer"])}


def storing(items):
    """A script that puts items in localStorage, where they are not there already."""
    texts = {
        key: each if isinstance(each, str) else json.dumps(each) for key, each in items.items()
    }
    return f"""try {{
      for (const [key, text] of Object.entries({json.dumps(texts)})) {{
        if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
      }}
    }} catch {{}}"""
