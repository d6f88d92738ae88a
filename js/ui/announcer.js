import { find, html } from "./dom.js";

const KEPT = 4;

export const forgetAnnouncements = () => find("#announcer").replaceChildren();

/**
 * Each message is a new node, so that the same words twice are spoken twice.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  const log = find("#announcer");
  log.append(html("p", {}, text));
  if (log.children.length > KEPT) log.firstElementChild?.remove();
}
