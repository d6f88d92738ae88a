// Which language a page is in. boot.js runs this before any other file has come.

import { handedOver } from "./hand-over.js";
import { browserLanguage, firstAmong } from "./language-tags.js";
import { storedLanguage } from "./storage.js";

// A chat app may have encoded the address again.
const IN_ADDRESS = /(?:[?&#;]|%(?:25)?(?:3F|26|23))lang(?:=|%(?:25)?3D)(?:\+|%20)*([a-z\d]+)/i;

/** @param {string[]} tags */
export function wantedLanguage(tags) {
  const slot = new URLSearchParams(location.search).get("slot") ?? "";
  const asked = IN_ADDRESS.exec(location.search + location.hash)?.[1];
  // The first was chosen a moment ago, perhaps where nothing can be stored.
  const wishes = [handedOver()?.language, asked, storedLanguage(slot)];
  return firstAmong(tags, wishes) ?? browserLanguage(tags);
}

/** @returns {Record<string, string>} This page's script in each language. */
export const pageScripts = () => JSON.parse(document.getElementById("scripts")?.textContent ?? "");
