"""Seeded taps on every control, and reloads. Then the screen, save and engine must agree.

tests/shell/walk.test.mjs takes far longer walks below the screen.
"""

import json

import pytest

from war.engine import save
from war.engine.view import view

LEGS = 6
STEPS_A_LEG = 150

# Runs inside the page, since thousands of round trips through Playwright would take minutes.
WALK = """async ([seed, steps]) => {
  const random = (size) => (seed = (seed * 48271) % 2147483647) % size;
  const pick = (items) => items[random(items.length)];
  const usable = (root, selector) => [...root.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const skipped = `[value=online], [data-action=copy], [data-action=share], [data-setting=speed],
    [data-setting=language]`;
  for (let step = 0; step < steps; step += 1) {
    const dialog = document.querySelector("#ask[open]") ?? document.querySelector("dialog[open]");
    const plays = usable(document, '.flip, .pad, [data-choice], .key, .instead .button');
    const scope = dialog ?? document.querySelector(".app");
    const others = usable(scope, "button, input, select, summary");
    const closer = usable(scope, '[data-closes], [data-action="deal"]').at(-1);
    const control = dialog
      ? (random(4) ? pick(others) : closer)
      : pick(plays.length && random(8) ? plays : others);
    if (!control || control.matches(skipped)) continue;
    if (control.matches("select")) {
      control.selectedIndex = random(control.length);
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else control.click();
    const pause = dialog ? 0 : pick([0, 0, 0, 5, 20, 80]);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}"""

# An open dialog stops the clocks, so that the screen and the save can be read at one moment.
HOLD_STILL = """() => {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  document.querySelector("#help").showModal();
}"""


def assert_shows(table, truth):
    counts = [seat["count"] for seat in truth["seats"]]
    table.shows(*counts, battles=truth["battles"], wars=truth["wars"])
    plays = [play for seat in truth["seats"] for play in seat["plays"]]
    face_up = [card for play in plays for card in play.get("cards", [play["card"]])]
    assert sorted(table.cards()) == sorted(face_up)
    table.until(f"Boolean($('[data-result]')) === {json.dumps(bool(truth['result']))}")


@pytest.mark.parametrize(("seed", "speed"), [(1, 0), (2, 2)])
def test_after_a_random_walk_everything_agrees(visit, seed, speed):
    table = visit(settings={"speed": speed})
    games = set()
    for leg in range(LEGS):
        table.frame.evaluate(WALK, [seed * 1_000_003 + leg * 7919, STEPS_A_LEG])
        table.frame.evaluate(HOLD_STILL)
        table.skip(100)
        table.settled()
        settings = json.loads(table.frame.evaluate("localStorage['war:settings']"))
        name = ("learn-" if settings.get("learn") else "") + settings.get("mode", "computer")
        record = table.stored(name)
        truth = view(save.load(record["save"]))
        assert record["view"] | {"timers": []} == truth | {"timers": []}
        games.add((truth["id"], truth["step"]))
        assert_shows(table, truth)
        # If the computer is about to move, there is no second look.
        if leg % 2 and not any(timer["command"]["type"] == "flip" for timer in truth["timers"]):
            assert_shows(table.reload(), truth)
    assert len(games) > LEGS // 2
    assert "damaged" not in table.frame.evaluate("Object.keys(localStorage).join()")
