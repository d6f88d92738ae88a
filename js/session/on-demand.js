// What the dialogs need and the first flip does not. It comes as one file.
export { openEmbedDialog } from "./embed-dialog.js";
export { drawFaq } from "./faq.js";
export { drawRules } from "./rules-in-force.js";
export { createSheet } from "./sheet.js";
