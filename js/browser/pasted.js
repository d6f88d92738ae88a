// Addresses as chat apps and mail leave them: encoded again, with parameters added, or with the
// end of a sentence stuck to them.

const TRAILING_MARKS = /[^\p{L}\p{N}|♠-♧❤]+$/u;

/** @param {string} text */
export const withoutMarks = (text) => text.replace(TRAILING_MARKS, "");

/** @param {string} text Unlike `decodeURIComponent`, it takes an escape that was cut short. */
const decoded = (text) => new URLSearchParams(`_=${text.replaceAll("&", "%26")}`).get("_") ?? "";

/**
 * The parameters of a query and a fragment. The first of a name counts, and the fragment is first.
 * @param {string} text From the `?` or the `#` on.
 * @param {string[]} names Ours. The value of any other is somebody's own text, and stays whole.
 */
export function parametersIn(text, names) {
  const found = new URLSearchParams();
  const [query, ...fragments] = text.replace(/^\?/, "").split("#");
  for (const part of [...fragments, query].flatMap((each) => each.split("&"))) {
    const plain = decoded(decoded(part).replaceAll("+", "%2B")).replace(/^[?#&/]+/, "");
    const isOurs = names.includes(split(plain)[0]);
    const invitation = plain.match(/#room=.*/i)?.[0].slice(1) ?? "";
    for (const [name, value] of (isOurs ? plain.split(/[?#&]/) : [decoded(part), invitation]).map(
      (each) => split(each),
    )) {
      if (name && !found.has(name)) found.set(name, value);
    }
  }
  return found;
}

/** @type {(pair: string) => [name: string, value: string]} */
function split(pair) {
  const [, name, value] = pair.match(/^(?:amp;)*([^=]*)=?(.*)$/s) ?? [];
  return [name.toLowerCase(), value];
}

/** @type {(href: string) => URL | undefined} If its `?`, its `#` or a mark has joined its path. */
export function withPathMended(href) {
  const url = new URL(href);
  const [, path, mark = "", rest = ""] = url.pathname.match(/^(.*?)(?:(%23|%3F)(.*))?$/i) ?? [];
  const name = path.slice(path.lastIndexOf("/") + 1);
  const bare = encodeURI(withoutMarks(decoded(name)));
  if (!mark && bare === encodeURI(decoded(name))) return undefined;
  const folder = url.origin + path.slice(0, path.length - name.length);
  return new URL(folder + bare + decoded(mark) + rest + url.search + url.hash);
}
