// The table inside someone else's page.
import { tidiedAddress } from "../browser/address.js";
import { talkToHostPage } from "../browser/embed.js";
import { find, set } from "../ui/dom.js";

/** @type {(parts: Parts, newRound: () => unknown) => void} */
export function runEmbedded(parts, newRound) {
  const { store } = parts;
  set(document.documentElement, { "data-embed": true });
  const fullSize = tidiedAddress();
  fullSize.searchParams.delete("embed");
  set(find("#full-size"), { href: fullSize.href, hidden: false });

  store.set({ dormant: true });
  const wake = () => store.state.dormant && store.set({ dormant: false });
  // A finger that only scrolls the host page ends in `pointercancel`, and so wakes nothing.
  addEventListener("pointermove", ({ pointerType }) => pointerType !== "touch" && wake());
  for (const type of ["pointerup", "focusin", "click", "keydown"])
    addEventListener(type, wake, true);

  if (parent === window) return;
  talkToHostPage(parts, () => {
    wake();
    newRound();
  });
}
