// Gives Node the modules that the build writes. tests/shell/test_shell.py passes this to --import.
import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";

const sources = {
  "#catalog": readFileSync(process.env.WAR_CATALOG, "utf8"),
  "#site": JSON.stringify({ worker: "worker.js", roomsUrl: ".", courts: {}, faces: {} }),
  "#learnStyle": '""',
  "#recordsStyle": '""',
  "#sheetStyle": '""',
  "#online": JSON.stringify({ styles: "online.css", reactions: {} }),
  "#runtime": JSON.stringify({ files: {} }),
};

registerHooks({
  resolve(name, context, next) {
    if (!(name in sources)) return next(name, context);
    const url = `data:text/javascript,export default ${encodeURIComponent(sources[name])}`;
    return { url, shortCircuit: true };
  },
});
