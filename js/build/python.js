// Installs our wheel with micropip in Pyodide, and packs what it imports as one zip of bytecode.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [micropip, wheel, trimmer, out] = process.argv.slice(2);
const start = () => loadPyodide({ env: { PYTHONHASHSEED: "0" } });

const installer = await start();
const sitePackages = installer.runPython("import site; site.getsitepackages()[0]");
installer.unpackArchive(new Uint8Array(readFileSync(micropip)), "wheel", {
  extractDir: sitePackages,
});
installer.FS.writeFile(`/tmp/${basename(wheel)}`, readFileSync(wheel));
await installer.runPythonAsync(`
import micropip
await micropip.install("emfs:/tmp/${basename(wheel)}")
`);

// A second, untouched Python shows what the game imports, without all that micropip does.
const untouched = await start();
untouched.FS.writeFile("/tmp/game.whl", readFileSync(wheel));
const imported = untouched.runPython(`
import json, sys
sys.path.append("/tmp/game.whl")
import war.engine.commands, war.odds.commands
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
json.dumps(sorted({spec.name for spec in specs if spec and str(spec.origin).endswith(".py")}))
`);

installer.runPython(readFileSync(trimmer, "utf8"));
const zip = installer.runPython(`compile_modules(${imported})`);
writeFileSync(out, zip.toJs());
