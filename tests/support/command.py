"""The `war` command, as a user runs it."""

import os
import subprocess
import sys

WAR = (sys.executable, "-m", "war")


def on_debian(packages):
    return f"`apt-get install {packages}` on Debian"


def war(*arguments, stdin=b"", program=WAR, cwd=None, **environment):
    done = subprocess.run(
        [*program, *arguments],
        input=stdin,
        capture_output=True,
        cwd=cwd,
        env=os.environ | environment,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done
