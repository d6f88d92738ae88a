"""The Python that a browser downloads: our engine, and the standard modules that it imports."""

import base64
import hashlib
import sys
import zipfile
from pathlib import Path

from war import __version__
from war.site import tools

MICROPIP = "micropip==0.11.1"
PYODIDE_PYTHON = "3.14"


def python_bundle() -> Path:
    sources = [
        tools.PACKAGE / "__init__.py",
        *tools.files_under(tools.PACKAGE / "engine", tools.PACKAGE / "odds"),
    ]
    recipe = [tools.WEB / "js" / "build" / "python.js", Path(__file__), _TRIMMER]

    def compile_bundle(folder: Path) -> None:
        wheel = _write_wheel(folder, sources)
        tools.run_script("python.js", micropip_wheel(), wheel, _TRIMMER, folder / "python.zip")

    key = tools.fingerprint(sources + recipe, tools.node_tools().name)
    return tools.cached("python", key, compile_bundle) / "python.zip"


_TRIMMER = Path(__file__).with_name("trim.py")


def micropip_wheel() -> Path:
    """It cannot be a dependency: it needs a newer Python than the one that may be building."""

    def download(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        failure = "Could not fetch micropip. The first build needs the network."
        tools.run([*pip, "--python-version", PYODIDE_PYTHON, MICROPIP], folder, failure)

    return next(tools.cached("micropip", MICROPIP.partition("==")[2], download).glob("*.whl"))


def _write_wheel(folder: Path, sources: list[Path]) -> Path:
    """A wheel of the engine alone, with no dependencies."""
    info = f"war_cards-{__version__}.dist-info"
    files = {
        source.relative_to(tools.PACKAGE.parent).as_posix(): source.read_bytes()
        for source in sources
        if source.suffix == ".py"
    }
    metadata = f"Metadata-Version: 2.1\nName: war-cards\nVersion: {__version__}\n"
    files[f"{info}/METADATA"] = metadata.encode()
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    wheel = folder / f"war_cards-{__version__}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return wheel


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
