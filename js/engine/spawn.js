// Starts Python's worker, which does nothing until it is told to. A page's inline script may start
// it before the client exists.
import site from "#site";

/**
 * @param {boolean} [afresh] Its script must not come from a cache.
 * @returns {StartedWorker | undefined} Nothing in a browser with no module workers.
 */
export function spawn(afresh) {
  if (typeof Worker !== "function") return undefined;
  const script = new URL(site.worker + (afresh ? `?again=${Date.now()}` : ""), document.baseURI);
  // A sandboxed iframe has no origin and may not start a worker from a URL, but may import one.
  const viaData = `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(script)}`)}`;
  let knowsModules = false;
  const worker = new Worker(origin === "null" ? viaData : script, {
    get type() {
      knowsModules = true;
      return /** @type {const} */ ("module");
    },
  });
  if (!knowsModules) return void worker.terminate();
  const broken = new Promise((resolve) => worker.addEventListener("error", resolve));
  return { worker, broken };
}

/** The one that the page's inline script started, if nobody has taken it yet. */
export function takeEarlyWorker() {
  const early = globalThis.earlyWorker;
  globalThis.earlyWorker = undefined;
  return early;
}
