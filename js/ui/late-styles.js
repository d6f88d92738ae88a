// Styles that come inside a later script, so that the first screen does not wait for them.

/** @type {Set<string>} */
const added = new Set();

/** @param {string} css */
export function addStyles(css) {
  // A browser without them can only play online, and css/online.css has all that it needs.
  if (added.has(css) || !document.adoptedStyleSheets) return;
  added.add(css);
  const styles = new CSSStyleSheet();
  styles.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
}
