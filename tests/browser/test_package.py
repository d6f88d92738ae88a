"""Installed into a new environment outside the checkout, as a user would."""

import os
import subprocess
import sys
import zipfile

import pytest

from tests.support.command import war
from tests.support.node import ROOT, run_node
from tests.support.package import build_wheel
from tests.support.servers import WarServe
from tests.support.table import WAR_GAME
from war.site.python_bundle import micropip_wheel

PROGRAMS = "Scripts" if os.name == "nt" else "bin"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_serves_a_game_and_builds_the_site(visit, request, tmp_path, source):
    if source == "wheel":
        package = request.getfixturevalue("wheel")
    else:
        package = f"git+{request.getfixturevalue('clone').as_uri()}"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "env", "install", "--no-compile"]
    subprocess.run([*pip, "-q", "-c", ROOT / "py" / "constraints.txt", package], check=True)
    installed = {"program": [tmp_path / "env" / PROGRAMS / "war"], "cwd": tmp_path}

    assert "WAR_ROOMS_URL" in war("build", **installed).stdout
    assert (tmp_path / "dist" / "index.html").is_file()
    with WarServe(tmp_path / "rooms.sqlite3", **installed) as server:
        visit(f"{server.url}?hands={WAR_GAME}").flip(1).flip(1).flip(1).ends("You win!")


def test_the_wheel_is_pure_python_and_carries_sources_only(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert wheel.name.endswith("py3-none-any.whl")
    assert {"war/web/index.html", "war/web/js/package-lock.json", "war/web/js/.npmrc"} <= set(names)
    texts = (ROOT / "js" / "build" / "licences").iterdir()
    assert {f"war/web/js/build/licences/{text.name}" for text in texts} <= set(names)
    assert not any("node_modules" in name or name.endswith(".wasm") for name in names)


def test_micropip_installs_the_wheel_in_stock_pyodide(wheel):
    script = """
    import { readFileSync } from "node:fs";
    import { loadPyodide } from "pyodide";
    const python = await loadPyodide();
    const extractDir = python.runPython("import site; site.getsitepackages()[0]");
    python.unpackArchive(new Uint8Array(readFileSync(input.micropip)), "wheel", { extractDir });
    python.FS.writeFile(`/tmp/${input.name}`, readFileSync(input.wheel));
    console.log(await python.runPythonAsync(`
    import json, micropip
    await micropip.install("emfs:/tmp/${input.name}")
    from war.engine import play
    json.dumps(play(["5 K", "5 2 3 4 6"]))`));
    """
    paths = {"micropip": str(micropip_wheel()), "wheel": str(wheel), "name": wheel.name}
    assert run_node(script, paths)["winner"] == 1
