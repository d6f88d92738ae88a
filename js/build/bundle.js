// Bundles, splits and hashes the scripts and styles.
import { readFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { markupOf, moduleOf } from "./messages.js";

/** @typedef {Record<"language" | "english", import("./catalogues.js").Language>} Words */

// Older than Pyodide's floor, because an online game does not need Pyodide.
export const BROWSERS = ["chrome105", "firefox110", "safari16"];

/**
 * @param {string} web The folder that holds js/ and css/.
 * @param {import("./output.js").Output} output
 * @param {string[]} entries
 * @param {Record<string, unknown>} data What `import x from "#name"` gives.
 * @param {Words} [words] For a page's script, which is then split and named for its language.
 * @returns {Promise<Record<string, string>>} Each entry's file.
 */
export async function bundle(web, output, entries, data, words) {
  const { outputFiles, metafile } = await build({
    ...usualOptions(web, data),
    entryPoints: entries,
    outdir: join(output.folder, "assets"),
    entryNames: "[name]-[hash]",
    loader: { ".woff2": "file" },
    format: "esm",
    // A page looks for this, to tell a whole style sheet from part of one.
    footer: { css: ":root{--whole:1}" },
    ...(words && { splitting: true, outExtension: { ".js": `.${words.language.tag}.js` } }),
    plugins: [
      dataModules(data),
      ...(words ? [oneFirstFile(resolve(web, entries[0])), wordModules(web, words)] : []),
    ],
    metafile: true,
    write: false,
  });
  /** @param {string} path */
  const inSite = (path) => relative(output.folder, resolve(web, path)).replaceAll("\\", "/");
  const built = Object.entries(metafile.outputs).flatMap(([path, { entryPoint = "", imports }]) => {
    const shared = imports.filter(({ kind }) => kind === "import-statement");
    return entries.includes(entryPoint) ? { entryPoint, path, shared: shared[0]?.path } : [];
  });
  // `oneFirstFile` leaves a page's script as one line that imports the rest, so that takes its place.
  const [{ path: stub, shared }] = built;
  const [from, to] = [shared ?? stub, stub].map((path) => basename(path));
  for (const { path, contents, text } of outputFiles) {
    if (!shared) output.write(inSite(path), contents);
    else if (basename(path) !== to)
      output.write(inSite(path).replace(from, to), text.replaceAll(from, to));
  }
  return Object.fromEntries(built.map(({ entryPoint, path }) => [entryPoint, inSite(path)]));
}

/**
 * A classic script or a style sheet, as text.
 * @type {(web: string, entry: string, data?: Record<string, unknown>, target?: string[]) => Promise<string>}
 */
export async function bundleAsText(web, entry, data = {}, target = BROWSERS) {
  const options = { ...usualOptions(web, data), entryPoints: [entry], target };
  const { outputFiles } = await build({ ...options, format: "iife", write: false });
  return outputFiles[0].text.trim();
}

/** @type {(web: string, data: Record<string, unknown>) => import("esbuild").BuildOptions} */
const usualOptions = (web, data) => ({
  absWorkingDir: web,
  nodePaths: [resolve("node_modules")],
  tsconfigRaw: {},
  target: BROWSERS,
  bundle: true,
  minify: true,
  charset: "utf8",
  plugins: [dataModules(data)],
});

/**
 * esbuild makes a file for each set of scripts that share code, and many small files compress badly.
 * If whatever is fetched later imports the page's script, all that the page needs is in one set.
 * @type {(entry: string) => import("esbuild").Plugin}
 */
const oneFirstFile = (entry) => ({
  name: "one first file",
  setup(plugin) {
    /** @type {Set<string>} */
    const later = new Set();
    plugin.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") later.add(resolve(resolveDir, path));
      return undefined;
    });
    plugin.onLoad({ filter: /\.js$/ }, ({ path }) =>
      later.has(path)
        ? { contents: `import ${JSON.stringify(entry)};${readFileSync(path, "utf8")}` }
        : undefined,
    );
  },
});

/** @type {(data: Record<string, unknown>) => import("esbuild").Plugin} */
const dataModules = (data) => ({
  name: "data",
  setup(plugin) {
    plugin.onResolve({ filter: /^#\w+$/ }, ({ path }) => ({ path, namespace: "data" }));
    plugin.onLoad({ filter: /./, namespace: "data" }, ({ path }) => ({
      contents: `export default ${JSON.stringify(data[path.slice(1)])}`,
    }));
  },
});

/** @type {(web: string, words: Words) => import("esbuild").Plugin} */
const wordModules = (web, { language, english }) => ({
  name: "words",
  setup(plugin) {
    plugin.onResolve({ filter: /^#words\// }, ({ path }) => ({ path, namespace: "words" }));
    plugin.onLoad({ filter: /./, namespace: "words" }, ({ path }) => ({
      contents: moduleOf(language, english, path.split("/")[1]),
      resolveDir: join(web, "js/ui"),
    }));
    plugin.onLoad({ filter: /\.html$/ }, ({ path }) => ({
      contents: markupOf(language, readFileSync(path, "utf8")),
      loader: "text",
    }));
  },
});
