"""Node, and the development packages in js/node_modules."""

import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

from filelock import FileLock

from war.site import tools

ROOT = Path(__file__).resolve().parents[2]
MODULES = ROOT / "js" / "node_modules"


@cache
def _install():
    wanted = tools.fingerprint([ROOT / "js" / "package-lock.json"])
    stamp = MODULES / ".installed"
    tools.cache_folder().mkdir(parents=True, exist_ok=True)
    with FileLock(tools.cache_folder() / "development.lock"):
        if not stamp.exists() or stamp.read_text() != wanted:
            tools.run(tools.npm("ci", "--include=dev"), ROOT / "js", "npm ci failed.")
            stamp.write_text(wanted)


def dev_package(name):
    _install()
    return MODULES / name


def run_node(script, data=None):
    """Run an ES module in js/, with `input` set to `data`. Gives the JSON that it prints last."""
    _install()
    prelude = 'const input = JSON.parse((await import("node:fs")).readFileSync(0, "utf8"));\n'
    done = subprocess.run(
        tools.node("--input-type=module", "--eval", prelude + script),
        input=json.dumps(data),
        cwd=ROOT / "js",
        env=tools.node_environment(),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr[-3000:]
    return json.loads(done.stdout.splitlines()[-1])


def run_node_tests(path, folder, **environment):
    """Run a file of `node:test` tests, with the catalog and the engine that Python imports."""
    _install()
    environment = tools.node_environment() | environment
    export = "import json; from war.engine.catalog import catalog; print(json.dumps(catalog()))"
    catalog = folder / "catalog.json"
    catalog.write_bytes(subprocess.check_output([sys.executable, "-c", export], env=environment))
    modules = ROOT / "tests" / "shell" / "support" / "build-modules.mjs"
    done = subprocess.run(
        tools.node("--import", modules.as_uri(), "--test-reporter=spec", path),
        env=environment | {"WAR_CATALOG": str(catalog), "WAR_PYTHON": sys.executable},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"\bpass [1-9]", done.stdout), done.stdout
