// Menu → Embed: a choice of size, the table at that size, and the HTML to paste.
import { addressOf } from "../browser/address.js";
import { snippet } from "../browser/embed.js";
import { randomHex } from "../browser/storage.js";
import { closeDialogs, copyFrom, dialog } from "../ui/dialogs.js";
import { action, find, html, set, setVariables, write } from "../ui/dom.js";
import { controlWords } from "../ui/words.js";

/** @type {(setup: Setup, mode: string, level?: string) => void} */
export function openEmbedDialog(setup, mode, level) {
  /** @param {string} slot */
  const addressFor = (slot) => addressOf(setup, { embed: "1", mode, level, slot });
  const address = addressFor(randomHex(4));
  /** @type {HTMLTextAreaElement} */
  const field = find("#embed-text");
  const stage = find("#embed-preview");
  // Nothing can touch it, so it never fetches Python and never saves a game.
  const title = controlWords.embedPreview;
  const frame = html("iframe", { src: addressFor("preview"), title, inert: true });

  function draw() {
    /** @type {HTMLInputElement} */
    const chosen = find('[name="embed-size"]:checked');
    const [width, height] = chosen.value.split("x").map(Number);
    field.value = snippet(address, width, height);
    set(frame, { width, height });
    const scale = Math.min(stage.clientWidth / width, stage.clientHeight / height);
    setVariables(frame, { scale });
    write(find("#embed-state"), controlWords.pixels(width, height));
  }

  const resizing = new ResizeObserver(draw);
  find("#embed-sizes").onchange = draw;
  action("copy-embed").onclick = async () => write(find("#embed-state"), await copyFrom(field));
  dialog("embed").onclose = () => {
    resizing.disconnect();
    frame.remove();
  };
  closeDialogs();
  dialog("embed").showModal();
  draw();
  stage.replaceChildren(frame);
  resizing.observe(stage);
}
