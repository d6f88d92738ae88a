"""Runs inside Pyodide at build time, so that the bytecode is that of the Python that ships."""

import importlib.util
import io
import marshal
import zipfile
from typing import Any

# A header that tells Python not to look for the source: flags, then an unused source hash.
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def compile_modules(names: list[str]) -> bytes:
    """A zip of the named modules as bytecode. The same modules always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(names):
            spec: Any = importlib.util.find_spec(name)
            is_package = spec.submodule_search_locations is not None
            path = name.replace(".", "/") + ("/__init__" if is_package else "")
            source = spec.loader.get_source(name)
            code = compile(source, f"{path}.py", "exec", dont_inherit=True, optimize=2)
            bytecode = importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(f"{path}.pyc"), bytecode, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()
