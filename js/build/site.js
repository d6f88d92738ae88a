// Writes the whole site. `war.site.build` prepares the job and runs this.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { bundle, bundleAsText } from "./bundle.js";
import { COURTS } from "./courts.js";
import { emoji, FACES, REACTIONS } from "./emoji.js";
import { writeFirstScripts } from "./first-scripts.js";
import { checkedLanguages, writeLanguages } from "./languages.js";
import { filled } from "./messages.js";
import { createOutput, integrityOf, shortHash } from "./output.js";
import { notFoundPage, page } from "./pages.js";

const PAGES = {
  "index.html": {
    template: "index.html",
    script: "js/main.js",
    style: "css/main.css",
    needsPython: true,
  },
  "odds.html": {
    template: "js/odds/odds.html",
    script: "js/odds/main.js",
    style: "css/odds.css",
    needsPython: true,
  },
  "notices.html": {
    template: "js/build/notices.html",
    script: "js/notices.js",
    style: "css/article.css",
    needsPython: false,
  },
};

const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const languages = checkedLanguages(job.web, job.languages);
const output = createOutput(job.out);
/** @type {(path: string) => string} */
const source = (path) =>
  readFileSync(join(job.web, path), "utf8").replace(/<!-- build:include (\S+) -->/g, (_, part) =>
    source(part),
  );

const art = Object.fromEntries(
  readdirSync(job.art).map((name) => [name, output.copyHashed(join(job.art, name))]),
);

const runtime = copyRuntime();
const workers = await bundle(job.web, output, ["js/engine/worker.js"], { runtime });
const site = {
  worker: workers["js/engine/worker.js"],
  roomsUrl: job.roomsUrl,
  book: copyBook(),
  courts: Object.fromEntries(COURTS.map((card) => [card, art[`${card}.svg`]])),
  faces: writeEmoji(FACES),
};
const online = {
  styles: output.writeHashed("online.css", await bundleAsText(job.web, "css/online.css")),
  reactions: writeEmoji(REACTIONS),
};
/** @type {Record<string, unknown>} */
const data = { site, catalog: job.catalog, online };
for (const part of ["learn", "records", "sheet", "slaps"])
  data[`${part}Style`] = await bundleAsText(job.web, `css/${part}.css`);
/** @param {"script" | "style"} kind */
const entries = (kind) => Object.values(PAGES).map((each) => each[kind]);
const styles = await bundle(job.web, output, entries("style"), {});
const scripts = await writeLanguages(
  { web: job.web, output, art, data },
  languages,
  entries("script"),
);

const { inline, lateBoot } = await writeFirstScripts(job.web, output, languages, site.book);
/** @param {string[]} texts */
const allowed = (...texts) => texts.map((text) => `'${integrityOf(text)}'`).join(" ");
const headers = job.headers
  .replace("{script}", allowed(inline.boot, inline.waitForStyles, inline.notFound))
  .replace("{style}", allowed(inline.notFoundStyle));

// Launchers and link previews fetch the large pictures themselves, and only when online. The book
// is for those who have no offline copy yet.
const offline = Object.entries(output.integrity).filter(
  ([path]) => /^(assets|runtime)\//.test(path) && !path.endsWith(".png"),
);
const python = Object.values(runtime.files).map(({ path }) => path);
/** @param {string} build */
const serviceWorker = (build) =>
  bundleAsText(job.web, "js/browser/service-worker.js", {
    release: {
      build,
      pages: Object.keys(PAGES),
      files: Object.fromEntries(offline),
      python,
      tags: languages.map(({ tag }) => tag),
      scripts: Object.values(scripts),
    },
  });

/** @param {string} build */
const pages = (build) =>
  Object.entries(PAGES).map(([name, { template, script, style, needsPython }]) => {
    const tags = [
      `<script type="application/json" id="scripts">${JSON.stringify(scripts[script])}</script>`,
      // Above the style sheet, or it would wait for that.
      `<script>${inline.boot}</script>`,
      `<link rel="stylesheet" href="${styles[style]}">`,
      `<script type="module" src="${lateBoot}"></script>`,
      // With its worker at hand, Python is asked for a round trip sooner.
      ...(needsPython ? [`<link rel="modulepreload" href="${site.worker}">`] : []),
    ];
    // Last, so that boot.js has the page's messages to show if the style sheet never comes.
    const lastTag = `<script>${inline.waitForStyles}</script>`;
    const html = filled(languages[0], source(template));
    return [name, page(html, { build, art, siteUrl: job.siteUrl, tags, lastTag })];
  });

const build = shortHash(headers, await serviceWorker(""), ...pages("").flat());
for (const [name, html] of pages(build)) output.write(name, html);
output.write("sw.js", await serviceWorker(build));
output.write("slash.js", await bundleAsText(job.web, "js/browser/slash-worker.js"));
const lost = filled(languages[0], source("js/build/404.html"));
output.write("404.html", notFoundPage(lost, inline, job.siteUrl));
output.write("_headers", headers);

/** @param {Record<string, string>} wanted */
function writeEmoji(wanted) {
  const paths = emoji(wanted).map(([name, svg]) => [name, output.writeHashed(`${name}.svg`, svg)]);
  return Object.fromEntries(paths);
}

function copyBook() {
  const names = readdirSync(job.book).sort();
  const openings = names.map((name) => readFileSync(join(job.book, name)));
  const folder = `book/${shortHash(...openings)}`;
  for (const [index, name] of names.entries()) output.write(`${folder}/${name}`, openings[index]);
  return { folder, size: names.length };
}

/** Pyodide has a folder of its own, so that a new engine does not send it again. */
function copyRuntime() {
  // Some servers know no type for .mjs, and a browser refuses a module without one.
  const names = {
    loader: ["pyodide.mjs", "pyodide.js"],
    glue: ["pyodide.asm.mjs", "pyodide.asm.js"],
    wasm: ["pyodide.asm.wasm", "pyodide.asm.wasm"],
  };
  /** @param {string} name */
  const read = (name) => readFileSync(`node_modules/pyodide/${name}`);
  const folder = `runtime/${shortHash(...Object.values(names).map(([name]) => read(name)))}`;
  const paths = Object.entries(names).map(([role, [from, to]]) => [
    role,
    output.write(`${folder}/${to}`, read(from)),
  ]);
  paths.push(["python", output.copyHashed(job.python)]);
  return {
    lock: { info: JSON.parse(read("pyodide-lock.json").toString()).info, packages: {} },
    files: Object.fromEntries(
      paths.map(([role, path]) => [
        role,
        { path, size: statSync(join(job.out, path)).size, integrity: output.integrity[path] },
      ]),
    ),
  };
}
