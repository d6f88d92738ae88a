// A change of language. Each has its own scripts, so the page loads again, and its game resumes.
import language from "#language";
import * as boot from "#words/boot";
import * as menu from "#words/menu";
import * as notices from "#words/notices";
import { editAddress } from "../browser/address.js";
import { pageScripts } from "../browser/language-choice.js";
import { browserLanguage } from "../browser/language-tags.js";
import { reloadIfReplaced } from "../browser/reload.js";
import { closeDialogs } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { languageOptions } from "../ui/language-options.js";

const PATIENCE_MS = 20_000;

/** @type {(path: string) => Promise<boolean>} */
const canBeHad = (path) =>
  fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(async (response) => response.ok && Boolean(await response.text()))
    .catch(() => false);

/** @type {(parts: Parts, wanted: string, sayIfSlow: (store: Store) => number) => void} */
export function runLanguage({ store, storage, query }, wanted, sayIfSlow) {
  const tags = Object.keys(language.names);
  if (history.state?.language) history.replaceState(null, "");
  if (query.lang === language.tag) store.choose({ language: query.lang });
  if (wanted !== language.tag) store.notify(notices.languageNotLoaded);
  document.title = boot.title;
  find('[data-setting="language"]').append(...languageOptions(menu.automatic));
  /** The choice that this page is in. */
  let settled = store.state.settings.language;

  /** @param {string} choice */
  async function change(choice) {
    const tag = tags.includes(choice) ? choice : browserLanguage(tags);
    const isNew = tag !== language.tag;
    // A game must not be left for a page that cannot start.
    const slow = sayIfSlow(store);
    const came = !isNew || (await Promise.all(pageScripts()[tag].map(canBeHad))).every(Boolean);
    clearTimeout(slow);
    store.dismiss(notices.coming, notices.languageNotLoaded);
    if (choice !== store.state.settings.language) return;
    if (!came) {
      // The site has moved on to a build whose files have other names.
      if (storage.hasAll() && (await reloadIfReplaced()) !== false) return;
      store.choose({ language: settled });
      closeDialogs();
      return store.notify(notices.languageNotLoaded);
    }
    settled = choice;
    if (!isNew) return;
    history.replaceState({ language: tag, unstored: storage.unstored() }, "");
    location.reload();
  }

  store.watch(["settings"], ({ settings }, before) => {
    if (settings.language === before.settings.language) return;
    // The setting now holds the choice, and the address would overrule it.
    editAddress(({ searchParams }) => searchParams.delete("lang"));
    if (settings.language !== settled) change(settings.language);
  });
}
