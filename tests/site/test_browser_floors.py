"""The site uses nothing that its oldest browsers lack, by MDN's compatibility data."""

import re
import shutil

import pytest

from tests.support.node import ROOT, run_node

# Pyodide's own floor. The page's floor is the build's targets.
WORKER_FLOOR = ["chrome112", "firefox114", "safari16.4"]

# A feature, with all that is under it, may be used in the one place that is named beside it.
ALLOWED = {
    ("api.Element.contextmenu_event", "js/learn/grown-ups/gate.js"): "No event, so no menu.",
    ("api.CSSStyleSheet", "js/ui/late-styles.js"): "Guarded. Online links its own styles.",
    ("api.Document.adoptedStyleSheets", "js/ui/late-styles.js"): "The same.",
    ("api.Window.print", "js/odds/keeping.js"): "The Odds page has the same floor.",
    ("api.HTMLElement.focus.options_preventScroll_parameter", "js/odds/answer.js"): "May scroll.",
    ("api.Window.print", "js/learn/grown-ups/reports-dialog.js"): "Local play's floor has it.",
    ("api.HTMLElement.focus.options_preventScroll_parameter", "js/ui/focus.js"): "May scroll.",
    ("api.Navigator.share", "js/ui/sharing.js"): "Share is hidden without it.",
    ("api.Navigator.share", "js/session/deal-dialog.js"): "The same.",
    ("api.Navigator.userActivation", "js/browser/sound.js"): "Guarded by `?.`.",
    ("api.UserActivation.hasBeenActive", "js/browser/sound.js"): "Guarded by `?.`.",
    ("api.Navigator.vibrate", "js/browser/sound.js"): "Guarded by `?.`.",
    ("api.Navigator.wakeLock", "js/browser/wake.js"): "Guarded by `?.`.",
    ("api.WakeLock.request", "js/browser/wake.js"): "Guarded by `?.`.",
    ("api.WakeLockSentinel.release", "js/browser/wake.js"): "Guarded by `?.`.",
    ("api.WakeLockSentinel.released", "js/browser/wake.js"): "Guarded by `?.`.",
    ("api.fetch.options_parameter.priority", "js/engine/downloads.js"): "Only a hint.",
    ("html.global_attributes.inert", "js/session/embed-dialog.js"): "The preview can be played.",
    ("api.Worker.Worker.options_type_parameter", "js/engine/client.js"): "Detected, as too old.",
    ("css.selectors.-moz-progress-bar", "CSS"): "Each engine has its own name for it.",
    ("css.selectors.-webkit-progress-bar", "CSS"): "The same.",
    ("css.selectors.-webkit-progress-value", "CSS"): "The same.",
    ("css.at-rules.page", "CSS"): "A report prints with the browser's own margins.",
    ("css.properties.-webkit-tap-highlight-color", "CSS"): "Without it there is no highlight.",
    ("css.properties.cursor", "CSS"): "An iPhone has no cursor.",
    ("css.properties.font-family.ui-monospace", "CSS"): "The next font in the list serves.",
    ("css.properties.forced-color-adjust", "CSS"): "Only colours differ, in forced colours.",
    ("css.properties.resize", "CSS"): "Without it there is no handle to take away.",
    ("css.properties.text-size-adjust", "CSS"): "Only phones enlarge text.",
    ("css.properties.text-wrap", "CSS"): "Without it two lines are less even.",
    ("css.properties.text-wrap.balance", "CSS"): "The same.",
    ("css.types.length.viewport_percentage_units_dynamic", "CSS, after a fallback"): "Has one.",
    ("html.elements.link.rel.icon", "HTML"): "iOS takes the apple-touch-icon.",
    ("html.elements.link.rel.manifest", "HTML"): "Only installing needs it.",
    ("html.elements.link.rel.modulepreload", "HTML"): "Only a hint.",
    ("html.elements.meta.name.theme-color", "HTML"): "Only a hint.",
    ("html.elements.meta.name.viewport", "HTML"): "Only phones need it.",
}

