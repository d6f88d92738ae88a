"""The notices page must carry the licence of everything by other people that the site ships."""

import html
import json
import re
import zipfile

import pytest

from tests.support.node import MODULES, ROOT, dev_package, run_node

BUILD = ROOT / "js" / "build"
# They run during the build, and the site holds only what they write.
BUILD_TOOLS = {"@messageformat/core", "@messageformat/parser", "@resvg/resvg-js", "esbuild", "svgo"}
# These packages carry none, so their works have a text in js/build/licences.
NO_LICENCE_FILE = {"pyodide": "Pyodide", "@iconify-json/fluent-emoji-flat": "Fluent Emoji"}

# Each module compiled into the runtime, under the work that it brings. Before listing a new one
# under CPython, look in its source for a library or a notice, and in CPython's Doc/license.rst.
BUILT_IN = {
    "bzip2": "_bz2",
    "Expat": "_elementtree pyexpat",
    "HACL*": "_blake2 _hmac _md5 _sha1 _sha2 _sha3",
    "libffi": "_ctypes",
    "libmpdec": "_decimal",
    "Pyodide": "_pyodide_core",
    "SQLite": "_sqlite3",
    "Unicode Character Database": "unicodedata",
    "XZ Utils": "_lzma",
    "zlib": "zlib",
    "Zstandard": "_zstd",
    "CPython": """
        _abc _ast _asyncio _bisect _codecs _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp
        _codecs_kr _codecs_tw _collections _contextvars _csv _datetime _functools _heapq _imp _io
        _json _locale _lsprof _multibytecodec _opcode _operator _pickle _posixsubprocess _queue
        _random _remote_debugging _signal _socket _sre _stat _statistics _string _struct
        _suggestions _symtable _sysconfig _testbuffer _testcapi _testclinic _testclinic_limited
        _testinternalcapi _testlimitedcapi _thread _tokenize _tracemalloc _types _typing _warnings
        _weakref _xxtestfuzz _zoneinfo array atexit binascii builtins cmath errno faulthandler
        fcntl gc itertools marshal math mmap posix select sys termios time xxsubtype
    """,
}
# Libraries with no module of their own, and bytes that give each away.
LINKED = {
    "dlmalloc": b"independent_comalloc",
    "Emscripten": b"emscripten_stack_init",
    "hiwire": b"hiwire_incref",
    "LLVM": b"libcxxabi",
    "mimalloc": b"mimalloc: error",
    "MiniLZ4": b"MiniLZ4",
    "musl": b"__synccall",
}
# CPython's Doc/license.rst has a notice for each of these, which the page leaves out.
NOT_CREDITED = {"encodings/uu_codec.pyc", "http/cookies.pyc", "trace.pyc", "xmlrpc/client.pyc"}


@pytest.fixture(scope="module")
def works():
    """The files of each work's notices, by its name."""
    script = 'console.log(JSON.stringify((await import("./build/licences.js")).WORKS));'
    return {
        work["name"]: [BUILD / path for path in work["texts"].values()]
        for group in run_node(script).values()
        for work in group
    }


@pytest.fixture(scope="module")
def python():
    script = """
    const python = await (await import("pyodide")).loadPyodide();
    console.log(python.runPython(`import json, sys
    json.dumps({"built_in": sys.builtin_module_names, "standard": [*sys.stdlib_module_names]})`));
    """
    return run_node(script.replace("\n    ", "\n"))


def test_the_page_holds_every_text_word_for_word(site, works):
    page = (site / "notices.html").read_text("utf-8")
    shown = {
        name: [html.unescape(text) for text in re.findall(r"<pre>\n([^<]+)</pre>", entry)]
        for name, entry in re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", page, re.DOTALL)
    }
    assert shown == {name: [path.read_text("utf-8") for path in works[name]] for name in works}
    assert all(shown.values())
    assert set(BUILD.glob("licences/*")) <= {path for paths in works.values() for path in paths}


def test_every_module_in_the_runtime_is_credited(python, works):
    assert set(python["built_in"]) == set(" ".join(BUILT_IN.values()).split())
    assert set(BUILT_IN) <= set(works)


def test_the_libraries_linked_into_the_runtime_are_credited(site, works):
    runtime = b"".join(path.read_bytes() for path in site.glob("runtime/*/*"))
    assert {name for name, mark in LINKED.items() if mark in runtime} == set(LINKED) & set(works)


def test_what_the_loader_borrows_is_credited(works):
    sources = json.loads((dev_package("pyodide") / "pyodide.mjs.map").read_bytes())["sources"]
    own = re.compile(r"\.\./src/(core|js|js/common)/[^/]+")
    assert {source for source in sources if not own.fullmatch(source)} == {
        "../src/js/vendor/stackframe/error-stack-parser.ts",
        "../src/js/vendor/stackframe/stackframe.ts",
    }
    assert "stackframe and error-stack-parser" in works


def test_the_python_zip_holds_nothing_that_is_not_credited(site, python):
    with zipfile.ZipFile(next(site.glob("assets/python-*.zip"))) as archive:
        names = set(archive.namelist())
    packages = {re.split(r"[/.]", name)[0] for name in names}
    assert packages - set(python["standard"]) == {"_pyodide", "pyodide", "war"}
    assert not names & NOT_CREDITED


def test_every_npm_package_in_the_site_is_credited(works):
    # Bundling finds what a package imports in turn. The manifest has what the build copies.
    script = """
    const { metafile } = await (await import("esbuild")).build({
      entryPoints: input, external: ["#*"], nodePaths: ["node_modules"], outdir: "unused",
      loader: { ".woff2": "file", ".html": "text" }, format: "esm", bundle: true, write: false,
      metafile: true,
    });
    console.log(JSON.stringify(Object.keys(metafile.inputs)));
    """
    sources = [*ROOT.glob("css/*.css"), *ROOT.glob("js/*.js"), *ROOT.glob("js/*/*.js")]
    sources.append(MODULES / "@messageformat/runtime/esm/cardinals.js")  # For compiled messages.
    inputs = run_node(
        script, [str(path) for path in sources if path.parent not in (BUILD, MODULES)]
    )
    bundled = npm_packages(inputs)
    assert "lean-qr" in bundled
    declared = json.loads((ROOT / "js" / "package.json").read_bytes())["dependencies"]
    credited = npm_packages(path.as_posix() for paths in works.values() for path in paths)
    assert bundled | (set(declared) - BUILD_TOOLS) == credited | set(NO_LICENCE_FILE)
    assert set(NO_LICENCE_FILE.values()) <= set(works)


def npm_packages(paths):
    return set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)/", "\n".join(paths)))
