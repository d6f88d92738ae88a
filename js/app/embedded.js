// The table inside someone else's page.
import { talkToHost } from "../host/embed.js";
import { find, set } from "../ui/dom.js";

/**
 * @param {object} parts
 * @param {string} parts.slot
 * @param {() => void} parts.wake Starts Python. A reader who scrolls past never calls for it.
 * @param {() => void} parts.newRound
 */
export function embed({ slot, wake, newRound }) {
  set(document.documentElement, { "data-embed": true });
  const fullSize = new URL(location.href);
  fullSize.searchParams.delete("embed");
  set(find("#full-size"), { href: fullSize.href, hidden: false });
  find("#embed-help").hidden = false;

  // A finger that only scrolls the host page ends in `pointercancel`, and so wakes nothing.
  addEventListener("pointermove", ({ pointerType }) => pointerType !== "touch" && wake());
  for (const type of ["pointerup", "focusin", "click", "keydown"])
    addEventListener(type, wake, true);

  if (parent === window) return undefined;
  return talkToHost({
    slot,
    newRound() {
      wake();
      newRound();
    },
  });
}
