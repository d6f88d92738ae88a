"""Run many deals, in one process or several."""

import os
from collections.abc import Callable, Iterator
from functools import partial

from war.engine.errors import WarError, quoted
from war.engine.rules import Rules, refuse_slaps
from war.engine.safe_json import Json
from war.odds.playout import fits_tight_loop
from war.odds.summary import summarize
from war.odds.tally import Tally, tally_deals

MAX_GAMES = 1_000_000_000
MAX_SEED = 2**53 - 1  # The largest that JavaScript holds exactly.
MAX_JOBS = 60  # Windows cannot wait on more processes.


def simulate(
    games: int,
    rules: Rules | None = None,
    *,
    seed: int | None = None,
    jobs: int = 1,
    progress: Callable[[int], object] | None = None,
) -> Json:
    """Play `games` random deals and return their statistics.

    The same seed gives the same figures whatever `jobs` is. With no seed, one is drawn and
    reported. `progress` is called with the number of games finished so far.
    """
    rules = rules or Rules()
    refuse_slaps(rules)
    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    need_number("games", games, 1, MAX_GAMES)
    need_number("seed", seed, 0, MAX_SEED)
    need_number("jobs", jobs, 1, MAX_JOBS)
    total = Tally()
    for tally in _batches(rules, seed, games, jobs):
        total.merge(tally)
        if progress:
            progress(total.battles.total())
    return dict(summarize(total, rules, seed))


def need_number(name: str, value: object, lowest: int, highest: int) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        allowed = f"a whole number from {lowest} to {highest:,}"
        raise WarError("bad-option", f"{name} must be {allowed}, not {quoted(value)}.")
    return value


def _batches(rules: Rules, seed: int, games: int, jobs: int) -> Iterator[Tally]:
    size = 2_000 if fits_tight_loop(rules) else 100
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    play = partial(tally_deals, rules, seed)
    if jobs == 1:
        yield from map(play, batches)
        return
    # Imported here because a browser has no processes, and need not download these modules.
    import multiprocessing
    import signal

    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, batches)
