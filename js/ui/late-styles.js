// Styles that come inside a later script, so that the first screen does not wait for them.

/** @type {Set<string>} */
const added = new Set();

/** @param {string} css */
export function addStyles(css) {
  if (added.has(css)) return;
  added.add(css);
  const styles = new CSSStyleSheet();
  styles.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
}
