// Runs Python. It keeps no game: a JSON request comes in, and a JSON reply goes out.
import runtime from "#runtime";
import { address, startDownloads } from "./downloads.js";
import { refuseWasmGc } from "./no-wasm-gc.js";

/** @typedef {ReturnType<typeof startDownloads>} Downloads */

const FIRST_FLIP_MS = 300; // A tap may be waiting, and it comes before any housekeeping.

/** @type {(request: string) => string} */
let handle;

addEventListener("message", ({ data }) => {
  if (data.module) {
    const downloads = startDownloads(data.suspects, fail);
    start(data.module, downloads).catch(async (error) => {
      await downloads.checkScripts().then(downloads.checkLargeFiles);
      fail("crashed", error);
    });
    return;
  }
  try {
    postMessage({ type: "reply", reply: handle(data.request) });
  } catch (error) {
    fail("crashed", error);
  }
});

/** @type {(cause: Cause, error: unknown, file?: PythonFile) => Promise<never>} */
function fail(cause, error, file) {
  postMessage({ type: "failed", cause, file, detail: String(error).trim().split("\n").pop() });
  return new Promise(() => {}); // The page ends this worker.
}

/** @type {(module: string, downloads: Downloads) => Promise<void>} The module's `handle` answers. */
async function start(module, downloads) {
  const refusedGcModules = refuseWasmGc();
  feedPyodide(downloads);
  const [{ loadPyodide }, glue] = await Promise.all([
    downloads.script("loader"),
    downloads.script("glue"),
  ]);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", address("wasm")).href,
    stdLibURL: address("python"),
    lockFileContents: runtime.lock,
    createPyodideModule: glue.default,
  });
  handle = pyodide.pyimport(module).handle;
  postMessage({ type: "ready", refusedGcModules: refusedGcModules() });
  await new Promise((resolve) => setTimeout(resolve, FIRST_FLIP_MS));
  await downloads.checkLargeFiles();
  // Without Cache Storage, or room in it, there is no offline play.
  const kept = await downloads.keep().then(
    () => true,
    () => false,
  );
  postMessage({ type: "kept", kept });
}

/**
 * Pyodide has no hook for progress, and it hangs when the wasm has the wrong type or does not
 * compile. So it is given the downloads already under way, and its compile step is watched.
 * @param {Downloads} downloads
 */
function feedPyodide({ streams, checkLargeFiles }) {
  const { fetch } = globalThis;
  globalThis.fetch = async (url, options) => {
    const stream = streams[String(url)];
    delete streams[String(url)];
    const headers = { "Content-Type": "application/wasm" };
    return stream ? new Response(stream, { headers }) : fetch(url, options);
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiateStreaming(source, imports).catch(async (error) => {
      await checkLargeFiles();
      return fail(/policy|CSP/i.test(String(error)) ? "wasm-blocked" : "too-old", error);
    });
}
