// Runs Python. It keeps no game: a JSON request comes in, and a JSON reply goes out.
import runtime from "#runtime";
import { refuseWasmGc } from "./no-wasm-gc.js";

/** @typedef {keyof typeof runtime.files} Role */

const DOWNLOADED = /** @type {const} */ (["wasm", "python"]);
const PROGRESS_MS = 80;
const FIRST_FLIP_MS = 300; // A tap may be waiting, and it comes before any housekeeping.

const siteRoot = new URL("..", import.meta.url);
/** @param {Role} role */
const address = (role) => new URL(runtime.files[role].path, siteRoot).href;

/** @type {(request: string) => string} */
let handle;

addEventListener("message", ({ data }) => {
  if (data.module) {
    start(data.module).catch((error) => fail("crashed", error));
    return;
  }
  try {
    postMessage({ type: "reply", reply: handle(data.request) });
  } catch (error) {
    fail("crashed", error);
  }
});

/** @type {(cause: Cause, error: unknown) => Promise<never>} */
function fail(cause, error) {
  postMessage({ type: "failed", cause, detail: String(error).trim().split("\n").pop() });
  return new Promise(() => {}); // The page ends this worker.
}

/** @param {string} module The Python module whose `handle` answers requests. */
async function start(module) {
  const refusedGcModules = refuseWasmGc();
  const downloads = { wasm: download("wasm"), python: download("python") };
  feedPyodide(downloads);
  const [{ loadPyodide }, glue] = await Promise.all([script("loader"), script("glue")]);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", address("wasm")).href,
    stdLibURL: address("python"),
    lockFileContents: runtime.lock,
    createPyodideModule: glue.default,
  });
  handle = pyodide.pyimport(module).handle;
  postMessage({ type: "ready", refusedGcModules: refusedGcModules() });
  await new Promise((resolve) => setTimeout(resolve, FIRST_FLIP_MS));
  await keep(downloads).catch(() => {}); // Without Cache Storage there is no offline play to keep.
  postMessage({ type: "kept" });
}

const totalBytes = Object.values(runtime.files).reduce((sum, { size }) => sum + size, 0);
let bytesSoFar = 0;
let nextReport = 0;

/** @param {number} bytes Counted after decompression, like the sizes that the build noted. */
function advance(bytes) {
  bytesSoFar += bytes;
  if (bytesSoFar >= totalBytes) reportProgress();
  else nextReport ||= setTimeout(reportProgress, PROGRESS_MS);
}

function reportProgress() {
  clearTimeout(nextReport);
  nextReport = 0;
  postMessage({ type: "progress", progress: Math.min(1, bytesSoFar / totalBytes) });
}

/** @param {Role} role */
async function script(role) {
  const module = await import(address(role)).catch((error) =>
    fail(error instanceof SyntaxError ? "too-old" : "download", error),
  );
  advance(runtime.files[role].size);
  return module;
}

/**
 * Reads a file once, passing it on as it comes. A clone for each reader would copy ten megabytes.
 * @param {Role} role
 */
function download(role) {
  const { path, size } = runtime.files[role];
  /** @type {ReadableStreamDefaultController | undefined} */
  let onward;
  const stream = new ReadableStream({
    start(controller) {
      onward = controller;
    },
    cancel() {
      onward = undefined;
    },
  });

  async function read() {
    const response = await fetch(address(role));
    if (!response.ok || !response.body) throw new Error(`${path}: HTTP ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      onward?.enqueue(next.value);
      advance(next.value.length);
    }
    const arrived = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    if (arrived !== size) return fail("wrong-file", path);
    onward?.close();
    return chunks;
  }

  return { stream, whole: read().catch((error) => fail("download", error)) };
}

/** @typedef {Record<"wasm" | "python", ReturnType<typeof download>>} Downloads */

/**
 * Pyodide has no hook for progress, and it hangs when the wasm has the wrong type or does not
 * compile. So it is given the downloads already under way, and its compile step is watched.
 * @param {Downloads} downloads
 */
function feedPyodide(downloads) {
  const { fetch } = globalThis;
  globalThis.fetch = async (url, options) => {
    const role = DOWNLOADED.find((each) => address(each) === String(url));
    const headers = { "Content-Type": "application/wasm" };
    return role ? new Response(downloads[role].stream, { headers }) : fetch(url, options);
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiateStreaming(source, imports).catch(async (error) => {
      await downloads.wasm.whole;
      return fail(/policy|CSP/i.test(String(error)) ? "wasm-blocked" : "too-old", error);
    });
}

/**
 * Leaves the large files where the service worker looks, so that it need not fetch them again.
 * @param {Downloads} downloads
 */
async function keep(downloads) {
  const cache = await caches.open(`war-files ${siteRoot}`);
  for (const role of DOWNLOADED) {
    const chunks = (await downloads[role].whole).splice(0);
    if (await cache.match(address(role), { ignoreVary: true })) continue;
    await cache.put(address(role), new Response(new Blob(chunks)));
  }
}
