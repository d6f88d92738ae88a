"""`python3 py/run.py lint [--fix]`: linters, type checkers and import boundaries."""

import subprocess
import sys

from tests.support.node import ROOT, dev_package
from war.site import tools


def main(fix):
    python = [sys.executable, "-m"]
    biome = tools.node(dev_package("@biomejs/biome") / "bin" / "biome")
    tsc = tools.node(dev_package("typescript") / "bin" / "tsc")
    lint_imports = "from importlinter.cli import lint_imports_command as main; main()"
    checks = {
        "ruff format": [*python, "ruff", "format", *([] if fix else ["--check"])],
        "ruff": [*python, "ruff", "check", *(["--fix"] if fix else [])],
        "mypy": [*python, "mypy"],
        "import-linter": [sys.executable, "-c", lint_imports],
        "contract": [*python, "tests.contract_types", *([] if fix else ["--check"])],
        "message types": tools.node(ROOT / "js" / "build" / "write-types.js"),
        "Biome": [*biome, "check", "--error-on-warnings", *(["--write"] if fix else [])],
        **{path.name: [*tsc, "-p", path] for path in sorted(ROOT.glob("js/tsconfig*.json"))},
    }
    failed = []
    for name, command in checks.items():
        done = subprocess.run(command, cwd=ROOT, env=tools.node_environment(), capture_output=True)
        print(f"{name}: {'FAILED' if done.returncode else 'ok'}", flush=True)
        if done.returncode:
            sys.stdout.buffer.write(done.stdout + done.stderr)
            failed.append(name)
    return f"Failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main("--fix" in sys.argv))
