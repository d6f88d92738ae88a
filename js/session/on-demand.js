// What the dialogs need and the first flip does not. It comes as one file.
import { dialog } from "../ui/dialogs.js";
import { focusDialogBodies } from "./dialog-focus.js";
import embed from "./embed.html";
import sheet from "./sheet.html";

export { openEmbedDialog } from "./embed-dialog.js";
export { drawFaq } from "./faq.js";
export { drawRules } from "./rules-in-force.js";
export { createSheet } from "./sheet.js";

export function addDialogs() {
  dialog("ask").insertAdjacentHTML("afterend", sheet + embed);
  focusDialogBodies("#sheet, #embed");
}
