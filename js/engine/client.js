// The page's side of the Python worker.
import site from "#site";

const STALLED_MS = 60_000;

/**
 * Calls wait until Python is ready, and outlive a failure: `start` again takes them up. Only a
 * call that crashes Python is refused, since it might well do so again.
 * @param {string} module
 * @param {(status: EngineStatus) => void} onStatus
 */
export function createEngine(module, onStatus) {
  /** @type {EngineStatus} */
  let status = { state: "asleep", progress: 0 };
  /** @type {{request: string, resolve: (reply: any) => void}[]} */
  const calls = [];
  /** @type {Worker | undefined} */
  let worker;
  let watchdog = 0;
  /** @type {PythonFile[]} Those that have failed, and must not come from a cache again. */
  const suspects = [];

  /** @param {EngineStatus} next */
  function report(next) {
    status = next;
    clearTimeout(watchdog);
    if (next.state === "loading") watchdog = setTimeout(() => fail("stalled"), STALLED_MS);
    onStatus(status);
  }

  function start() {
    if (worker) return;
    if (typeof WebAssembly !== "object") return fail("no-wasm");
    worker = spawn(status.cause === "download" || status.cause === "stalled");
    if (!worker) return fail("too-old");
    worker.onmessage = receive;
    worker.onerror = (event) => fail(status.progress ? "crashed" : "download", event.message);
    worker.postMessage({ module, suspects });
    report({ state: "loading", progress: 0 });
  }

  function stop() {
    worker?.terminate();
    worker = undefined;
  }

  /** @type {(cause: Cause, detail?: string) => void} */
  function fail(cause, detail) {
    stop();
    if (status.state === "ready" && cause === "crashed")
      calls.shift()?.resolve({ error: { code: "crashed", message: detail } });
    report({ state: "failed", progress: 0, cause, detail });
  }

  /** @param {MessageEvent} message */
  function receive({ data, target }) {
    if (target !== worker) return;
    if (data.type === "reply") calls.shift()?.resolve(JSON.parse(data.reply));
    else if (data.type === "failed") {
      suspects.push(data.file);
      fail(data.cause, data.detail);
    } else if (data.type === "kept") report({ ...status, kept: data.kept });
    else if (data.type === "ready") {
      for (const { request } of calls) worker?.postMessage({ request });
      report({ state: "ready", progress: 1 });
    } else if (status.state === "loading") report({ state: "loading", progress: data.progress });
  }

  // Safari cuts the downloads of a page that is left. The worker may say so only after Back.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted || (status.state !== "loading" && status.cause !== "download")) return;
    stop();
    start();
  });

  return {
    isReady: () => status.state === "ready",
    start,

    /** @type {(request: object) => Promise<any>} */
    call(message) {
      const request = JSON.stringify(message);
      if (status.state === "ready") worker?.postMessage({ request });
      return new Promise((resolve) => calls.push({ request, resolve }));
    },
  };
}

/** @param {boolean} afresh Gives nothing in a browser with no module workers. */
function spawn(afresh) {
  if (typeof Worker !== "function") return undefined;
  const script = new URL(site.worker + (afresh ? `?again=${Date.now()}` : ""), document.baseURI)
    .href;
  // A sandboxed iframe has no origin and may not start a worker from a URL, but may import one.
  const viaData = `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(script)}`)}`;
  let knowsModules = false;
  const worker = new Worker(origin === "null" ? viaData : script, {
    get type() {
      knowsModules = true;
      return /** @type {const} */ ("module");
    },
  });
  if (knowsModules) return worker;
  worker.terminate();
  return undefined;
}
