// Share this set-up: its link, and a QR code for a class to scan from the board.

import * as words from "#words/classLink";
import * as controls from "#words/controls";
import { button, html, write } from "../../ui/dom.js";
import { isLocal, qrCode } from "../../ui/qr-code.js";
import { copyFrom, share } from "../../ui/sharing.js";
import { addDialog } from "./dialog.js";
import { linkTo, whoPlays } from "./link.js";
import { practice } from "./words.js";

/** @type {(context: Context) => () => void} Gives the way to open it. */
export function addShareDialog({ store, query, signal }) {
  const { dialog, body, show } = addDialog("set-up", words.title, signal);

  /** @param {View} view */
  function draw(view) {
    const link = linkTo(view, store.state.settings, query.slot);
    const local = isLocal(link);
    const about = { type: "text", readonly: true, dir: "ltr", "aria-label": words.link };
    const field = html("input", { ...about, value: link });
    field.onfocus = () => field.select();
    const told = html("p", { class: "small", role: "status" });
    const copy = async () => write(told, await copyFrom(field));
    const ways = [button(words.copy, copy, { class: "button primary" })];
    if ("share" in navigator && !local) ways.push(button(controls.share, () => share(link)));
    const warnings = [
      ...(local ? [words.onlyHere] : []),
      ...(whoPlays(view).players < view.seats.length ? [words.noComputers] : []),
    ];
    const beside = html(
      "div",
      {},
      html("h3", {}, practice(view.rules)),
      html("p", {}, words.carries),
      ...warnings.map((warning) => html("p", { class: "warning" }, warning)),
      field,
      html("div", { class: "buttons even" }, ...ways),
      told,
    );
    dialog.className = local ? "narrow" : "with-code";
    body.replaceChildren(...(local ? [] : [qrCode(link, words.qr)]), beside);
  }

  return () => {
    const { update } = store.state;
    if (!update) return;
    draw(update.view);
    show();
  };
}
