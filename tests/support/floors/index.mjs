// Finds what a site uses that its oldest browsers lack.
import { globSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { lacking } from "./data.mjs";
import { markupUses } from "./markup.mjs";
import { require } from "./packages.mjs";
import { scriptUses } from "./scripts.mjs";
import { styleUses } from "./styles.mjs";

const { buildSync, transformSync } = require("esbuild");

const WORKER = "js/engine/worker.js";

const list = (cwd, pattern, ...exclude) =>
  globSync(pattern, { cwd, exclude }).map((path) => path.replaceAll("\\", "/"));

/** The files that these scripts bring in, and the patterns in them that esbuild cannot lower. */
function follow(web, entryPoints, target) {
  const { metafile, warnings } = buildSync({
    absWorkingDir: web,
    entryPoints,
    target,
    bundle: true,
    format: "esm",
    packages: "external",
    external: ["#*"],
    loader: { ".html": "text" },
    outdir: "unwritten",
    write: false,
    metafile: true,
    logLevel: "silent",
    logOverride: { "unsupported-regexp": "warning" },
  });
  const patterns = warnings
    .filter(({ id }) => id === "unsupported-regexp")
    .map(({ location, text }) => ({ feature: "RegExp", place: location.file, detail: text }));
  return { files: Object.keys(metafile.inputs), patterns };
}

function tooNew({ feature, prefixes, place, code }, floor) {
  const browsers = lacking(feature, floor, prefixes);
  return browsers.length ? [{ feature, place, detail: `${code}: not in ${browsers}` }] : [];
}

function inSource(web, floors) {
  const scripts = list(web, "js/**/*.js", "js/node_modules", "js/build");
  const worker = follow(web, [WORKER], floors.worker);
  const others = scripts.filter((path) => !worker.files.includes(path));
  const page = follow(web, others, floors.page);
  const whole = (paths) => paths.map((path) => join(web, path));
  const uses = scriptUses(whole(scripts), whole(list(web, "js/**/*.d.ts", "js/node_modules")));
  const found = uses.flatMap((use) => {
    const place = relative(web, use.file).replaceAll("\\", "/");
    return tooNew({ ...use, place }, page.files.includes(place) ? floors.page : floors.worker);
  });
  return [...found, ...page.patterns, ...worker.patterns];
}

function inBuild(web, site, floor) {
  const read = (path) => readFileSync(join(site, path), "utf8");
  const uses = [
    ...list(site, "**/*.css").flatMap((path) => styleUses(read(path), floor)),
    ...list(site, "**/*.html").flatMap((path) => markupUses(read(path))),
    // Most of the markup comes inside the scripts.
    ...list(web, "js/**/*.html", "js/node_modules").flatMap((path) =>
      markupUses(readFileSync(join(web, path), "utf8")),
    ),
  ];
  // A script can be built with no targets, as the service worker is.
  const lowered = (path, target) => transformSync(read(path), { target }).code;
  const syntax = list(site, "**/*.js", "runtime")
    .filter((path) => lowered(path, floor) !== lowered(path, "esnext"))
    .map((place) => ({ feature: "syntax", place, detail: "Build it with the page's targets." }));
  return [...uses.flatMap((use) => tooNew(use, floor)), ...syntax];
}

/** @param {{web: string, site: string, floors: {page: string[], worker: string[]}}} job */
export const findTooNew = ({ web, site, floors }) => [
  ...inSource(web, floors),
  ...inBuild(web, site, floors.page),
];
