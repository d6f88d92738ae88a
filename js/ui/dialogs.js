// Dialogs and notices. A sandboxed iframe blocks `confirm`, `alert` and the sending of forms.
import { action, button, find, findAll, html, icon, write } from "./dom.js";
import { controlWords } from "./words.js";

/** @type {(id: string) => HTMLDialogElement} */
export const dialog = (id) => find(`dialog#${id}`);

export const anyDialogOpen = () => Boolean(document.querySelector("dialog[open]"));

export function closeDialogs() {
  for (const open of findAll("dialog[open]")) /** @type {HTMLDialogElement} */ (open).close();
}

/** @param {() => void} onToggle */
export function setUpDialogs(onToggle) {
  const observer = new MutationObserver(onToggle);
  for (const each of findAll("dialog")) {
    const element = /** @type {HTMLDialogElement} */ (each);
    observer.observe(element, { attributeFilter: ["open"] });
    let beganOnBackdrop = false;
    element.addEventListener("pointerdown", ({ target }) => {
      beganOnBackdrop = target === element;
    });
    element.addEventListener("click", ({ target }) => {
      const closer = /** @type {Element} */ (target).closest("[data-closes]");
      if (closer || (target === element && beganOnBackdrop)) {
        element.close(closer?.getAttribute("data-closes") ?? "");
      }
    });
  }
  for (const opener of findAll("[data-opens]")) {
    opener.addEventListener("click", () => dialog(opener.dataset.opens ?? "").showModal());
  }
}

/** @type {(question: {title: string, text: string, yes: string}) => Promise<boolean>} */
export function ask({ title, text, yes }) {
  const box = dialog("ask");
  if (box.open) return Promise.resolve(false);
  write(find("#ask-title"), title);
  write(find("#ask-text"), text);
  write(find('[data-closes="yes"]', box), yes);
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(box.returnValue === "yes"), { once: true });
  });
}

/**
 * A message that stays until it is dismissed.
 * @type {(text: string, offer?: {label: string, act: () => void}) => void}
 */
export function notify(text, offer) {
  if (findAll("#notices p").some((shown) => shown.textContent === text)) return;
  const notice = html("div", { class: "notice panel" }, html("p", {}, text));
  const dismiss = () => notice.remove();
  if (offer) notice.append(button(offer.label, offer.act, { class: "button primary" }));
  const closer = { class: "icon-button", "aria-label": controlWords.close };
  notice.append(button(icon("close"), dismiss, closer));
  find("#notices").append(notice);
}

/** @type {(field: HTMLInputElement | HTMLTextAreaElement) => Promise<string>} What to tell. */
export async function copyFrom(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return controlWords.copied;
  } catch {
    // Plain http has no clipboard, but may still have the old command.
    return document.execCommand("copy") ? controlWords.copied : controlWords.copyByHand;
  }
}

/** @param {string} url */
export const share = (url) => navigator.share({ url }).catch(() => {});

/** @type {(words: {title: string, label: string}, text: string) => void} */
export function offerText({ title, label }, text) {
  /** @type {HTMLTextAreaElement} */
  const field = find("#copy-text");
  field.value = text;
  write(find("#copy-title"), title);
  write(find("#copy-label"), label);
  write(find("#copy-state"), "");
  action("share").hidden = !navigator.share || !text.startsWith("http");
  action("share").onclick = () => share(text);
  action("copy").onclick = async () => write(find("#copy-state"), await copyFrom(field));
  closeDialogs();
  dialog("copy").showModal();
}
