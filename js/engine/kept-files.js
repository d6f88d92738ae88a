// The offline copy of the hashed files, which Python's worker and the service worker both fill.
// Nothing goes into it, or stays there, unless its hash is right.

/** @param {string} site Builds share it. The address keeps two copies of the site apart. */
export const filesCache = (site) => `war-files ${site}`;

/** @type {(bytes: BufferSource, integrity: string) => Promise<boolean>} */
export async function hasHash(bytes, integrity) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return integrity === `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/** @type {(cache: Cache, url: string, integrity: string) => Promise<void>} */
export async function keepFile(cache, url, integrity) {
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept && (await hasHash(await kept.arrayBuffer(), integrity))) return;
  const response = await fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  await cache.put(url, response);
}
