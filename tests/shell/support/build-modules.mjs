// Gives Node the modules that the build writes. tests/shell/test_shell.py passes this to --import.
import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { fileURLToPath } from "node:url";
import { readLanguages } from "../../../js/build/catalogues.js";
import { markupOf, moduleOf } from "../../../js/build/messages.js";

const JS = new URL("../../../js/", import.meta.url);
const languages = readLanguages(fileURLToPath(new URL("languages", JS)));
const language = languages.find(({ tag }) => tag === (process.env.WAR_LANGUAGE ?? "en"));
const names = Object.fromEntries(languages.map(({ tag, groups }) => [tag, groups.language.name]));

const sources = {
  "#catalog": readFileSync(process.env.WAR_CATALOG, "utf8"),
  "#site": JSON.stringify({ worker: "worker.js", roomsUrl: ".", courts: {}, faces: {} }),
  "#language": JSON.stringify({ tag: language.tag, dir: language.dir, names, letters: {} }),
  "#titles": "{}",
  "#learnStyle": '""',
  "#recordsStyle": '""',
  "#sheetStyle": '""',
  "#slapsStyle": '""',
  "#online": JSON.stringify({ styles: "online.css", reactions: {} }),
  "#runtime": JSON.stringify({ files: {} }),
};

registerHooks({
  resolve(name, context, next) {
    if (name.startsWith("#words/"))
      return { url: new URL(`ui/${name.slice(7)}.words`, JS).href, shortCircuit: true };
    if (!(name in sources)) return next(name, context);
    const url = `data:text/javascript,export default ${encodeURIComponent(sources[name])}`;
    return { url, shortCircuit: true };
  },

  load(url, context, next) {
    const [, name, kind] = url.match(/([\w-]+)\.(words|html)$/) ?? [];
    if (!kind) return next(url, context);
    const source =
      kind === "words"
        ? moduleOf(language, languages[0], name)
        : `export default ${JSON.stringify(markupOf(language, readFileSync(new URL(url), "utf8")))}`;
    return { format: "module", source, shortCircuit: true };
  },
});
