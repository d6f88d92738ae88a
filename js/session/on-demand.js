// What the dialogs need and the first flip does not. It comes as one file.
import { dialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import deal from "./deal.html";
import { focusDialogBodies } from "./dialog-focus.js";
import embed from "./embed.html";
import { letKeysBrowseLanguages } from "./language-keys.js";
import rules from "./rules.html";
import sheet from "./sheet.html";

export { openDealDialog } from "./deal-dialog.js";
export { openEmbedDialog } from "./embed-dialog.js";
export { drawFaq } from "./faq.js";
export { drawRules } from "./rules-in-force.js";
export { createSheet } from "./sheet.js";

export function addDialogs() {
  dialog("ask").insertAdjacentHTML("afterend", sheet + embed + deal);
  focusDialogBodies("#sheet, #embed, #copy");
  find("#faq").insertAdjacentHTML("beforebegin", rules);
  letKeysBrowseLanguages();
}
