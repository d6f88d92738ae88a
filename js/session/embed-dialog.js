// Menu → Embed: a choice of size, the table at that size, and the HTML to paste.

import own from "#language";
import titles from "#titles";
import * as words from "#words/embed";
import { addressOf } from "../browser/address.js";
import { randomHex } from "../browser/storage.js";
import { dialog } from "../ui/dialogs.js";
import { action, find, html, set, setVariables, write } from "../ui/dom.js";
import { languageOptions } from "../ui/language-options.js";
import { copyFrom } from "../ui/sharing.js";

/** @type {(address: string, title: string, width: number, height: number) => string} */
const snippet = (address, title, width, height) =>
  `<iframe src="${address.replaceAll("&", "&amp;")}" title="${title}" loading="lazy" ` +
  `allow="screen-wake-lock; web-share; clipboard-write" width="${width}" height="${height}" ` +
  `style="max-width:100%;border:0"></iframe>`;

/** @type {(setup: Setup, state: State) => void} */
export function openEmbedDialog(setup, { mode, settings: { level, seating, language } }) {
  const who =
    mode?.name === "same-device" ? { mode: mode.name, seating } : { mode: "computer", level };
  /** @type {HTMLSelectElement} */
  const lang = find("#embed-language");
  lang.replaceChildren(...languageOptions(words.readersLanguage));
  lang.value = language;
  lang.selectedIndex = Math.max(0, lang.selectedIndex);
  /** @type {(slot: string, lang: string) => string} */
  const addressFor = (slot, lang) => addressOf(setup, { embed: "1", ...who, lang, slot });
  const slot = randomHex(4);
  /** @type {HTMLTextAreaElement} */
  const field = find("#embed-text");
  const stage = find("#embed-preview");
  // Nothing can touch it, so it never fetches Python and never saves a game.
  const title = words.preview;
  const frame = html("iframe", { title, inert: true });

  function draw() {
    /** @type {HTMLInputElement} */
    const chosen = find('[name="embed-size"]:checked');
    const [width, height] = chosen.value.split("x").map(Number);
    const shownIn = lang.value || own.tag;
    field.value = snippet(addressFor(slot, lang.value), titles[shownIn], width, height);
    set(frame, { src: addressFor("preview", shownIn), width, height });
    const scale = Math.min(stage.clientWidth / width, stage.clientHeight / height);
    setVariables(frame, { scale });
    write(find("#embed-state"), words.pixels({ size: `${width} × ${height}` }));
  }

  const resizing = new ResizeObserver(draw);
  find("#embed-sizes").onchange = lang.onchange = draw;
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
