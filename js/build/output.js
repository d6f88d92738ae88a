// The site's folder as it is being written.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";

/** @param {(string | Uint8Array)[]} parts */
export function shortHash(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/** @param {string | Uint8Array} content */
export const integrityOf = (content) =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {string} folder */
export function createOutput(folder) {
  /** @type {Record<string, string>} Each file's path, and its hash for `fetch` to check. */
  const integrity = {};

  /** @type {(path: string, content: string | Uint8Array) => string} */
  function write(path, content) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
    integrity[path] = integrityOf(content);
    return path;
  }

  /** @type {(file: string, content: string | Uint8Array) => string} */
  function writeHashed(file, content) {
    const { name, ext } = parse(file);
    return write(`assets/${name}-${shortHash(content)}${ext}`, content);
  }

  /** @param {string} file */
  const copyHashed = (file) => writeHashed(file, readFileSync(file));

  return { folder, integrity, write, writeHashed, copyHashed };
}

/** @typedef {ReturnType<typeof createOutput>} Output */
