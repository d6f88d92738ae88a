"""A made-up language: English with accents, longer and in brackets.

A word with no accent has not come from the catalogue, and what fits this fits most languages.
"""

import json
import re
from string import ascii_letters

from tests.support.built import catalogue

ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
GROWTH = 0.4
KEPT = ("language.", "cards.letters.")
# Some styles keep English as it was designed, and give way in any other language.
NOT_ENGLISH = """new MutationObserver(() => { document.documentElement.lang = "en-XA" })
  .observe(document, { subtree: true, attributeFilter: ["data-started"] });"""
TEXT = re.compile(r"(</?b>)|[A-Za-z]+")


def _word(match):
    """A word grows by repeating its end, so that it still cannot be broken."""
    word = match[0]
    if match[1]:
        return word
    return (word + word[len(word) - round(len(word) * GROWTH) :].lower()).translate(ACCENTED)


def pseudo_message(message):
    """Braces take turns: the first holds syntax, one inside that holds text again, and so on."""
    depth, parts = 0, []
    for part in re.split(r"([{}])", message):
        depth += (part == "{") - (part == "}")
        parts.append(part if depth % 2 else TEXT.sub(_word, part))
    return f"[{''.join(parts)}]"


def _translated(messages, path=""):
    if isinstance(messages, dict):
        return {key: _translated(each, f"{path}{key}.") for key, each in messages.items()}
    return messages if path.startswith(KEPT) else pseudo_message(messages)


def write_pseudo_language(folder):
    """Gives `folder`, in which it stands in for English."""
    (folder / "en.json").write_text(json.dumps(_translated(catalogue("en"))), "utf-8")
    return folder
