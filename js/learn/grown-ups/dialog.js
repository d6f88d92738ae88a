import { dialog as pageDialog } from "../../ui/dialogs.js";
import { createDialog } from "../../ui/late-dialog.js";

/**
 * A dialog that lasts as long as Learn does.
 * @param {string} id
 * @param {string} title
 * @param {AbortSignal} signal
 * @param {Attributes} [attributes]
 */
export function addDialog(id, title, signal, attributes) {
  const { dialog, body } = createDialog(id, title, attributes);
  // The shield takes the last open dialog for the top one, and the page's own open over these.
  pageDialog("ask").before(dialog);
  signal.addEventListener("abort", () => {
    dialog.close();
    dialog.remove();
  });

  function show() {
    dialog.showModal();
    body.focus();
  }
  return { dialog, body, show };
}
