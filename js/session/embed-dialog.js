// Menu → Embed: a choice of size, the table at that size, and the HTML to paste.
import { addressOf } from "../browser/address.js";
import { snippet } from "../browser/embed.js";
import { randomHex } from "../browser/storage.js";
import { copyFrom, dialog } from "../ui/dialogs.js";
import { action, find, html, set, setVariables, write } from "../ui/dom.js";
import { embedWords as words } from "./sheet-words.js";

/** @type {(setup: Setup, state: State) => void} */
export function openEmbedDialog(setup, { mode, settings: { level, seating } }) {
  const who =
    mode?.name === "same-device" ? { mode: mode.name, seating } : { mode: "computer", level };
  /** @param {string} slot */
  const addressFor = (slot) => addressOf(setup, { embed: "1", ...who, slot });
  const address = addressFor(randomHex(4));
  /** @type {HTMLTextAreaElement} */
  const field = find("#embed-text");
  const stage = find("#embed-preview");
  // Nothing can touch it, so it never fetches Python and never saves a game.
  const title = words.preview;
  const frame = html("iframe", { src: addressFor("preview"), title, inert: true });

  function draw() {
    /** @type {HTMLInputElement} */
    const chosen = find('[name="embed-size"]:checked');
    const [width, height] = chosen.value.split("x").map(Number);
    field.value = snippet(address, width, height);
    set(frame, { width, height });
    const scale = Math.min(stage.clientWidth / width, stage.clientHeight / height);
    setVariables(frame, { scale });
    write(find("#embed-state"), words.pixels(width, height));
  }

  const resizing = new ResizeObserver(draw);
  find("#embed-sizes").onchange = draw;
  action("copy-embed").onclick = async () => write(find("#embed-state"), await copyFrom(field));
  dialog("embed").onclose = () => {
    resizing.disconnect();
    frame.remove();
  };
  dialog("embed").showModal();
  draw();
  stage.replaceChildren(frame);
  resizing.observe(stage);
}
