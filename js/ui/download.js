// Hands a file to the browser's downloads.
import { html } from "./dom.js";

let latest = "";

/** @type {(name: string, parts: BlobPart[]) => void} */
export function downloadCsv(name, parts) {
  // The one before is let go, but not at once: a browser may still be asking where to save it.
  if (latest) setTimeout(URL.revokeObjectURL, 60_000, latest);
  latest = URL.createObjectURL(new Blob(parts, { type: "text/csv" }));
  html("a", { href: latest, download: name }).click();
}
