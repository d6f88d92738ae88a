import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import brotli
import httpx
import pytest

from tests.support.built import LANGUAGES, first_files, language_of
from tests.support.command import war
from tests.support.node import ROOT, run_node
from tests.support.servers import WarServe
from war.site.files import BROTLI_QUALITY

RUN = (sys.executable, ROOT / "py" / "run.py")


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def test_netlify_reads_the_headers_and_war_serve_sends_the_same(site, tmp_path):
    script = """import { parseAllHeaders } from "@netlify/headers-parser";
    console.log(JSON.stringify(await parseAllHeaders({ headersFiles: [input], minimal: true })));"""
    parsed = run_node(script, str(site / "_headers"))
    assert parsed["errors"] == []
    rules = {rule["for"]: rule["values"] for rule in parsed["headers"]}
    policy = rules["/*"]["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert not re.search("frame-ancestors|'unsafe-|\\*", policy)
    assert rules["/*"]["Access-Control-Allow-Origin"] == "*"
    assert "immutable" in rules["/runtime/*"]["Cache-Control"]
    assert rules["/"] == rules["/sw.js"] == {"Cache-Control": "no-cache"}

    wasm = next(site.glob("runtime/*/*.wasm")).relative_to(site).as_posix()
    with WarServe(tmp_path / "rooms.sqlite3") as server:
        for path, rule in (("", "/"), ("sw.js", "/sw.js"), (wasm, "/runtime/*")):
            sent = httpx.head(server.url + path, trust_env=False).headers
            wanted = rules["/*"] | rules[rule]
            assert {name: sent[name] for name in wanted} == wanted


def test_netlifys_build_command_works_in_a_clean_clone_and_gives_the_same_runtime(
    site, clone, tmp_path
):
    script = """import { resolveConfig } from "@netlify/config";
    const { config } = await resolveConfig({ repositoryRoot: input, cwd: input, offline: true });
    console.log(JSON.stringify(config.build));"""
    build = run_node(script, str(clone))
    assert re.fullmatch(r"3\.\d+(\.\d+)?", build["environment"]["PYTHON_VERSION"])
    environment = os.environ | {
        "WAR_CACHE": str(tmp_path / "empty cache"),
        "WAR_ROOMS_URL": "https://rooms.example.org",
        "NETLIFY": "true",
        "URL": "https://war.example.org",
    }
    subprocess.run(build["command"], shell=True, cwd=clone, env=environment, check=True)
    built = files_in(Path(build["publish"]))
    assert (
        b"connect-src 'self' https://war.example.org wss://rooms.example.org;" in built["_headers"]
    )
    assert b'"og:image" content="https://war.example.org/assets/preview-' in built["index.html"]
    large = [name for name in files_in(site) if name.startswith(("runtime/", "assets/python-"))]
    assert len(large) == 4
    assert set(large) <= set(built)
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=clone) == b""


def test_the_download_is_within_its_budget_in_every_language(site):
    sizes = {
        name: len(brotli.compress(content, quality=BROTLI_QUALITY))
        for name, content in files_in(site).items()
    }
    openings = [sizes.pop(name) for name in list(sizes) if name.startswith("book/")]
    for tag in LANGUAGES:
        first = first_files(site, tag)
        assert len(first) >= 4
        assert sum(sizes[name] for name in ["index.html", *first]) + max(openings) <= 60_000, tag
        own = [size for name, size in sizes.items() if language_of(name) in (None, tag)]
        assert sum(own) + max(openings) <= 5_500_000, tag
    assert len(sizes) + len(openings) < 600  # Some hosts allow 1,000 files.


def test_a_build_replaces_its_own_folder_and_no_other(tmp_path):
    stale = tmp_path / "site" / "assets" / "old.js"
    for _ in range(2):
        assert war("build", "--out", tmp_path / "site").returncode == 0
        assert not stale.exists()
        stale.touch()
    done = war("build", "--out", tmp_path)
    assert (done.returncode, "holds other files" in done.stderr) == (2, True)


@pytest.mark.parametrize("address", ["rooms.example.org", "https://a.example; script-src *"])
def test_a_bad_room_server_address_is_named(tmp_path, address):
    done = war("build", "--out", tmp_path, WAR_ROOMS_URL=address)
    assert (done.returncode, "WAR_ROOMS_URL must be" in done.stderr) == (2, True)


def test_the_template_names_the_command_to_run_and_the_page_does_not(site):
    assert "py/run.py" in (ROOT / "index.html").read_text("utf-8")
    assert "py/run.py" not in (site / "index.html").read_text("utf-8")


def test_the_set_up_script_passes_commands_on():
    done = war("replay", "--hand", "A", "--hand", "2", "--json", program=RUN)
    assert '"winner": 1' in done.stdout


def test_the_set_up_script_tells_an_old_python_what_to_install():
    pretend = f"import runpy, sys; sys.version_info = (3, 8, 0); runpy.run_path({str(RUN[1])!r})"
    assert "needs Python 3.11 or newer" in war("-c", pretend, program=RUN[:1]).stderr


def test_versions_are_pinned_and_no_registry_is_named():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["dev"]
    assert [each for each in wanted if "==" not in each and not each.startswith("pip>")] == []
    assert '"resolved"' not in (ROOT / "js" / "package-lock.json").read_text("utf-8")
