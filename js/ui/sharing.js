// Ways to pass a link on.
import * as controls from "#words/controls";

/** @type {(field: HTMLInputElement | HTMLTextAreaElement) => Promise<string>} What to tell. */
export async function copyFrom(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return controls.copied;
  } catch {
    // Plain http has no clipboard, but may still have the old command.
    return document.execCommand("copy") ? controls.copied : controls.copyYourself;
  }
}

/** @param {string} url */
export const share = (url) => navigator.share({ url }).catch(() => {});
