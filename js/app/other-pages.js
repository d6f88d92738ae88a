// The links from the table to the Odds and notices pages.
import { withWayBack } from "../browser/way-back.js";
import { controlWords } from "../ui/control-words.js";
import { confirm } from "../ui/dialogs.js";
import { findAll, set } from "../ui/dom.js";

/** @param {Parts} parts */
export function linkOtherPages({ store, storage }) {
  for (const link of findAll('dialog a[href$=".html"]')) {
    const page = link.getAttribute("href") ?? "";
    store.watch(["away"], ({ away }) => set(link, { href: away ? withWayBack(page) : page }));
    link.addEventListener("click", async (event) => {
      if (storage.hasAll() || !store.state.update?.view.in_progress) return;
      event.preventDefault();
      if (await confirm(controlWords.leave)) location.assign(withWayBack(page));
    });
  }
}
