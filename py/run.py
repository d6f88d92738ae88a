"""Set everything up, then run the game, the tests or any `war` command.

    python3 py/run.py               serve the game (flags go to `war serve`)
    python3 py/run.py test [ARGS]   run the tests (ARGS go to pytest)
    python3 py/run.py lint [--fix]  run the linters, type checkers and import boundaries
    python3 py/run.py bench NAME    run tests/benchmarks/NAME.py
    python3 py/run.py COMMAND ...   run `war COMMAND ...`: serve, build, replay or simulate

This file keeps to syntax that Python 2.7 can parse, so that any Python can say it is too old.
"""

import hashlib
import os
import subprocess
import sys

if sys.version_info < (3, 11):
    sys.exit(
        "War needs Python 3.11 or newer, and this is Python %d.%d.\n"
        "Install a current one from https://www.python.org/downloads/ and run this again."
        % sys.version_info[:2]
    )

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "py" / "constraints.txt"


def step(command, failure):
    """Run a set-up command. Its output goes to stderr, to keep a command's own output clean."""
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(failure)


def quietly_fails(command):
    return subprocess.run(command, capture_output=True).returncode != 0


def set_up(dev):
    """Make .venv hold this checkout. Does nothing until a manifest changes or the folder moves."""
    manifests = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    wanted = hashlib.sha256(manifests + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / ("installed-dev" if dev else "installed")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    sys.stderr.write("Setting up in .venv. The first time takes a minute.\n")
    pip = [PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if not PYTHON.exists() or quietly_fails(pip + ["--version"]):
        step(
            [sys.executable, "-m", "venv", "--clear", VENV],
            "Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.",
        )
    step(
        pip + ["install", "--constraint", CONSTRAINTS, "--editable", ".[dev]" if dev else "."],
        "Could not install the dependencies. The first run needs the network.",
    )
    (VENV / "installed").write_text(wanted)
    stamp.write_text(wanted)


def run_in_venv(arguments):
    command = [str(PYTHON)] + arguments
    if os.name != "nt":
        os.execv(command[0], command)  # So that a signal sent to this process reaches the server.
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue  # The console sent it to the child too, which is now shutting down.


def main(arguments):
    name, rest = (arguments[0], arguments[1:]) if arguments else ("serve", [])
    if name in ("-h", "--help"):
        print(__doc__.rsplit("\n\n", 1)[0])
        return
    if name.startswith("-") and name != "--version":
        name, rest = "serve", arguments
    for_developers = {
        "test": ["-m", "pytest", "-n", "auto", "--dist", "worksteal"],
        "lint": ["-m", "tests.lint"],
        "bench": ["-m", "tests.benchmarks"],
    }
    set_up(dev=name in for_developers)
    if name in for_developers:
        os.chdir(ROOT)
    run_in_venv(for_developers.get(name, ["-m", "war", name]) + rest)


if __name__ == "__main__":
    main(sys.argv[1:])
