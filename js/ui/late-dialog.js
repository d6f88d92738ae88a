// A dialog that comes with a part fetched later, and not with the page.
import * as controls from "#words/controls";
import { html, icon } from "./dom.js";

/** @type {(id: string, title: string, attributes?: Attributes) => {dialog: HTMLDialogElement, body: HTMLElement}} */
export function createDialog(id, title, attributes) {
  const closer = { type: "button", class: "icon-button", "data-closes": true };
  const heading = html(
    "div",
    { class: "heading" },
    html("h2", { id: `${id}-title` }, title),
    html("button", { ...closer, "aria-label": controls.close }, icon("close")),
  );
  // It takes the focus, so that the arrow keys scroll it.
  const body = html("div", { class: "body", tabindex: -1 });
  const about = { id, "aria-labelledby": `${id}-title`, ...attributes };
  return { dialog: html("dialog", about, heading, body), body };
}
