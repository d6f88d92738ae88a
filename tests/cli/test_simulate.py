import csv
import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.support.command import WAR, war
from tests.support.odds import ask
from tests.support.waiting import PATIENCE_SECONDS, wait_for
from war.engine import Rules, WarError
from war.flags import number_in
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
        (["--games", "lots"], "games must be a whole number from 1 to 1,000,000,000, not 'lots'"),
        (["--games", "1.5"], "not '1.5'"),
        (["--games", "1e10"], "games must be"),
        (["--games", "1e999999999"], "games must be"),
        (["--games", "1.000"], "two ways. If you mean 1000, write that."),
        (["--games", "5", "--rows", "-", "--json"], "Give --rows a file"),
        (["--games", "5", "--rows", "no/such/folder.csv"], "folder.csv"),
        (["--games", "5", "--jobs", "0"], "jobs must be"),
        (["--games", "5", "--seed", "-1"], "seed must be"),
        (["--games", "5", "--slap", "patterns"], "need people"),
    ],
)
def test_errors_name_their_cause(flags, saying):
    done = war("simulate", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert saying in done.stderr


@pytest.mark.parametrize(
    "typed",
    [
        *("1000000", "1e6", "1E+06", "2.5e5", "1,000,000", "1_000_000", "1 000 000", " 1000000 "),
        *("1\u202f000\u202f000", "1.000.000", "1’000’000", "10,00,000", "1000000.0", "+1000000"),
    ],
)
def test_a_million_as_people_type_it(typed):
    assert number_in("games", typed) == (250_000 if typed == "2.5e5" else 1_000_000)


@pytest.mark.parametrize(
    "typed", ["1,5", "1,00", "12,34,5", "1e-1", "0x10", "", "1e", "inf", "nan"]
)
def test_what_is_not_a_whole_number_is_left_to_be_refused(typed):
    assert number_in("games", typed) == typed


def test_every_flag_that_takes_a_number_reads_it_so():
    flags = ["--games", "1e2", "--seed", "1,234", "--jobs", "2.0", "--battle-limit", "1,000"]
    figures = json.loads(war("simulate", *flags, "--json").stdout)
    assert figures == simulate(100, Rules(battle_limit=1000), seed=1234)
    with pytest.raises(WarError, match="two ways"):
        number_in("battle_limit", "2.500")


def test_the_rows_are_the_pages_whatever_the_jobs_and_the_figures_are_still_printed(tmp_path):
    flags = ["simulate", "--games", "1700", "--seed", "3", "--preset", "casino"]
    expected = ask("rows", 1700, seed=3, rules={"ante": 1, "war_cards": 1})["csv"]
    assert war(*flags, "--rows", "-").stdout == expected
    done = war(*flags, "--jobs", "3", "--json", "--rows", str(tmp_path / "games.csv"))
    assert (tmp_path / "games.csv").read_bytes() == expected.encode("ascii")
    battles = [int(row["battles"]) for row in csv.DictReader(expected.splitlines())]
    assert json.loads(done.stdout)["battles"]["mean"] == sum(battles) / 1700


def test_a_refused_run_leaves_the_file_as_it_was(tmp_path):
    kept = tmp_path / "games.csv"
    kept.write_text("last week’s", "utf-8")
    assert war("simulate", "--games", "0", "--rows", str(kept)).returncode == 2
    assert kept.read_text("utf-8") == "last week’s"


def test_jobs_work_where_processes_are_spawned():
    script = """import multiprocessing, war.odds as odds, war.engine as engine
multiprocessing.set_start_method("spawn")
rules = engine.Rules(score="sum")
print(odds.simulate(1200, rules, seed=1, jobs=2) == odds.simulate(1200, rules, seed=1))"""
    assert war("-c", script, program=[sys.executable]).stdout.strip() == "True"


@pytest.fixture
def long_run():
    """A run that is under way, and its workers. Its first row has come long before its last."""
    flags = ["simulate", "--games", "1e9", "--jobs", "2", "--rows", "-"]
    with psutil.Popen([*WAR, *flags], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        assert run.stdout.readline().startswith(b"game,deal,")
        workers = run.children(recursive=True)
        assert len(workers) >= 2
        yield run, workers
        wait_for(lambda: not any(map(is_alive, workers)), "the workers to end")


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_dead_worker_ends_the_run_and_says_so(long_run):
    run, workers = long_run
    workers[-1].kill()
    errors = run.communicate(timeout=PATIENCE_SECONDS)[1].decode()
    assert run.wait() == 2
    assert errors.startswith("war: A worker process") and errors.count("\n") == 1


def test_the_workers_do_not_outlive_a_killed_run(long_run):
    run, _ = long_run
    run.kill()
    assert run.communicate(timeout=PATIENCE_SECONDS)[1] == b""


def test_a_reader_who_leaves_ends_the_run_quietly(long_run):
    run, _ = long_run
    run.stdout.close()
    assert (run.stderr.read(), run.wait()) == (b"", 141)


@pytest.mark.skipif(os.name == "nt", reason="left out: Windows has no signal for one process")
def test_ctrl_c_ends_the_run_quietly(long_run):
    run, workers = long_run
    for process in (*workers, run):
        process.send_signal(signal.SIGINT)
    assert (run.communicate(timeout=PATIENCE_SECONDS)[1], run.wait()) == (b"", 130)
