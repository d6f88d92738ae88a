"""What a child hears of Learn, on stand-ins that are as strict as real devices."""

import json

import pytest

from tests.support.voices import ANY_DEVICE, DEVICES, IOS_SAFARI

GAME = "?learn=1&hands=9,2|6,3"
START, QUESTION = "Tap your cards.", "Which is bigger?"


def flip_by_touch(table):
    return table.flip(1, by=lambda table, seat: table.button(seat).tap())


def touch_the_corner(table):
    table.page.touchscreen.tap(1, 1)
    return table


def hears(table, line):
    table.until(f"heard.includes({json.dumps(line)})")
    return table


@pytest.mark.parametrize("device", DEVICES)
def test_every_line_is_heard_before_and_after_a_reload(visit, device):
    table = visit(GAME, script=DEVICES[device])
    hears(touch_the_corner(table), START)
    hears(flip_by_touch(table), QUESTION)
    hears(touch_the_corner(table.reload()), QUESTION)


def test_on_ios_a_touch_that_flips_is_enough_after_a_reload(visit):
    table = visit(GAME, script=IOS_SAFARI).reload().skip(1000)
    assert table.frame.evaluate("heard") == []
    table.frame.evaluate("addEventListener('click', () => { window.clicked = true }, true)")
    hears(flip_by_touch(table), QUESTION)
    assert not table.frame.evaluate("window.clicked")


def test_a_lenient_device_speaks_with_no_tap_as_time_is_skipped(visit):
    table = visit(GAME, script=ANY_DEVICE).skip(1000)
    assert START in table.frame.evaluate("heard")
