"""`war build`: write the static site."""

import argparse
import json
import os
import re
import shutil
from pathlib import Path

from war.engine.catalog import catalog
from war.engine.errors import WarError, quoted
from war.site import tools
from war.site.book import book_folder
from war.site.headers import headers_file
from war.site.python_bundle import python_bundle

_ADDRESS = re.compile(r"(?:http|ws)(s?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::\d+)?(?:/[\w./~-]*)?)", re.A)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR", help="(dist)")


def run(args: argparse.Namespace) -> int:
    rooms_url = address_setting("WAR_ROOMS_URL")
    _refuse_foreign_folder(args.out)
    site = built_site(rooms_url)
    for hashed in ("assets", "book", "runtime"):
        shutil.rmtree(args.out / hashed, ignore_errors=True)
    shutil.copytree(site, args.out, dirs_exist_ok=True, copy_function=shutil.copyfile)
    print(f"The site is in {args.out}. Any file server can serve it.")
    if rooms_url:
        print(f"Online play uses the room server at {rooms_url}")
    else:
        print("Online play is off. To switch it on, set WAR_ROOMS_URL to a `war serve` address.")
    return 0


def built_site(rooms_url: str | None, languages: Path | None = None) -> Path:
    """The site's folder in the cache, built now if any source or setting has changed."""
    site_url = address_setting("URL" if os.environ.get("NETLIFY") else "WAR_SITE_URL")
    languages = languages or tools.WEB / "js" / "languages"
    settings = {
        "web": str(tools.WEB),
        "python": str(python_bundle()),
        "book": str(book_folder()),
        "languages": str(languages),
        "catalog": catalog(),
        "roomsUrl": rooms_url,
        "siteUrl": site_url,
        "headers": headers_file(rooms_url, site_url),
    }
    folders = (tools.WEB / "js", tools.WEB / "css", languages)
    sources = [tools.WEB / "index.html", *tools.files_under(*folders)]

    def bundle(folder: Path) -> None:
        job = folder / "job.json"
        job.write_text(json.dumps(settings | {"out": str(folder), "art": str(_art())}), "utf-8")
        tools.run_script("site.js", job)
        job.unlink()

    return tools.cached("site", tools.fingerprint(sources, settings), bundle)


def _art() -> Path:
    """The court cards, icons and preview picture, which are slow to make and seldom change."""
    recipe = [tools.WEB / "js" / name for name in ("build/art.js", "build/courts.js", "ui/pips.js")]
    return tools.cached(
        "art",
        tools.fingerprint(recipe, tools.node_tools().name),
        lambda folder: tools.run_script("art.js", recipe[-1], folder),
    )


def address_setting(name: str) -> str | None:
    """A web address from the environment, ending in a slash."""
    value = os.environ.get(name, "").strip()
    if not value:
        return None
    if not (match := _ADDRESS.fullmatch(value)):
        example = "an address such as https://war.example.org"
        raise WarError("bad-setting", f"{name} must be {example}, not {quoted(value)}.")
    return f"http{match[1].rstrip('/')}/"


def _refuse_foreign_folder(out: Path) -> None:
    """A build replaces what is in its folder, so it must not land on someone's own files."""
    if out.exists() and not out.is_dir():
        raise WarError("bad-folder", f"{out} is a file, and the site needs a folder.")
    marker = out / "sw.js"
    is_ours = marker.is_file() and b"war-files" in marker.read_bytes()
    visible = out.exists() and any(not entry.name.startswith(".") for entry in out.iterdir())
    if visible and not is_ours:
        raise WarError("bad-folder", f"{out} holds other files. Name an empty or a new folder.")
