"""Games a second: Classic beside a plain deque loop, and other rules beside Classic."""

import random
import subprocess
import time
from collections import deque
from contextlib import suppress
from functools import partial
from statistics import mean, median

import psutil

from tests.benchmarks.pages import chromium, serving
from tests.benchmarks.report import report
from tests.support.command import WAR
from tests.support.odds_page import OddsPage
from war.engine import Rules
from war.odds import simulate
from war.site.build import built_site

ROUNDS = 5
GAMES = 100_000
OTHER_RULES = {
    "Three players": (Rules(players=3), 0.15),
    "Four players": (Rules(players=4), 0.15),
    "Casino": (Rules().with_preset("casino"), 0.15),
    "Shuffled pickup": (Rules(pickup="shuffled"), 0.1),
    "Sums, to the end": (Rules(score="sum"), 0.15),
    "Seat-order pickup": (Rules(pickup="seat-order"), None),
}


def plain_game(cards):
    random.shuffle(cards)
    one, two = deque(cards[::2]), deque(cards[1::2])
    battles = 0
    while one and two and battles < 10_000:
        battles += 1
        first, second = one.popleft(), two.popleft()
        if first > second:
            one.append(first)
            one.append(second)
        elif second > first:
            two.append(second)
            two.append(first)
        else:
            plain_war(one, two, [first], [second])
    return battles


def plain_war(one, two, laid_one, laid_two):
    while laid_one[-1] == laid_two[-1]:
        if not (one and two):
            return
        for deck, laid in ((one, laid_one), (two, laid_two)):
            for _ in range(min(4, len(deck))):
                laid.append(deck.popleft())
    won_by_one = laid_one[-1] > laid_two[-1]
    deck, own, other = (one, laid_one, laid_two) if won_by_one else (two, laid_two, laid_one)
    for place in range(max(len(own), len(other))):
        deck.extend(own[place : place + 1] + other[place : place + 1])


def plain_loop(games):
    cards = list(range(13)) * 4
    assert abs(mean([plain_game(cards) for _ in range(games)]) - 178) < 5


def rate(games, play):
    began = time.perf_counter()
    play(games)
    return games / (time.perf_counter() - began)


def peak_megabytes(games):
    process = psutil.Popen([*WAR, "simulate", "--games", str(games)], stdout=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
            process.wait(0.05)
    return peak / 1e6


def main():
    with serving(built_site(None)) as (url, _), chromium() as browser:
        odds = OddsPage(browser.new_page())
        odds.page.goto(f"{url}odds.html")
        odds.answered().until("navigator.serviceWorker.controller !== null")
        odds.page.get_by_text("Choose your own rules").click()
        odds.find("#games").select_option(str(GAMES))

        def in_browser(_):
            odds.action("reshuffle").click()
            odds.frame.evaluate(
                """new Promise((resolve) => new MutationObserver(resolve)
                  .observe(document.querySelector("#answer"), { attributes: true }))"""
            )

        players = {
            "plain": (GAMES // 2, plain_loop),
            "one": (GAMES, simulate),
            "two": (GAMES * 2, lambda games: simulate(games, jobs=2)),
            "browser": (GAMES, in_browser),
            **{
                name: (GAMES // 5, partial(simulate, rules=rules))
                for name, (rules, _) in OTHER_RULES.items()
            },
        }
        rounds = [{name: rate(*player) for name, player in players.items()} for _ in range(ROUNDS)]

    report("Plain deque loop", median(each["plain"] for each in rounds), "/s")
    for name, label, base, target in (
        ("one", "One job: of the plain loop", "plain", 1.3),
        ("two", "Two jobs: of one job", "one", 1.7),
        ("browser", "The Odds page: of one job", "one", 0.4),
        *[(name, f"{name}: of Classic", "one", goal) for name, (_, goal) in OTHER_RULES.items()],
    ):
        report(label.partition(":")[0], median(each[name] for each in rounds), "/s")
        report(label, median(each[name] / each[base] for each in rounds), "x", at_least=target)
    small, large = peak_megabytes(100_000), peak_megabytes(1_000_000)
    report("Peak memory, 100,000 deals", small, "MB")
    report("Peak memory, 1,000,000 deals over 100,000", large / small, "x", at_most=1.1)
