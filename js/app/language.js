// The page's language, and the player's choice of another.
import language from "#language";
import * as boot from "#words/boot";
import * as menu from "#words/menu";
import * as notices from "#words/notices";
import { editAddress } from "../browser/address.js";
import { clearHandOver } from "../browser/hand-over.js";
import { closeDialogs } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { languageOptions } from "../ui/language-options.js";

/** @type {(parts: Parts, wanted: string, sayIfSlow: (store: Store) => number) => void} */
export function runLanguage(parts, wanted, sayIfSlow) {
  const { store, query } = parts;
  clearHandOver();
  if (query.lang === language.tag) store.choose({ language: query.lang });
  if (wanted !== language.tag) store.notify(notices.languageNotLoaded);
  document.title = boot.title;
  find('[data-setting="language"]').append(...languageOptions(menu.automatic));
  /** The choice that this page is in. */
  let settled = store.state.settings.language;

  store.watch(["settings"], async ({ settings: { language: choice } }, before) => {
    if (choice === before.settings.language) return;
    // The setting now holds the choice, and the address would overrule it.
    editAddress(({ searchParams }) => searchParams.delete("lang"));
    const slow = sayIfSlow(store);
    const changed = await import("./language-change.js")
      .then(({ changeLanguage }) => changeLanguage(parts, choice))
      .catch(() => choice === settled);
    clearTimeout(slow);
    store.dismiss(notices.coming);
    if (choice !== store.state.settings.language) return;
    if (changed) settled = choice;
    else {
      store.choose({ language: settled });
      closeDialogs();
      store.notify(notices.languageNotLoaded);
    }
  });
}
