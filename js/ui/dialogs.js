// Dialogs. A sandboxed iframe blocks the browser's own, and the sending of forms.

import * as ask from "#words/ask";
import { find, findAll, write } from "./dom.js";

/** @type {(id: string) => HTMLDialogElement} */
export const dialog = (id) => find(`dialog#${id}`);

/** @type {(which?: string) => HTMLDialogElement[]} */
const dialogs = (which = "") => findAll(`dialog${which}`);

export function closeDialogs() {
  for (const open of dialogs("[open]")) open.close();
}

/** @param {Store} store Told whenever the table is out of sight. */
export function runDialogs(store) {
  const noteAway = () => store.set({ away: document.hidden || dialogs("[open]").length > 0 });
  document.addEventListener("visibilitychange", noteAway);
  noteAway();
  // On the whole page, since a part that is fetched later may bring a dialog of its own.
  new MutationObserver(noteAway).observe(document, { subtree: true, attributeFilter: ["open"] });
  /** @type {EventTarget | null} */
  let beganOn = null;
  document.addEventListener("pointerdown", ({ target }) => {
    beganOn = target;
  });
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const [box, closer] = [target.closest("dialog"), target.closest("[data-closes]")];
    const onBackdrop = target === box && beganOn === box;
    if (closer || onBackdrop) box?.close(closer?.getAttribute("data-closes") ?? "");
  });
  for (const opener of findAll("[data-opens]")) {
    opener.addEventListener("click", () => dialog(opener.dataset.opens ?? "").showModal());
  }
}

/** @type {(question: {title: string, text: string, yes: string, no?: string}) => Promise<boolean>} */
export async function confirm({ title, text, yes, no }) {
  const box = dialog("ask");
  const closed = () =>
    new Promise((resolve) => box.addEventListener("close", resolve, { once: true }));
  while (box.open) await closed();
  write(find("#ask-title"), title);
  write(find("#ask-text"), text);
  write(find('[data-closes="yes"]', box), yes);
  write(find('[data-closes="no"]', box), no ?? ask.keepPlaying);
  box.returnValue = "";
  box.showModal();
  await closed();
  return box.returnValue === "yes";
}
