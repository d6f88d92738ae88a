// Holds the English catalogue against the code: each message is used, and each use has a message.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SLOT } from "./messages.js";

const IMPORT = /import \* as (\w+) from "#words\/(\w+)";/g;

/** @type {(source: string) => string[]} A use of `a.b` is a use of all that is beneath it. */
const usesIn = (source) => [
  ...[...source.matchAll(SLOT)].map(([, key]) => key),
  ...[...source.matchAll(IMPORT)].flatMap(([, name, group]) => {
    const uses = source.matchAll(new RegExp(`(?<![\\w/-]|\\w\\.)${name}((?:\\.\\w+)+)`, "g"));
    return [...uses].map(([, path]) => group + path);
  }),
];

/** @type {(outer: string, inner: string) => boolean} */
const holds = (outer, inner) => `${inner}.`.startsWith(`${outer}.`);

/** @type {(web: string, english: import("./catalogues.js").Language) => string[]} */
export function faultsOfUse(web, { messages }) {
  const paths = globSync("js/**/*.{js,html}", { cwd: web, exclude: ["js/node_modules"] });
  const uses = paths.flatMap((path) =>
    usesIn(readFileSync(join(web, path), "utf8")).map((key) => ({ path, key })),
  );
  const keys = [...messages.keys()];
  // Code may go on past a message, as in `title.length`.
  const meets = (/** @type {string} */ key, /** @type {string} */ use) =>
    holds(use, key) || holds(key, use);
  return [
    ...uses
      .filter((use) => !keys.some((key) => meets(key, use.key)))
      .map(({ path, key }) => `en.json: ${key} is missing, and ${path} uses it`),
    ...keys
      .filter((key) => !uses.some((use) => meets(key, use.key)))
      .map((key) => `en.json: ${key} is unused`),
  ];
}
