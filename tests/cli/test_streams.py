"""Commands whose standard streams are closed, or cannot be written."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support.command import WAR

pytestmark = pytest.mark.skipif(os.name == "nt", reason="left out: Windows cannot close them so")

REPLAY = ["replay", "--hand", "KS", "--hand", "2S"]
SIMULATE = ["simulate", "--games", "3000", "--jobs", "2"]


def with_closed(streams, arguments):
    def close():
        for stream in streams:
            os.close(stream)

    return subprocess.run([*WAR, *arguments], capture_output=True, text=True, preexec_fn=close)


@pytest.mark.parametrize(
    ("stream", "arguments", "saying"),
    [
        (0, ["replay", "-"], "Standard input is closed, so there are no games to read."),
        (1, REPLAY, "Standard output is closed, so nothing can be printed."),
        (1, SIMULATE, "Standard output is closed, so nothing can be printed."),
    ],
)
def test_a_closed_stream_that_is_needed_is_named(stream, arguments, saying):
    done = with_closed([stream], arguments)
    assert (done.returncode, done.stderr) == (2, f"war: {saying}\n")


@pytest.mark.parametrize("arguments", [REPLAY, SIMULATE])
def test_one_that_is_not_needed_makes_no_difference(arguments):
    done = with_closed([0, 2], arguments)
    assert done.returncode == 0
    assert "Player 1" in done.stdout


def test_an_error_with_nowhere_to_go_stays_out_of_the_output():
    done = with_closed([2], ["simulate", "--games", "0"])
    assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.usefixtures("site")
def test_a_build_needs_no_streams(tmp_path):
    assert with_closed([0, 1, 2], ["build", "--out", str(tmp_path)]).returncode == 0
    assert (tmp_path / "index.html").exists()


@pytest.mark.parametrize("arguments", [REPLAY, SIMULATE, [*SIMULATE, "--rows", "-"]])
def test_output_that_cannot_be_written_is_one_line_of_error(arguments):
    with Path(os.devnull).open("rb") as read_only:
        done = subprocess.run([*WAR, *arguments], stdout=read_only, stderr=subprocess.PIPE)
    assert done.returncode == 2
    assert done.stderr.startswith(b"war: ") and done.stderr.count(b"\n") == 1
