// Keeps one whole build for offline play. A new build is downloaded beside it, and takes over
// only when no other page is running the old one.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const { build, pages, files } = RELEASE;
const { scope } = worker.registration;

// Hashed files never change, so builds share them. The scope keeps two copies of the site apart.
const FILES = `war-files ${scope}`;
const PAGES = `war-pages ${scope} ${build}`;
const MANIFEST = "manifest.webmanifest";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event)));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(scope)) return;
  const path = (url.origin + url.pathname).slice(scope.length);
  const page = [...pages, MANIFEST].find((name) =>
    [name, name.replace(".html", "")].includes(path || "index"),
  );
  if (page) event.respondWith(fromCache(PAGES, page, event.request));
  else if (Object.hasOwn(files, path)) event.respondWith(fromCache(FILES, path, event.request));
});

/** @type {(cacheName: string, path: string, request: Request) => Promise<Response>} */
async function fromCache(cacheName, path, request) {
  return (await caches.match(scope + path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** Fails, and so leaves the old build working, unless every file arrives whole. */
async function install() {
  const [fileCache, pageCache] = await Promise.all([caches.open(FILES), caches.open(PAGES)]);
  await Promise.all([
    ...Object.entries(files).map(([path, integrity]) => keepFile(fileCache, path, integrity)),
    ...pages.map((name) => keepPage(pageCache, name)),
    pageCache.add(new Request(scope + MANIFEST, { cache: "no-cache" })),
  ]);
}

/** @type {(cache: Cache, path: string, integrity: string) => Promise<void>} */
async function keepFile(cache, path, integrity) {
  const url = scope + path;
  if (await cache.match(url, { ignoreVary: true })) return;
  const response = await fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  await cache.put(url, response);
}

/** @type {(cache: Cache, name: string) => Promise<void>} */
async function keepPage(cache, name) {
  const response = await fetch(scope + name.replace("index.html", ""), { cache: "no-cache" });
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
