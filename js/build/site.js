// Writes the whole site. `war.site.build` prepares the job and runs this.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { bundle } from "./bundle.js";
import { COURTS } from "./courts.js";
import { createOutput, shortHash } from "./output.js";
import { manifest, page } from "./pages.js";

const PAGES = {
  "index.html": { template: "index.html", script: "js/main.js", style: "css/main.css" },
  "odds.html": { template: "js/odds/odds.html", script: "js/odds/main.js", style: "css/odds.css" },
  "notices.html": { template: "js/build/notices.html", script: "", style: "css/article.css" },
};

const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const output = createOutput(job.out);
/** @param {string} path */
const source = (path) => readFileSync(join(job.web, path), "utf8");

const art = Object.fromEntries(
  readdirSync(job.art).map((name) => [name, output.copyHashed(join(job.art, name))]),
);

const runtime = copyRuntime();
const workers = await bundle(job.web, output, ["js/engine/worker.js"], { runtime });
const site = {
  worker: workers["js/engine/worker.js"].path,
  roomsUrl: job.roomsUrl,
  courts: Object.fromEntries(COURTS.map((card) => [card, art[`${card}.svg`]])),
};
const entries = Object.values(PAGES).flatMap(({ script, style }) => [script, style]);
const data = { site, catalog: job.catalog };
const built = await bundle(job.web, output, entries.filter(Boolean), data, { splitting: true });
const check = (await transform(source("js/browser/check.js"), { minify: true, target: "es2015" }))
  .code;
const checkPath = output.write(`assets/check-${shortHash(check)}.js`, check);

// Launchers and link previews fetch the large pictures themselves, and only when online.
const offline = Object.entries(output.integrity).filter(([path]) => !path.endsWith(".png"));
const templates = Object.values(PAGES).map(({ template }) => source(template));
const serviceWorker = source("js/browser/service-worker.js");
const build = shortHash(JSON.stringify(offline), job.headers, serviceWorker, ...templates);

for (const [name, { template, script, style }] of Object.entries(PAGES)) {
  const tags = [`<link rel="stylesheet" href="${built[style].path}">`];
  if (script) {
    tags.push(
      `<script defer src="${checkPath}"></script>`,
      `<script type="module" src="${built[script].path}"></script>`,
      ...built[script].needs.map((chunk) => `<link rel="modulepreload" href="${chunk}">`),
    );
  }
  output.write(name, page(source(template), { build, art, siteUrl: job.siteUrl, tags }));
}
output.write("manifest.webmanifest", manifest(art));
output.write("_headers", job.headers);

const release = { build, pages: Object.keys(PAGES), files: Object.fromEntries(offline) };
const define = { RELEASE: JSON.stringify(release) };
output.write(
  "sw.js",
  (await transform(serviceWorker, { minify: true, format: "iife", define })).code,
);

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
      paths.map(([role, path]) => [role, { path, size: statSync(join(job.out, path)).size }]),
    ),
  };
}
