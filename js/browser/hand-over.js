// What a page leaves for itself across the reload that changes its language. Where nothing can be
// stored, that is the only way to keep the game.

/** @typedef {{language?: string, unstored?: [string, string][], name?: string}} HandOver */

// A sandboxed frame loses its history's state, and keeps its name. Elsewhere a name will not do,
// since another site could set it, and so write over a save.
const PREFIX = "war:";
const isSandboxed = () => globalThis.origin === "null";

/** @returns {HandOver | undefined} */
export function handedOver() {
  if (!isSandboxed()) return globalThis.history?.state;
  return window.name.startsWith(`${PREFIX}{`) ? JSON.parse(window.name.slice(PREFIX.length)) : {};
}

/** @param {HandOver} things */
export function handOver(things) {
  if (isSandboxed()) window.name = PREFIX + JSON.stringify({ name: window.name, ...things });
  else history.replaceState(things, "");
}

export function clearHandOver() {
  const { language, name = "" } = handedOver() ?? {};
  if (language && isSandboxed()) window.name = name;
  else if (language) history.replaceState(null, "");
}
