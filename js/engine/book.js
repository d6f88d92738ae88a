// Draws one of the openings that the engine played at build time.
import site from "#site";

/** @returns {Promise<Opening | undefined>} Nothing if it does not come: then Python deals. */
export function drawOpening() {
  const early = globalThis.earlyOpening;
  globalThis.earlyOpening = undefined;
  if (early) return early;
  const [dice] = crypto.getRandomValues(new Uint32Array(1));
  const path = `${site.book.folder}/${dice % site.book.size}.json`;
  return fetch(path)
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
}
