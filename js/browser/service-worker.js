// Keeps one build for offline play, in the languages that have been played. A new build is
// downloaded beside it, and takes over only when no other page is running the old one.
import release from "#release";
import { filesCache, keepFile } from "../engine/kept-files.js";
import { browserLanguage } from "./language-tags.js";
import { withPathMended } from "./pasted.js";

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const { build, pages, files, python, tags, scripts } = release;
const { scope } = worker.registration;

const FILES = filesCache(scope);
const PAGES = `war-pages ${scope} ${build}`;
const MANIFEST = "manifest.webmanifest";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data?.keep ? keepLanguage(event) : takeOverIfAlone(event)),
);
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(scope)) return;
  const [path, page] = [pathOf(url), pageAt(url)];
  const mended = event.request.mode === "navigate" && withPathMended(url.href);
  if (page) event.respondWith(fromCache(PAGES, page, event.request));
  else if (Object.hasOwn(files, path)) event.respondWith(fileOrStandIn(path, event.request));
  else if (path.startsWith("book/")) event.respondWith(fetch(event.request).catch(noOpening));
  else if (mended && pageAt(mended)) event.respondWith(Response.redirect(mended));
});

/** The book is not kept. Offline, Python is at hand and deals. */
const noOpening = () => new Response("null");

/** @param {URL} url */
const pathOf = (url) => (url.origin + url.pathname).slice(scope.length);

/** @param {URL} url */
const pageAt = (url) =>
  [...pages, MANIFEST].find((name) =>
    [name, name.replace(".html", "")].includes(pathOf(url) || "index"),
  );

/** @type {(cacheName: string, path: string, request: Request) => Promise<Response>} */
async function fromCache(cacheName, path, request) {
  return (await caches.match(scope + path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** @param {string} path Nothing for a file that every language shares. */
const languageOf = (path) => tags.find((tag) => tag === path.split(".").at(-2));

/** @type {(path: string, request: Request) => Promise<Response>} */
async function fileOrStandIn(path, request) {
  const file = fromCache(FILES, path, request);
  const page = scripts.find((each) => Object.values(each).includes(path));
  const came = () =>
    file.then(
      ({ ok }) => ok,
      () => false,
    );
  if (!page || request.destination !== "script" || (await came())) return file;
  // A language that cannot be had must not keep anyone from their game.
  for (const other of [page[browserLanguage(tags)], ...Object.values(page)]) {
    if (await caches.match(scope + other, { cacheName: FILES, ignoreVary: true }))
      return new Response(`import "${scope}${other}"`, {
        headers: { "Content-Type": "text/javascript" },
      });
  }
  return file;
}

/** @param {ExtendableMessageEvent} event A page names its language, and is told once that is kept. */
async function keepLanguage({ data, ports }) {
  const cache = await caches.open(FILES);
  const wanted = Object.keys(files).filter((path) => languageOf(path) === data.keep);
  await Promise.all(wanted.map((path) => keepFile(cache, scope + path, files[path])));
  ports[0].postMessage("kept");
}

/** Fails, and so leaves the old build working, unless every file arrives whole. */
async function install() {
  const [fileCache, pageCache] = await Promise.all([caches.open(FILES), caches.open(PAGES)]);
  const kept = (await fileCache.keys()).map(({ url }) => url.slice(scope.length));
  // Someone who has only played online has no Python, and is not sent it.
  const hasPython = kept.some((path) => path.startsWith("runtime/"));
  const languages = [undefined, ...kept.map(languageOf)];
  // A copy from before there were languages will open in the browser's.
  if (worker.registration.active && !languages.some(Boolean)) languages.push(browserLanguage(tags));
  const wanted = Object.keys(files).filter(
    (path) => (hasPython || !python.includes(path)) && languages.includes(languageOf(path)),
  );
  await Promise.all([
    ...wanted.map((path) => keepFile(fileCache, scope + path, files[path])),
    ...pages.map((name) => keepPage(pageCache, name)),
    pageCache.add(new Request(scope + MANIFEST, { cache: "no-cache" })),
  ]);
}

/** @type {(cache: Cache, name: string) => Promise<void>} */
async function keepPage(cache, name) {
  const response = await fetch(scope + name, { cache: "no-cache" });
  const html = await response.text();
  // Hosts may add to a page, so it has no integrity hash. It must still be of this build.
  if (!response.ok || !html.includes(build)) throw new Error(`${name} is from another build`);
  // A new response, because a browser refuses a redirected one for a navigation.
  await cache.put(scope + name, new Response(html, { headers: response.headers }));
}

async function activate() {
  await worker.clients.claim();
  // A still newer build may be filling the caches, and it will tidy up in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(`war-pages ${scope} `) && name !== PAGES) await caches.delete(name);
  }
  const cache = await caches.open(FILES);
  for (const request of await cache.keys()) {
    if (!Object.hasOwn(files, request.url.slice(scope.length))) await cache.delete(request);
  }
}

/** @param {ExtendableMessageEvent} event */
async function takeOverIfAlone(event) {
  if (event.data !== "take-over") return;
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(scope)).length > 1) {
    event.source?.postMessage("others-open");
  } else await worker.skipWaiting();
}
