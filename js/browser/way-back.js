// The Odds and notices pages lead back to the table that was left, with its slot, embed and room.
import { storedLanguage } from "./storage.js";

/**
 * The fragment keeps a room's id out of any server's log.
 * @type {(page: string, settings: Settings) => string}
 */
export function withWayBack(page, { language }) {
  // A slot's settings, or those that could not be stored, are out of the other page's reach. Any
  // other choice stays out of an address, which Back returns to and people pass on.
  const told = language === storedLanguage("") ? "" : language;
  const lang = told && `${page.includes("?") ? "&" : "?"}lang=${encodeURIComponent(told)}`;
  const table = location.pathname.replace(/.*\//, "") + location.search + location.hash;
  return `${page}${lang}#table=${encodeURIComponent(table)}`;
}

/** With no way given, `index.html`: some hosts refuse a folder's own address. */
export function wayBack() {
  const given = new URLSearchParams(location.hash.slice(1)).get("table") ?? "index.html";
  const isTable = /^(index\.html)?([?#]|$)/.test(given);
  return new URL(isTable ? `./${given}` : "index.html", location.href);
}

export const linkBack = () => document.querySelector("#back")?.setAttribute("href", wayBack().href);
