// The link to a finished game's deal.
import { dialog } from "../ui/dialogs.js";
import { action, find, write } from "../ui/dom.js";
import { copyFrom, share } from "../ui/sharing.js";

/** @param {string} text */
export function openDealDialog(text) {
  /** @type {HTMLTextAreaElement} */
  const field = find("#copy-text");
  field.value = text;
  write(find("#copy-state"), "");
  action("share").hidden = !navigator.share;
  action("share").onclick = () => share(text);
  action("copy").onclick = async () => write(find("#copy-state"), await copyFrom(field));
  dialog("copy").showModal();
}
