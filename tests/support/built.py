"""What is in a built site, by language."""

import json
import re

from war.site.tools import WEB

CATALOGUES = WEB / "js" / "languages"
LANGUAGES = sorted(path.stem for path in CATALOGUES.glob("*.json"))


def catalogue(tag):
    return json.loads((CATALOGUES / f"{tag}.json").read_bytes())


def language_of(path):
    """None for a file that every language shares."""
    tag = str(path).split(".")[-2:][0]
    return tag if tag in LANGUAGES else None


def first_files(site, tag="en"):
    """The scripts and styles that the table's page asks for at once."""
    html = (site / "index.html").read_text("utf-8")
    scripts = json.loads(re.search(r'id="scripts">(.*?)<', html)[1])
    return [scripts[tag], *re.findall(r'(?:src|href)="(assets/[^"]+\.(?:js|css))"', html)]
