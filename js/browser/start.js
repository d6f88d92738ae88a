// The page's side of boot.js, which explains itself unless it is told that the page has started.
import { keepFields } from "./kept-fields.js";

/** @param {() => void} start Not called in a browser that is too old, or without the styles. */
export function startPage(start) {
  const root = document.documentElement;
  // The build ends each style sheet with this.
  const styled = getComputedStyle(root).getPropertyValue("--whole");
  if (root.dataset.engine === "failed" || !styled) return;
  keepFields();
  start();
  root.dataset.started = "";
}
