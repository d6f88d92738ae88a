// The Odds and notices pages lead back to the table that was left, with its slot, embed and room.

/**
 * The fragment keeps a room's id out of any server's log.
 * @type {(page: string, settings: Settings) => string}
 */
export function withWayBack(page, { language }) {
  // A slot's settings, or those that could not be stored, are out of the other page's reach.
  const lang = language && `${page.includes("?") ? "&" : "?"}lang=${encodeURIComponent(language)}`;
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
