"""The build refuses a catalogue that would show a player something wrong, and says where."""

import json
import shutil

import pytest

from tests.support.built import CATALOGUES, LANGUAGES, catalogue, language_of
from tests.support.node import ROOT, run_node
from war.engine import WarError
from war.site.build import built_site

PLURAL = "{cards, plural, one {# karta} few {# karty} many {# kart} other {# karty}}"
FAULTS = [
    ("table.pot", None, "table.pot is missing"),
    ("table.extra", "Coś", "table.extra is unused"),
    ("table.goodGame", "", "table.goodGame is empty"),
    ("table.goodGame", 3, "table.goodGame must be text"),
    ("table.goodGame", "Brawo, {name}!", "prints name, where English has nothing"),
    ("table.pot", "Pula", "prints nothing, where English has cards"),
    ("table.pot", PLURAL.replace("cards", "karty"), "prints karty, where English has cards"),
    ("table.pot", PLURAL.replace("few {# karty} ", ""), "cards has no form for few"),
    ("table.pot", PLURAL[:-1], "table.pot is not a valid message"),
    ("table.pot", "{cards, date}", "only {name, number} may format"),
    ("table.war", "{depth, plural, other {Wojna #!}}", "has the tags nothing"),
    ("seat.player", "{seat, plural, other {Gracz #}}", "seat is not a number"),
    ("story.opening", "Wygrywa wyższa karta.", "selects nothing, where English has best=lowest"),
    # An apostrophe before a brace makes it plain text.
    ("seat.player", "Gracz '{seat}'", "prints nothing, where English has seat"),
]
CHECK = """
const { faultsIn, readLanguage } = await import("./build/catalogues.js");
const [english, polish] = ["en", "pl"].map((tag) => readLanguage("languages", tag));
console.log(JSON.stringify(input.map(([key, message]) => {
  const messages = new Map(polish.messages).set(key, message);
  if (message === null) messages.delete(key);
  return faultsIn({ ...polish, messages }, english).join(" ");
})));
"""


@pytest.fixture
def folder(tmp_path):
    shutil.copy(CATALOGUES / "en.json", tmp_path)
    return tmp_path


def write(folder, tag, messages):
    (folder / f"{tag}.json").write_text(json.dumps(messages), "utf-8")


def test_there_are_ten_languages():
    assert LANGUAGES == ["ar", "de", "en", "es", "fr", "he", "pl", "pt", "ru", "zh"]


def test_each_kind_of_fault_in_a_translation_is_named():
    *found, sound = run_node(CHECK, [*FAULTS, ("table.pot", PLURAL)])
    for told, (key, _, words) in zip(found, FAULTS, strict=True):
        assert told.startswith(f"pl.json: {key} ")
        assert words in told
    assert sound == ""


def test_the_build_fails_on_a_missing_unused_or_mismatched_message(folder):
    english, french = catalogue("en"), catalogue("fr")
    del english["table"]["goodGame"], french["table"]["goodGame"], french["seat"]["flip"]
    english["table"]["spare_one"] = french["table"]["spare_one"] = "Nobody says this"
    french["seat"]["player"] = "Joueur {place}"
    write(folder, "en", english)
    write(folder, "fr", french)
    with pytest.raises(WarError) as refusal:
        built_site(None, folder)
    assert str(refusal.value).replace("\\", "/").splitlines()[1:] == [
        "en.json: table.goodGame is missing, and js/ui/table.js uses it",
        "en.json: table.spare_one is unused",
        "fr.json: seat.player prints place, where English has seat",
        "fr.json: seat.flip is missing",
    ]


def test_a_file_that_is_not_json_is_named(folder):
    (folder / "fr.json").write_text('{"table": {"pot": "Pot",}}', "utf-8")
    with pytest.raises(WarError, match=r"fr\.json cannot be read.*line 1 column 25"):
        built_site(None, folder)


def test_a_card_letter_that_cannot_be_drawn_is_named(folder):
    french = catalogue("fr")
    french["cards"]["letters"]["J"] = "Ω"
    write(folder, "fr", french)
    with pytest.raises(WarError, match=r"fr\.json: js/build/letters\.js cannot draw"):
        built_site(None, folder)


def test_one_new_file_adds_a_language_even_as_notepad_saves_it(folder):
    dutch = catalogue("en")
    dutch["language"] |= {"name": "Nederlands", "locale": "nl"}
    dutch["seat"]["flip"] = "Draai om"
    text = json.dumps(dutch, indent=2).replace("\n", "\r\n")
    (folder / "nl.json").write_bytes(text.encode("utf-8-sig"))
    site = built_site(None, folder)
    having = {
        words: {
            path.suffixes[-2] for path in site.glob("assets/*.js") if words in path.read_bytes()
        }
        for words in (b"Draai om", b"Flip card", b"Nederlands")
    }
    assert having == {b"Draai om": {".nl"}, b"Flip card": {".en"}, b"Nederlands": {".en", ".nl"}}


def test_each_language_has_a_manifest_for_the_same_app(site):
    paths = [site / "manifest.webmanifest", *site.glob("assets/*.webmanifest")]
    assert sorted(language_of(path) or "en" for path in paths) == LANGUAGES
    for path in paths:
        manifest, tag = json.loads(path.read_bytes()), language_of(path) or "en"
        assert (manifest["lang"], manifest["short_name"]) == (tag, catalogue(tag)["site"]["name"])
        assert manifest["dir"] == ("rtl" if tag in ("he", "ar") else "ltr")
        assert (path.parent / manifest["start_url"]).resolve() == site / "index.html"
        assert all((path.parent / icon["src"]).is_file() for icon in manifest["icons"])


def test_the_font_has_more_letters_only_for_the_languages_that_need_them(site):
    fonts = {language_of(path): path.name for path in site.glob("assets/*.woff2")}
    assert set(fonts) == {None, "pl", "ru"}
    assert (fonts["pl"][:9], fonts["ru"][:8]) == ("latin-ext", "cyrillic")


def test_the_docs_list_every_language():
    page = (ROOT / "docs" / "languages.md").read_text("utf-8")
    for tag in LANGUAGES:
        words = catalogue(tag)
        letters = " ".join(words["cards"]["letters"].values())
        assert f"| `{tag}` | {words['site']['name']} | {letters} |" in page
