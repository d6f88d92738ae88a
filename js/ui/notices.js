import * as controls from "#words/controls";
import { button, find, html, icon } from "./dom.js";

/** @param {Store} store */
export function drawNotices(store) {
  /** @type {Map<Notice, HTMLElement>} */
  const drawn = new Map();
  store.watch(["notices"], ({ notices }) => {
    for (const [notice, element] of drawn) if (!notices.includes(notice)) element.remove();
    for (const notice of notices.filter((each) => !drawn.has(each))) {
      const { text, offer } = notice;
      const element = html("div", { class: "notice panel" }, html("p", {}, text));
      if (offer) element.append(button(offer.label, offer.act, { class: "button primary" }));
      const closer = { class: "icon-button", "aria-label": controls.close };
      element.append(button(icon("close"), () => store.dismiss(text), closer));
      drawn.set(notice, find("#notices").appendChild(element));
    }
  });
}
