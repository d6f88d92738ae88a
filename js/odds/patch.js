// Redraws without replacing, so that a click, the focus or an open fold survives each new batch.

/** @type {(parent: Element, wanted: Node[]) => void} */
export function patchChildren(parent, wanted) {
  const present = [...parent.childNodes];
  for (const [place, node] of wanted.entries()) {
    const old = present[place];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) patch(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  }
  for (const extra of present.slice(wanted.length)) extra.remove();
}

/** @type {(old: Element, wanted: Element) => void} */
function patch(old, wanted) {
  for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    // The security policy refuses a style that is set as an attribute.
    else if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
    else old.setAttribute(name, value);
  }
  patchChildren(old, [...wanted.childNodes]);
}
