// Fetches Python's four files for the worker, tells how far it has got, and checks what came.
import runtime from "#runtime";
import { filesCache, hasHash, keepFile } from "./kept-files.js";

const PROGRESS_MS = 80;

const siteRoot = new URL("..", import.meta.url).href;
/** @param {PythonFile} role */
export const address = (role) => siteRoot + runtime.files[role].path;

/**
 * @param {PythonFile[]} suspects They failed before, and a cache may hold the bad copy.
 * @param {(cause: Cause, error: unknown, file?: PythonFile) => Promise<never>} fail
 */
export function startDownloads(suspects, fail) {
  const totalBytes = Object.values(runtime.files).reduce((sum, { size }) => sum + size, 0);
  const again = `?again=${Date.now()}`;
  /** @type {Map<PythonFile, Uint8Array<ArrayBuffer>>} */
  const unkept = new Map();
  let bytesSoFar = 0;
  let nextReport = 0;

  /** @param {PythonFile} role */
  const source = (role) => address(role) + (suspects.includes(role) ? again : "");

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

  /** @type {(role: PythonFile, bytes: BufferSource) => Promise<void>} */
  async function check(role, bytes) {
    const { size, integrity } = runtime.files[role];
    // Plain http has no hashing, and no offline copy to spoil.
    if (bytes.byteLength !== size || (crypto.subtle && !(await hasHash(bytes, integrity))))
      await refuse(role);
  }

  /** @type {(role: PythonFile, error: unknown) => Promise<never>} A browser's own words add nothing. */
  const missing = (role, error) =>
    fail("download", error instanceof TypeError ? runtime.files[role].path : error, role);

  /** @param {PythonFile} role */
  async function refuse(role) {
    await forget(role).catch(() => {});
    await fail("wrong-file", runtime.files[role].path, role);
  }

  /** @param {PythonFile} role */
  async function script(role) {
    const module = await import(source(role)).catch(async (error) => {
      if (!(error instanceof SyntaxError)) return missing(role, error);
      await checkScript(role);
      return fail("too-old", error);
    });
    advance(runtime.files[role].size);
    return module;
  }

  /** @param {PythonFile} role An import shows no bytes, so this is for when something is wrong. */
  const checkScript = (role) =>
    fetch(source(role), { cache: "force-cache" })
      .then((response) => response.arrayBuffer())
      .then(
        (bytes) => check(role, bytes),
        (error) => missing(role, error),
      );

  /**
   * Reads a file once, and passes it on as it comes, so that compiling starts before it ends.
   * @param {PythonFile} role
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
      // The table's own files go first.
      const response = await fetch(source(role), { priority: "low" });
      if (!response.ok || !response.body) throw new Error(`${path}: HTTP ${response.status}`);
      const reader = response.body.getReader();
      const bytes = new Uint8Array(size);
      let arrived = 0;
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        if (arrived + next.value.length > size) return refuse(role);
        bytes.set(next.value, arrived);
        arrived += next.value.length;
        advance(next.value.length);
        onward?.enqueue(next.value);
      }
      if (arrived < size) {
        // Firefox and Safari may end a cut download without an error.
        const wasCut = arrived < Number(response.headers.get("Content-Length"));
        return wasCut ? fail("download", path, role) : refuse(role);
      }
      onward?.close();
      unkept.set(role, bytes);
    }

    return { stream, whole: read().catch((error) => missing(role, error)) };
  }

  const [wasm, python] = [download("wasm"), download("python")];

  return {
    streams: { [address("wasm")]: wasm.stream, [address("python")]: python.stream },
    script,
    checkScripts: () => Promise.all([checkScript("loader"), checkScript("glue")]),

    /** Settles only if both have come, and are right. */
    async checkLargeFiles() {
      await Promise.all([wasm.whole, python.whole]);
      await Promise.all([...unkept].map(([role, bytes]) => check(role, bytes)));
    },

    /** Leaves the files where the service worker looks, so that it need not fetch them again. */
    async keep() {
      const large = [...unkept];
      unkept.clear();
      const cache = await caches.open(filesCache(siteRoot));
      for (const [role, bytes] of large) {
        if (await cache.match(address(role), { ignoreVary: true })) continue;
        await cache.put(address(role), new Response(bytes));
      }
      for (const role of /** @type {const} */ (["loader", "glue"]))
        await keepFile(cache, address(role), runtime.files[role].integrity);
    },
  };
}

/** @param {PythonFile} role */
async function forget(role) {
  const cache = await caches.open(filesCache(siteRoot));
  await cache.delete(address(role), { ignoreVary: true });
}