# Each line, and the end of the name of what must be found in it.
TOO_NEW = {
    "site/new.css": {
        "a{height:100dvh}": "viewport_percentage_units_dynamic",
        "a:not(:has(b)){top:0}": "selectors.has",
        "a:nth-child(2 of b){top:0}": "nth-child.of_syntax",
        "a{& b{top:0}}": "selectors.nesting",
        "a{field-sizing:content}": "properties.field-sizing",
        "a{backdrop-filter:none}": "properties.backdrop-filter",
        "a{grid-template-rows:subgrid}": "grid-template-rows.subgrid",
        "a{--tint:color-mix(in srgb,red,blue)}": "color.color-mix",
        "a{color:rgb(from red r g b)}": "rgb.relative_syntax",
        "@starting-style{a{top:0}}": "at-rules.starting-style",
        "@media (scripting:none){a{top:0}}": "media.scripting",
        "@media (width>1px){a{top:0}}": "media.range_syntax",
    },
    "site/var.css": {"a{top:0;top:calc(var(--n)*1lh)}": "length.lh"},
    "site/new.html": {
        "<search></search>": "elements.search",
        "<p popover></p>": "global_attributes.popover",
        "<p hidden=until-found></p>": "hidden.until-found",
    },
    "site/new.js": {"class A { static {} }": "syntax"},
    "js/deep/new.js": {
        "[2, 1].toSorted();": "Array.toSorted",
        "Promise.withResolvers();": "Promise.withResolvers",
        "const { groupBy } = Object;": "Object.groupBy",
        "AbortSignal.any([]);": "AbortSignal.any_static",
        "requestIdleCallback(() => {});": "Window.requestIdleCallback",
        "new CompressionStream('gzip');": "api.CompressionStream",
        "document.querySelector('p')?.checkVisibility();": "Element.checkVisibility",
        "document.body.inert = true;": "HTMLElement.inert",
        "document.body.style.textWrap = 'balance';": "properties.text-wrap",
        "document.body.addEventListener('scrollend', () => {});": "Element.scrollend_event",
        "document.body.toggleAttribute('popover');": "global_attributes.popover",
        "const set = (element, attributes) => {}; set(0, { inert: 1 });": "global_attributes.inert",
        "document.createElement('search');": "elements.search",
        "document.body.closest('p:has(b)');": "selectors.has",
        "fetch('a', { priority: 'low' });": "fetch.options_parameter.priority",
        "/(?<=a)b/.test('');": "RegExp",
    },
    "js/engine/shared.js": {"new OffscreenCanvas(1, 1);": "api.OffscreenCanvas"},
    "js/engine/worker.js": {
        "import './shared.js'; import './own.js'; URL.canParse('');": "URL.canParse_static"
    },
}
OLD_ENOUGH = {
    "site/old.css": "a{-webkit-user-select:none;user-select:none}",
    "site/fallback.css": "a{height:100vh;height:100svh}",
    "js/old.js": "fetch('a', { signal: AbortSignal.timeout([1].at(0)) });",
    "js/namesake.js": "const mine = { toSorted() {} }; mine.toSorted();",
    "js/importer.js": "import './engine/shared.js';",
    "js/engine/own.js": "new OffscreenCanvas(1, 1);",
    "js/build/site.js": "Object.groupBy([], String);",
}


def too_new(web, site):
    script = """import { BROWSERS } from "./build/bundle.js";
    import { findTooNew } from "../tests/support/floors/index.mjs";
    const floors = { page: BROWSERS, worker: input.worker };
    console.log(JSON.stringify(findTooNew({ ...input, floors })));"""
    return run_node(script, {"web": str(web), "site": str(site), "worker": WORKER_FLOOR})


def faults(found, allowed):
    def covers(entry, use):
        return f"{use['feature']}.".startswith(f"{entry[0]}.") and use["place"] == entry[1]

    refused = [use for use in found if not any(covers(entry, use) for entry in allowed)]
    stale = [entry for entry in allowed if not any(covers(entry, use) for use in found)]
    return [
        *("{feature} in {place}: {detail}".format(**use) for use in refused),
        *(f"{feature} in {place}: allowed, but no longer needed" for feature, place in stale),
    ]


def in_words(floor):
    versions = dict(re.match(r"(\D+)(.+)", target).groups() for target in floor)
    return [(name, versions[name.lower()]) for name in ("Safari", "Chrome", "Firefox")]


def versions_in(text):
    return re.findall(r"\b(Safari|Chrome|Firefox)\s(\d+(?:\.\d+)?)", text)


def test_the_site_keeps_to_its_floors(site, tmp_path):
    # Some styles travel inside a script, so they are built again as files.
    whole = shutil.copytree(site, tmp_path / "site")
    script = """import { bundleAsText } from "./build/bundle.js";
    const built = input.names.map((name) => bundleAsText(input.web, `css/${name}.css`));
    console.log(JSON.stringify(await Promise.all(built)));"""
    styles = run_node(script, {"web": str(ROOT), "names": ["learn", "records", "sheet", "slaps"]})
    (whole / "inside-scripts.css").write_text("".join(styles), "utf-8")
    found = faults(too_new(ROOT, whole), ALLOWED)
    assert not found, "\n".join(found)


def test_what_is_too_new_is_named_and_nothing_else(tmp_path):
    files = {path: "\n".join(lines) for path, lines in TOO_NEW.items()} | OLD_ENOUGH
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    found = too_new(tmp_path, tmp_path / "site")

    for path, lines in TOO_NEW.items():
        place = {"css": "CSS", "html": "HTML"}.get(path.split(".")[1], path.removeprefix("site/"))
        named = [use["feature"] for use in found if use["place"] == place]
        assert [end for end in lines.values() if not any(n.endswith(end) for n in named)] == []
    assert [use for use in found if use["place"] in OLD_ENOUGH or "user-select" in str(use)] == []
    assert [use["place"] for use in found if "svh" in use["detail"]] == ["CSS, after a fallback"]


@pytest.mark.parametrize("entry", [("api.URL.parse", "js/other.js"), ("api.URL.par", "js/a.js")])
def test_an_exception_covers_one_feature_in_one_place_and_must_be_needed(entry):
    found = [{"feature": "api.URL.parse", "place": "js/a.js", "detail": "too new"}]
    assert faults(found, [("api.URL.parse", "js/a.js")]) == []
    assert faults(found, [entry]) == [
        "api.URL.parse in js/a.js: too new",
        "{} in {}: allowed, but no longer needed".format(*entry),
    ]


def test_the_docs_and_the_messages_name_the_same_floors(site):
    page = run_node('console.log(JSON.stringify((await import("./build/bundle.js")).BROWSERS))')
    opening = (ROOT / "docs" / "browsers.md").read_text("utf-8").partition("\n## ")[0]
    assert versions_in(opening) == in_words(WORKER_FLOOR) + in_words(page)
    told = [ROOT / "README.md", *site.glob("*.html"), *site.glob("assets/*.js")]
    named = {version for path in told for version in versions_in(path.read_text("utf-8"))}
    assert named == set(in_words(WORKER_FLOOR))
