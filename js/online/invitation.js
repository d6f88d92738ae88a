// A room's link, to copy, share or scan.
import site from "#site";
import * as words from "#words/invitation";
import * as language from "#words/language";
import { pageAddress } from "../browser/address.js";
import { html, write } from "../ui/dom.js";
import { isLocal, qrCode } from "../ui/qr-code.js";
import { copyFrom, share } from "../ui/sharing.js";
import { bar, line, panel } from "./panel.js";

const FLAG = "--host 0.0.0.0";

/** @type {(room: string, lan: string | null) => string} */
export function invitationTo(room, lan) {
  const viaLan = lan && site.roomsUrl === "." && isLocal(pageAddress());
  return `${viaLan ? lan : pageAddress()}#room=${room}`;
}

/** @type {(address: string, ways?: Way[]) => HTMLElement} */
export function invitation(address, ways = []) {
  const about = { type: "text", dir: "ltr", readonly: true, "aria-label": words.link };
  const field = html("input", { ...about, "data-invitation": true, value: address });
  field.onfocus = () => field.select();
  const told = line("", { class: "small", role: "status" });
  const local = isLocal(address);
  /** @type {Way} */
  const copy = [
    words.copy,
    async () => write(told, await copyFrom(field)),
    "copy-invitation",
    true,
  ];
  /** @type {Way[]} */
  const sharing = "share" in navigator && !local ? [[words.share, () => share(address)]] : [];
  const controls = html("div", {}, field, bar([copy, ...sharing, ...ways]), told);
  const code = local ? onlyHere() : qrCode(address, words.qr);
  return html("div", { class: "invitation" }, code, controls);
}

/** @type {(why: string, address: string, ways: Way[]) => HTMLElement} */
export function invitationPanel(why, address, ways) {
  const element = panel(words.title, line(why), invitation(address, ways));
  element.classList.add("inviting");
  return element;
}

/** In place of a code that no other device could open. */
function onlyHere() {
  const [before, after] = words.restartWith({ flag: FLAG }).split(FLAG);
  const flag = html("code", { dir: "ltr" }, FLAG);
  const fix = site.roomsUrl === "." ? [before, flag, after] : [words.usePublicAddress];
  return html(
    "p",
    { class: "note" },
    html("b", {}, words.onlyHere),
    language.betweenSentences,
    ...fix,
  );
}
