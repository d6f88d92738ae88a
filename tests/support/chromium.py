"""A Chromium for Playwright: one on the PATH, or else one installed now."""

import os
import shutil
import subprocess
import sys

from filelock import FileLock

from war.site import tools

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def chromium_path(playwright):
    def installed():
        places = (*NAMES, playwright.chromium.executable_path)
        return next(filter(None, map(shutil.which, places)), None)

    tools.cache_folder().mkdir(parents=True, exist_ok=True)
    with FileLock(tools.cache_folder() / "chromium.lock"):
        for command in _installers():
            if not installed():
                subprocess.run(command, stdin=subprocess.DEVNULL)
    assert installed(), "Could not install Chromium. Install it yourself, on the PATH."
    return installed()


def _installers():
    """Root on Debian, as in a container, may reach the system's packages and nothing else."""
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return [download]
    packages = [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium"]]
    return [[*download, "--with-deps"], *packages]


def launch_options(playwright, *flags):
    return {"executable_path": chromium_path(playwright), "args": [*QUIET, *flags]}
