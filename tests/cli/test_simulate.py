import csv
import json
import os
import subprocess

import pytest

from tests.support.command import WAR, war
from war.odds import simulate


def test_the_same_seed_gives_the_same_figures_whatever_the_jobs():
    one, three = (
        json.loads(
            war("simulate", "--games", "7000", "--seed", "5", "--json", "--jobs", jobs).stdout
        )
        for jobs in "13"
    )
    assert one == three == simulate(7000, seed=5)
    assert sum(one["wins"]) + one["draws"] == one["games"] == 7000


def test_csv_has_a_figure_a_row():
    done = war("simulate", "--games", "50", "--seed", "1", "--players", "3", "--csv")
    figures = dict(csv.reader(done.stdout.splitlines()))
    assert sum(int(figures[name]) for name in ("wins.1", "wins.2", "wins.3", "draws")) == 50


@pytest.mark.parametrize("games", ["1", "300"])
def test_the_report_is_in_words_with_no_bar_in_a_pipe(games):
    done = war("simulate", "--games", games, "--preset", "quick")
    assert "exactly 1 in 285.3" in done.stdout
    assert done.stderr == ""


def test_a_terminal_shows_a_progress_bar():
    pty = pytest.importorskip("pty", reason="left out: this system has no pseudo-terminals")
    import termios

    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    subprocess.run([*WAR, "simulate", "--games", "500"], stderr=theirs, stdout=subprocess.DEVNULL)
    assert b"/500" in os.read(ours, 4096)


@pytest.mark.parametrize(
    ("flags", "saying"),
    [
        (["--games", "0"], "games must be"),
        (["--games", "5", "--jobs", "0"], "jobs must be"),
        (["--games", "5", "--seed", "-1"], "seed must be"),
        (["--games", "5", "--slap", "patterns"], "need people"),
    ],
)
def test_errors_name_their_cause(flags, saying):
    done = war("simulate", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert saying in done.stderr
