// A second service worker, for the one address outside the first one's scope: the site's folder
// without its last slash. Offline, there is no server to redirect it.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (url.origin + url.pathname !== worker.registration.scope) return;
  url.pathname += "/";
  event.respondWith(Response.redirect(url));
});

export {};
