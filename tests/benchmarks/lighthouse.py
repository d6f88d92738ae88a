"""Lighthouse with its defaults: a slow phone on a slow network."""

import json
import os
import subprocess
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.pages import serving
from tests.benchmarks.report import report
from tests.support.chromium import QUIET, launch_options
from tests.support.node import dev_package
from war.site import tools
from war.site.build import built_site

RUNS = 3
TARGETS = {"performance": 95, "accessibility": 100, "best-practices": 100}


def main():
    with sync_playwright() as playwright:
        chrome = launch_options(playwright)["executable_path"]
    environment = tools.node_environment() | {"CHROME_PATH": chrome}
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = " ".join(["--headless", *QUIET, *["--no-sandbox"] * as_root])
    with serving(built_site(None)) as (url, _):
        command = tools.node(dev_package("lighthouse") / "cli" / "index.js", url, "--quiet")
        command += ["--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
        runs = [json.loads(subprocess.check_output(command, env=environment)) for _ in range(RUNS)]
    for name, target in TARGETS.items():
        report(
            name, median(run["categories"][name]["score"] * 100 for run in runs), at_least=target
        )
    for name, audit in runs[-1]["audits"].items():
        if audit["score"] is not None and audit["score"] < 1:
            print(f"  {name}: {audit['score']} {audit.get('displayValue', '')}")
