/** @param {() => void} act The page ends in a script, so by then its style sheet has come or failed. */
export function whenParsed(act) {
  if (document.readyState !== "loading") act();
  else document.addEventListener("readystatechange", act, { once: true });
}
