"""The book of openings as files, of which a page fetches one."""

import json
from pathlib import Path

from war.engine import book
from war.site import tools


def book_folder() -> Path:
    def write(folder: Path) -> None:
        for number, deal in enumerate(book.deals()):
            text = json.dumps(book.opening(deal), separators=(",", ":"))
            (folder / f"{number}.json").write_text(text, "utf-8")

    sources = [Path(__file__), *tools.files_under(tools.PACKAGE / "engine")]
    return tools.cached("book", tools.fingerprint(sources), write)
