// The page's language, and the player's choice of another.
import language from "#language";
import * as boot from "#words/boot";
import * as menu from "#words/menu";
import * as notices from "#words/notices";
import { editAddress } from "../browser/address.js";
import { clearHandOver } from "../browser/hand-over.js";
import { browserLanguage, firstAmong } from "../browser/language-tags.js";
import { closeDialogs } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { languageOptions } from "../ui/language-options.js";

const TAGS = Object.keys(language.names);

/** @param {string} choice */
const tagFor = (choice) => firstAmong(TAGS, [choice]) ?? browserLanguage(TAGS);

/**
 * @param {Parts} parts
 * @param {string} wanted
 * @param {object} fetching
 * @param {(store: Store, text: string) => void} fetching.offerReload
 * @param {(store: Store, text: string) => number} fetching.sayIfSlow
 */
export function runLanguage(parts, wanted, { offerReload, sayIfSlow }) {
  const { store, storage, query } = parts;
  // Once the setting holds a choice, an address that Back returns to must not overrule it.
  const dropFromAddress = () => editAddress(({ searchParams }) => searchParams.delete("lang"));
  /** The latest notice, which the next choice takes away. */
  let told = "";
  /** @type {(message: typeof notices.languageComing, tag: string) => string} */
  function noticeOf(message, tag) {
    told = message({ language: language.names[tag] });
    return told;
  }

  clearHandOver();
  if (query.lang === language.tag) {
    store.choose({ language: query.lang });
    if (storage.hasAll() && !query.embed) dropFromAddress();
  }
  if (wanted !== language.tag) offerReload(store, noticeOf(notices.languageNotLoaded, wanted));
  document.title = boot.title;
  find('[data-setting="language"]').append(...languageOptions(menu.automatic));
  /** The choice that this page is in. */
  let settled = store.state.settings.language;

  store.watch(["settings"], async ({ settings: { language: choice } }, before) => {
    if (choice === before.settings.language) return;
    dropFromAddress();
    store.dismiss(told);
    const tag = tagFor(choice);
    const coming = noticeOf(notices.languageComing, tag);
    const slow = sayIfSlow(store, coming);
    const changed =
      tag === language.tag ||
      (await import("./language-change.js")
        .then(({ changeLanguage }) => changeLanguage(parts, choice, tag))
        .catch(() => false));
    clearTimeout(slow);
    store.dismiss(coming);
    if (choice !== store.state.settings.language) return;
    if (changed) settled = choice;
    else {
      store.choose({ language: settled });
      closeDialogs();
      store.notify(noticeOf(notices.languageNotLoaded, tag));
    }
  });
}
