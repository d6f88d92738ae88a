"""A Chromium for Playwright: one on the PATH, or else one that Playwright installs."""

import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def chromium_path(playwright):
    for name in NAMES:
        if found := shutil.which(name):
            return found
    if not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return playwright.chromium.executable_path


def launch_options(playwright, *flags):
    return {"executable_path": chromium_path(playwright), "args": [*QUIET, *flags]}
