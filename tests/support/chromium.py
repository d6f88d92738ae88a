"""A Chromium for Playwright: one on the PATH, or the one that Playwright has downloaded."""

import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
TO_INSTALL = (
    "`apt-get install chromium` on Debian, "
    "or `-m playwright install chromium` with the Python in .venv"
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

# A test's page lives for seconds, so work that only pays off later is half of what it costs:
# drawing the address bar's pop-ups, and optimising WebAssembly that has hardly run.
UNUSED_FEATURES = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's own, of which these matter here.
    *("PaintHolding", "MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying"),
    *("AimEnabled", "LensOverlay", "PreconnectToSearch"),
]
LATE_OPTIMISING = "--js-flags=--wasm-tiering-budget=2000000000 --no-wasm-inlining"


def places(playwright):
    return (*NAMES, playwright.chromium.executable_path)


def launch_options(playwright, *flags):
    path = next(filter(None, map(shutil.which, places(playwright))), None)
    assert path, f"Chromium is missing. Run {TO_INSTALL}."
    return {"executable_path": path, "args": [*QUIET, *flags]}


def quick_options(playwright, partitioned=False):
    """Playwright usually leaves third-party storage unpartitioned, unlike a real browser."""
    off = [*UNUSED_FEATURES, *([] if partitioned else ["ThirdPartyStoragePartitioning"])]
    return launch_options(playwright, LATE_OPTIMISING, f"--disable-features={','.join(off)}")
