// Each language has its own scripts, so a change loads the page again, and its game resumes.
import language from "#language";
import * as words from "#words/languageChange";
import * as notices from "#words/notices";
import { handOver } from "../browser/hand-over.js";
import { pageScripts } from "../browser/language-choice.js";
import { reloadIfReplaced } from "../browser/reload.js";
import { findAll } from "../ui/dom.js";

const PATIENCE_MS = 20_000;

/** @type {(path: string) => Promise<boolean>} */
const canBeHad = (path) =>
  fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(async (response) => response.ok && Boolean(await response.text()))
    .catch(() => false);

/** The player has gone on from the menu, and may be filling in a form. */
const isBusy = () =>
  findAll("dialog[open]").some((open) => !open.querySelector('[data-setting="language"]'));

/** @type {(parts: Parts, choice: string, tag: string) => Promise<boolean>} False if it did not come. */
export async function changeLanguage({ store, storage }, choice, tag) {
  // A game must not be left for a page that cannot start.
  const came = await canBeHad(pageScripts()[tag]);
  if (choice !== store.state.settings.language) return came;
  // The site may have moved on to a build whose files have other names.
  if (!came) return storage.hasAll() && (await reloadIfReplaced()) !== false;

  function act() {
    handOver({ language: tag, unstored: storage.unstored() });
    location.reload();
  }
  if (isBusy()) {
    const ready = words.ready({ language: language.names[tag] });
    store.notify(ready, { label: notices.reload, act });
    store.watch(
      ["settings"],
      ({ settings }) => settings.language === choice || store.dismiss(ready),
    );
  } else act();
  return true;
}
