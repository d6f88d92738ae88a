// The links from the table to the Odds and notices pages.
import * as ask from "#words/ask";
import { withWayBack } from "../browser/way-back.js";
import { confirm } from "../ui/dialogs.js";
import { findAll, set } from "../ui/dom.js";

/** @param {Parts} parts */
export function linkOtherPages({ store, storage }) {
  for (const link of findAll('dialog a[href$=".html"]')) {
    const page = link.getAttribute("href") ?? "";
    const address = () => withWayBack(page, store.state.settings);
    store.watch(["away", "settings"], ({ away }) => set(link, { href: away ? address() : page }));
    link.addEventListener("click", async (event) => {
      if (storage.hasAll() || !store.state.update?.view.in_progress) return;
      event.preventDefault();
      if (await confirm(ask.leave)) location.assign(address());
    });
  }
}
