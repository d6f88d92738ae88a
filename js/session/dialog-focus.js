// A dialog opens with the focus on its body, so that the arrow keys scroll it.
import { findAll } from "../ui/dom.js";

/** @param {string} which Not by `autofocus`, which a browser refuses in another site's frame. */
export function focusDialogBodies(which) {
  for (const dialog of findAll(which)) {
    const [body] = findAll(".body[tabindex]", dialog);
    new MutationObserver(() => body?.focus()).observe(dialog, { attributeFilter: ["open"] });
  }
}
