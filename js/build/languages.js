// All that the site has once for each language: its scripts, its manifest and its share of the font.
import { readFileSync } from "node:fs";
import { bundle } from "./bundle.js";
import { faultsIn, readLanguages, SOURCE_LANGUAGE } from "./catalogues.js";
import { lettersOf } from "./letters.js";
import { filled } from "./messages.js";
import { shortHash } from "./output.js";
import { manifest } from "./pages.js";
import { faultsOfUse } from "./usage.js";

/** @import {Language} from "./catalogues.js" */
/** @import {Output} from "./output.js" */

const FONT = "node_modules/@fontsource/roboto-slab";
// css/tokens.css has the Latin letters. Scripts that the font lacks are set in the device's own.
const MORE_LETTERS = ["latin-ext", "cyrillic", "greek", "vietnamese"];

/** @type {(web: string, folder: string) => Language[]} */
export function checkedLanguages(web, folder) {
  const languages = readLanguages(folder);
  const [english] = languages;
  const faults = [
    ...faultsOfUse(web, english),
    ...languages.flatMap((language) => faultsIn(language, english)),
  ];
  if (!faults.length) return languages;
  // A translator needs the list, and no stack.
  console.error(faults.join("\n"));
  process.exit(1);
}

/** @type {(output: Output, name: string, tag: string, content: string | Buffer) => string} */
const writeFor = (output, name, tag, content) =>
  output.write(`assets/${name.replace(".", `-${shortHash(content)}.${tag}.`)}`, content);

/** @type {(output: Output, language: Language) => [path: string, range: string][]} */
function writeFonts(output, { tag, messages }) {
  const ranges = JSON.parse(readFileSync(`${FONT}/unicode.json`, "utf8"));
  /** @param {string} subset */
  const lettersIn = (subset) =>
    new RegExp(`[${ranges[subset].replace(/(U\+)?(\w{4}),?/g, "\\u$2")}]`, "g");
  const beyondLatin = [...messages.values()].join("").replace(lettersIn("latin"), "");
  return MORE_LETTERS.filter((subset) => lettersIn(subset).test(beyondLatin)).map((subset) => {
    const font = readFileSync(`${FONT}/files/roboto-slab-${subset}-700-normal.woff2`);
    return [writeFor(output, `${subset}.woff2`, tag, font), ranges[subset]];
  });
}

/**
 * A file's name ends in its language's tag and its extension, which the service worker goes by.
 * @param {{web: string, output: Output, art: Record<string, string>, data: object}} site
 * @param {Language[]} languages
 * @param {string[]} entries
 * @returns {Promise<Record<string, Record<string, string>>>} Each script's file, by entry and tag.
 */
export async function writeLanguages({ web, output, art, data }, languages, entries) {
  const [names, titles] = ["{{language.name}}", "{{boot.title}}"].map((slot) =>
    Object.fromEntries(languages.map((each) => [each.tag, filled(each, slot)])),
  );
  const scripts = Object.fromEntries(entries.map((entry) => [entry, Object()]));
  for (const language of languages) {
    const { tag, dir } = language;
    const facts = {
      tag,
      dir,
      names,
      letters: lettersOf(language),
      fonts: writeFonts(output, language),
      manifest:
        tag === SOURCE_LANGUAGE
          ? output.write("manifest.webmanifest", manifest(language, art, ""))
          : writeFor(output, "manifest.webmanifest", tag, manifest(language, art, "../")),
    };
    /** @param {string} entry Page by page: a chunk shared with another would cost a round trip. */
    async function write(entry) {
      const words = { language, english: languages[0] };
      const modules = { ...data, titles, language: facts };
      const built = await bundle(web, output, [entry], modules, words);
      scripts[entry][tag] = built[entry];
    }
    await Promise.all(entries.map(write));
  }
  return scripts;
}
