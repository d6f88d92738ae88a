"""Run many deals, in one process or several."""

import os
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial

from war.engine.errors import WarError, quoted
from war.engine.rules import Rules, refuse_slaps
from war.engine.safe_json import Json
from war.odds.games import play_deals
from war.odds.playout import method_for
from war.odds.rows import rows_of
from war.odds.summary import summarize
from war.odds.tally import Tally, tally_of

MAX_GAMES = 1_000_000_000
MAX_SEED = 2**53 - 1  # The largest that JavaScript holds exactly.
MAX_JOBS = 60

_BATCH_SIZES = {"tight": 2_000, "general": 500, "engine": 100}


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
    return Simulation(games, rules or Rules(), seed, jobs).run(progress)


class Simulation:
    """Checked as it is made, so that a bad one is refused before any file is opened for it."""

    def __init__(self, games: object, rules: Rules, seed: object, jobs: object) -> None:
        refuse_slaps(rules)
        self.rules = rules
        self.games = need_number("games", games, 1, MAX_GAMES)
        drawn = int.from_bytes(os.urandom(4)) if seed is None else seed
        self.seed = need_number("seed", drawn, 0, MAX_SEED)
        self.jobs = need_number("jobs", jobs, 1, MAX_JOBS)

    def run(
        self,
        progress: Callable[[int], object] | None = None,
        write_rows: Callable[[str], object] | None = None,
    ) -> Json:
        """`write_rows` is given the CSV piece by piece, in the order of the deals."""
        total = Tally()
        with closing(self._batches(with_rows=bool(write_rows))) as batches:
            for tally, rows in batches:
                total.merge(tally)
                if write_rows:
                    write_rows(rows)
                if progress:
                    progress(total.battles.total())
        return dict(summarize(total, self.rules, self.seed))

    def _batches(self, with_rows: bool) -> Generator[tuple[Tally, str], None, None]:
        starts = range(0, self.games, _BATCH_SIZES[method_for(self.rules).name])
        play = partial(self._batch, starts.step, with_rows)
        if self.jobs == 1:
            yield from map(play, starts)
            return
        # Imported here because a browser has no processes, and need not download these modules.
        from war.odds.workers import shared_out

        yield from shared_out(play, starts, self.jobs)

    def _batch(self, size: int, with_rows: bool, start: int) -> tuple[Tally, str]:
        indexes = range(start, min(start + size, self.games))
        games = play_deals(self.rules, self.seed, indexes)
        rows = rows_of(self.rules, self.seed, indexes, games) if with_rows else ""
        return tally_of(indexes, games), rows


def need_number(name: str, value: object, lowest: int, highest: int) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        allowed = f"a whole number from {lowest} to {highest:,}"
        raise WarError("bad-option", f"{name} must be {allowed}, not {quoted(value)}.")
    return value
