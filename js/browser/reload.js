// Ways on from a file that did not come. A plain reload would trust a bad copy in the browser's
// cache, or an offline copy of a build whose other files the site no longer has.

const PATIENCE_MS = 10_000;

/** @type {(url: string) => Promise<string>} Empty if it cannot be had. */
const fetchAfresh = (url) =>
  fetch(url, { cache: "reload", signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");

/** The service worker's script names its build, and is never answered from the offline copy. */
async function isReplaced() {
  const build = document.querySelector('meta[name="build"]')?.getAttribute("content") ?? "";
  const script = await fetchAfresh("sw.js");
  return script.includes("war-files") && !script.includes(build);
}

async function reloadFromSite() {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.scope === new URL(".", location.href).href) await registration.unregister();
  } catch {
    // Plain http and sandboxes have no service worker.
  }
  location.reload();
}

/** For when a file of Python's is missing: only a newer build needs a reload. */
export const reloadIfReplaced = async () => (await isReplaced()) && reloadFromSite();

/**
 * @param {boolean} [forced] Firefox keeps a bad style sheet in memory until a forced reload.
 * @returns {Promise<boolean>} False if the site is out of reach: the browser's error is no help.
 */
export async function reloadAfresh(forced) {
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  const [replaced, page] = await Promise.all([
    isReplaced(),
    fetchAfresh(location.href),
    ...files.filter((url) => /\.(js|css)$/.test(url)).map(fetchAfresh),
  ]);
  if (replaced) await reloadFromSite();
  // @ts-expect-error Only Firefox takes the argument.
  else if (page) location.reload(forced);
  return replaced || Boolean(page);
}
