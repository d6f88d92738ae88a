// The Odds and notices pages lead back to the table that was left, with its slot, embed and room.

/** @param {string} page The fragment keeps a room's id out of any server's log. */
export function withWayBack(page) {
  const table = location.pathname.replace(/.*\//, "") + location.search + location.hash;
  return `${page}#table=${encodeURIComponent(table)}`;
}

/** With no way given, `index.html`: some hosts refuse a folder's own address. */
export function wayBack() {
  const given = new URLSearchParams(location.hash.slice(1)).get("table") ?? "index.html";
  const isTable = /^(index\.html)?([?#]|$)/.test(given);
  return new URL(isTable ? `./${given}` : "index.html", location.href);
}

export const linkBack = () => document.querySelector("#back")?.setAttribute("href", wayBack().href);
