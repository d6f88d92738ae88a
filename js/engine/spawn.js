// Starts Python's worker. A page's inline script may do so before the client exists, so whatever
// the worker says is held until somebody listens.
import site from "#site";

/**
 * The page names the Python module that answers it.
 * @param {{suspects?: PythonFile[], afresh?: boolean}} retry What must not come from a cache again.
 * @returns {StartedWorker | undefined} Nothing in a browser with no module workers.
 */
export function spawn({ suspects = [], afresh = false } = {}) {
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
  /** @type {StartedWorker["held"]} */
  const held = [];
  worker.onmessage = worker.onerror = (/** @type {MessageEvent | ErrorEvent} */ event) =>
    held.push(event);
  worker.postMessage({ module: document.documentElement.dataset.python, suspects });
  return { worker, held };
}

/** The one that the page's inline script started, if nobody has taken it yet. */
export function takeEarlyWorker() {
  const early = globalThis.earlyWorker;
  globalThis.earlyWorker = undefined;
  return early;
}
